// What is kept of a board. Every later release has to open version 2, as well as version 1.

import type { ExampleTile, Frame, Hints, Shade, Status, Tile } from "../protocol.ts";

export const VERSION = 2;

export type Tab = "picture" | "edit" | "solve" | "play";

/** Moves, each as the tile or the name that was chosen, and its count. */
export type Played = [handle: string, steps: number][];

export interface Verdict {
  status: Status;
  length: number | null;
  lowerBound: number | null;
  limit: string | null;
  words: string;
  /** Shown only on request. */
  proof?: string | null;
  moves: string;
  wrong: Tile[];
}

export interface Answer {
  verdict: Verdict;
  /** How many of its steps are done. */
  done: number;
  /** A shorter one, which was found while this was being followed. */
  better?: Verdict;
}

/** What was read from a board's picture, and what the user has said about it. */
export interface Reading {
  /** The goal is missing until the user has chosen it. */
  hints: Omit<Hints, "goal"> & { goal?: Shade };
  /** The puzzle that the picture shows, where it lies, and the doubts that are yet to be seen to. */
  found?: { text: string; frame: Frame; doubtful: Tile[]; doubts?: string[] };
  /** Why nothing was found. */
  refusal?: string;
  /** A tile of each look, for lights. Version 1 had none. */
  examples?: ExampleTile[];
  /** Whether the box changes by whole tiles. Otherwise it is free, and is divided by the size. */
  keepsPitch: boolean;
  /** Whether the board must wait for the look that its lights have to end with. */
  awaitsGoal?: boolean;
}

/** One step of a board's history: all that Undo brings back. It is replaced, and never changed. */
export interface Work {
  /** A puzzle file. Empty while no board has been found in the picture. */
  text: string;
  tab: Tab;
  played: Played;
  isWon?: boolean;
  /** From an empty board until the user first leaves the editor. */
  isBeingEntered?: boolean;
  answer?: Answer;
  reading?: Reading;
}

/** What stands in the text view while it is no puzzle. */
export interface Typed {
  text: string;
  /** Whether the board was edited afterwards. */
  isOutdated: boolean;
}

/** What the list of boards needs. */
export interface Entry {
  version: number;
  id: string;
  title: string;
  /** Tells boards of one title apart. The first has 1. */
  number: number;
  rules: string;
  /** In milliseconds since 1970. No two saves of a board have the same. */
  changed: number;
  /** The present step, and its place among `length` steps. */
  work: Work;
  position: number;
  length: number;
  typed?: Typed | undefined;
}

/** The file as the user gave it. Not a Blob, which Safari cannot keep in a private window. */
export interface KeptPicture {
  type: string;
  bytes: ArrayBuffer;
}

export interface KeptBoard {
  entry: Entry;
  steps: Work[];
  picture?: KeptPicture | undefined;
}

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

export const nameOf = ({ title, number }: Entry): string =>
  number > 1 ? `${title} (${number})` : title;

/** The moves as the library takes them. */
export const movesText = (played: Played): string =>
  played.map(([handle, steps]) => `${handle}${steps > 0 ? "+" : ""}${steps}`).join(" ");

export const NO_READING: Reading = { hints: { wraps: false, hasWalls: false }, keepsPitch: false };

const isVerdict = (verdict: Partial<Verdict> | undefined): boolean =>
  typeof verdict?.moves === "string" &&
  typeof verdict.words === "string" &&
  Array.isArray(verdict.wrong);

/** Records may come from a file, and one that is damaged must not bring down a screen. */
export function isWork(work: Partial<Work> | undefined): boolean {
  const { text, played, answer, reading } = work ?? {};
  const hasSoundAnswer =
    !answer || (isVerdict(answer.verdict) && isVerdict(answer.better ?? answer.verdict));
  const hasSoundReading =
    !reading || (Boolean(reading.hints) && Array.isArray(reading.found?.doubtful ?? []));
  return (
    typeof text === "string" &&
    Array.isArray(played) &&
    played.every(Array.isArray) &&
    hasSoundAnswer &&
    hasSoundReading
  );
}

export function isReadable(entry: Partial<Entry> | undefined): boolean {
  const { version, id, title, changed, position, work } = entry ?? {};
  const hasItsFields =
    typeof id === "string" &&
    typeof title === "string" &&
    [changed, position].every(Number.isFinite);
  return version === VERSION && hasItsFields && isWork(work);
}

export function pictureInDataUrl(url: string): KeptPicture {
  const [, type = "", base64 = ""] = /^data:([^;,]*);base64,(.*)$/s.exec(url) ?? [];
  return { type, bytes: Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)).buffer };
}

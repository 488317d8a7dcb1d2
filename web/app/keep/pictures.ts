// The latest screenshots, each with what the user has said about it. A board is whole without its picture,
// so pictures give way to each other, and never take the room of many boards.

import type { ExampleTile, Frame, Hints, Shade, Size, Tile } from "../protocol.ts";
import { keys, read, remove, write } from "./storage.ts";

const VERSION = 2;
const IMAGE = "turnwise.picture.";
const NOTES = "turnwise.picture-notes.";

/** Beside the newest. */
const MOST_KEPT = 2;

/** What the user has said about a picture. The goal is missing until they have chosen it. */
export type GivenHints = Omit<Hints, "goal"> & { goal?: Shade };

export interface Notes {
  hints: GivenHints;
  /** The puzzle as it was read and mended, where it lies, and the doubts that the user has yet to see to. */
  reading?: { text: string; frame: Frame; doubtful: Tile[] };
  /** Of the latest reading. Version 1 had none. */
  examples?: ExampleTile[];
  /** Whether the box changes by whole tiles. Otherwise it is free, and is divided by the size. */
  keepsPitch: boolean;
}

/** Where a board lies in a kept picture. */
export interface Origin {
  picture: string;
  frame: Frame;
  size: Size;
  /** The puzzle that the picture shows. */
  text: string;
}

/** Keeps a data URL, and gives its id. Ids sort by age, and a picture in which no board was found goes first. */
export function keepPicture(url: string): string {
  const ids = keys(IMAGE).sort((one, other) => Number(other) - Number(one));
  const staying = ids.filter((id) => loadNotes(id).hints.game).slice(0, MOST_KEPT);
  const leaving = ids.filter((id) => !staying.includes(id));
  for (const old of leaving) {
    remove(IMAGE + old);
    remove(NOTES + old);
  }
  const id = String(Math.max(Date.now(), Number(ids[0] ?? 0) + 1));
  write(IMAGE + id, url);
  return id;
}

export const loadPicture = (id: string): string | null => read(IMAGE + id);

export const saveNotes = (id: string, notes: Notes): void =>
  write(NOTES + id, JSON.stringify({ version: VERSION, ...notes }));

interface NotesOfVersion1 extends Notes {
  hints: GivenHints & { isInverted: boolean };
}

/** Swapping on and off said that the dark lights have to go. Not to swap them was a default, and says nothing. */
function fromVersion1({ hints: { isInverted, ...hints }, ...rest }: NotesOfVersion1): Notes {
  return { ...rest, hints: isInverted ? { ...hints, goal: "bright" } : hints };
}

export function loadNotes(id: string): Notes {
  const { version, ...notes } = JSON.parse(read(NOTES + id) ?? "{}") as Notes & {
    version?: number;
  };
  if (version === VERSION) return notes;
  if (version === 1) return fromVersion1(notes as NotesOfVersion1);
  return { hints: { wraps: false, hasWalls: false }, keepsPitch: false };
}

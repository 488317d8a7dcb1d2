// The boards that this browser keeps. Each has a key of its own, so that two tabs do not undo each other.
//
// Every later release has to open version 1. What cannot be read is left as it is.

import { dequal } from "dequal";

import type { SolutionInWords, Status, Tile } from "../protocol.ts";
import type { Origin } from "./pictures.ts";
import { keys, read, remove, unsavedKeys, write } from "./storage.ts";

const VERSION = 1;
const PREFIX = "turnwise.board.";
const PASTED = "turnwise.pasted";

/** Longer text in the paste box is not kept, since it would take the room of boards. */
const LONGEST_PASTED = 100_000;

/** Moves, each as the tile or the name that was chosen, and its count. */
export type Played = [handle: string, steps: number][];

/** The moves as the library takes them. */
export const movesText = (played: Played): string =>
  played.map(([handle, steps]) => `${handle}${steps > 0 ? "+" : ""}${steps}`).join(" ");

/** What is kept of an answer. */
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

export function verdictOf(reply: SolutionInWords): Verdict {
  const { status, length = null, lower_bound: lowerBound = null, limit = null, words } = reply;
  const { proof, counts: moves, suspects: wrong } = reply;
  return { status, length, lowerBound, limit, words, proof, moves, wrong };
}

/** A puzzle file, and the moves that were played on it. */
export interface Work {
  text: string;
  played: Played;
}

export interface StoredBoard extends Work {
  version: number;
  /** What the list of boards shows. */
  title: string;
  rules: string;
  /** In milliseconds since 1970. */
  changed: number;
  /** Earlier and undone states, the nearest last. */
  undo: Work[];
  redo: Work[];
  /** What stands in the text view while it is no puzzle. */
  typed?: string;
  /** Whether the board was edited after that was typed. */
  isTypedOutdated?: boolean;
  /** The picture that it was read from. */
  origin?: Origin;
  /** The answer for `text`, and how many of its steps are done. */
  answer?: { verdict: Verdict; done: number };
}

export function loadBoard(id: string): StoredBoard | undefined {
  try {
    const board = JSON.parse(read(PREFIX + id) ?? "") as StoredBoard;
    const isWhole =
      typeof board.text === "string" && [board.played, board.undo, board.redo].every(Array.isArray);
    return board.version === VERSION && isWhole ? board : undefined;
  } catch {
    return undefined;
  }
}

export function saveBoard(id: string, board: StoredBoard): void {
  write(PREFIX + id, JSON.stringify(board));
}

/** Whether a board will be gone once the page is closed. */
export const isUnsaved = (id: string): boolean => unsavedKeys(PREFIX).includes(id);

export const hasUnsavedBoards = (): boolean => unsavedKeys(PREFIX).length > 0;

export const removeBoard = (id: string): void => remove(PREFIX + id);

/** The latest first, and how many cannot be read. */
export function listBoards(): { boards: { id: string; board: StoredBoard }[]; unreadable: number } {
  const ids = keys(PREFIX);
  const boards = ids.flatMap((id) => {
    const board = loadBoard(id);
    return board ? [{ id, board }] : [];
  });
  boards.sort((one, other) => other.board.changed - one.board.changed);
  return { boards, unreadable: ids.length - boards.length };
}

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

const isUntouched = ({ played, undo, redo, typed, answer }: StoredBoard): boolean =>
  played.length + undo.length + redo.length === 0 && typed === undefined && answer === undefined;

/** A board for this puzzle that holds no work yet, or that was read from the same picture. */
export function boardFor(text: string, title: string, rules: string, origin?: Origin): string {
  const isReusable = (board: StoredBoard): boolean =>
    origin ? dequal(board.origin, origin) : isUntouched(board);
  const same = listBoards().boards.find(({ board }) => board.text === text && isReusable(board));
  if (same) return same.id;
  const id = newId();
  saveBoard(id, {
    version: VERSION,
    text,
    title,
    rules,
    changed: Date.now(),
    played: [],
    undo: [],
    redo: [],
    ...(origin && { origin }),
  });
  return id;
}

export const loadPasted = (): string => read(PASTED) ?? "";
export const savePasted = (text: string): void =>
  write(PASTED, text.length <= LONGEST_PASTED ? text : "");

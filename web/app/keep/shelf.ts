// All boards: those in the database, and those that this page holds since they could not be written.

import { computed, signal } from "@preact/signals";

import { deleteBoard, readBoard, readEntries } from "./database.ts";
import { entries, freeNumber, stored } from "./entries.ts";
import { busyKeepers, flushAll, Keeper } from "./keeper.ts";
import { BOARD_OF_VERSION_1, UNWRITTEN, writeLocal } from "./local.ts";
import { isReadable, type KeptBoard, newId } from "./records.ts";

/** Boards of version 1 that could not be read, and so were left where they are. */
export const leftBehind = signal(0);

export const unreadable = computed(
  () => leftBehind.value + stored.value.filter((entry) => !isReadable(entry)).length,
);

/** Whether the last look at the database failed, so that the list may lack boards. */
export const isOutOfReach = signal(false);

/** Another page may have changed the boards at any time. */
export async function refreshShelf(): Promise<void> {
  await flushAll();
  const read = await readEntries().catch(() => undefined);
  isOutOfReach.value = read === undefined;
  if (read) stored.value = read;
}

/** Undefined if there is no such board. It fails if that cannot be told. */
export async function keeperOf(id: string): Promise<Keeper | undefined> {
  const held = busyKeepers.peek().find(({ board }) => board.peek().entry.id === id);
  if (held) return held;
  const board = await readBoard(id).catch(() => {
    throw new Error(
      "The browser did not let Turnwise read that board. Nothing was changed: try again.",
    );
  });
  return board && new Keeper(board, true);
}

/** Gives a board that is here the picture that it lacks, and whether all of it is safely in the database. */
export async function complete(id: string, picture: KeptBoard["picture"]): Promise<boolean> {
  const keeper = await keeperOf(id);
  const known = keeper?.board.peek();
  if (known && picture && !known.picture) await keeper?.keep({ ...known, picture });
  return keeper !== undefined && keeper.failure.peek() === undefined;
}

/**
 * Adds a board from elsewhere, unless it is here already. It replaces none: beside another of its id,
 * it gets a new one. Gives whether it is safely in the database.
 */
export async function adopt(board: KeptBoard): Promise<boolean> {
  const { id, title, changed, work } = board.entry;
  const twin = entries
    .peek()
    .find((other) => other.changed === changed && other.work.text === work.text);
  if (twin) return complete(twin.id, board.picture);

  const isTaken = [...entries.peek(), ...stored.peek()].some((other) => other.id === id);
  const entry = { ...board.entry, id: isTaken ? newId() : id, number: freeNumber(title) };
  const keeper = new Keeper({ ...board, entry }, false);
  await keeper.keep(keeper.board.peek());
  return keeper.failure.peek() === undefined;
}

/** Gives all that was removed, for `adopt` to bring back. */
export async function remove(id: string): Promise<KeptBoard | undefined> {
  const keeper = await keeperOf(id);
  await keeper?.giveUp();
  if (stored.peek().some((entry) => entry.id === id)) await deleteBoard(id);
  for (const prefix of [UNWRITTEN, BOARD_OF_VERSION_1]) writeLocal(prefix + id);
  await refreshShelf();
  return keeper?.board.peek();
}

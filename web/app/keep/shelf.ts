// All boards: those in the database, and those that this page holds since they could not be written.

import { computed, signal } from "@preact/signals";

import { deleteBoard, readBoard, readEntries } from "./database.ts";
import { busyKeepers, flushAll, Keeper } from "./keeper.ts";
import { type Entry, isReadable, type KeptBoard, newId } from "./records.ts";

const stored = signal<Entry[]>([]);

/** Boards of version 1 that could not be read, and so were left where they are. */
export const leftBehind = signal(0);

/** The latest first. */
export const entries = computed(() => {
  const held = busyKeepers.value.map(({ board }) => board.value.entry);
  const byId = new Map(
    [...stored.value.filter(isReadable), ...held].map((entry) => [entry.id, entry]),
  );
  return [...byId.values()].sort((one, other) => other.changed - one.changed);
});

export const unreadable = computed(
  () => leftBehind.value + stored.value.filter((entry) => !isReadable(entry)).length,
);

/** Another page may have changed the boards at any time. */
export async function refreshShelf(): Promise<void> {
  await flushAll();
  stored.value = await readEntries().catch(() => []);
}

const holderOf = (id: string): Keeper | undefined =>
  busyKeepers.peek().find(({ board }) => board.peek().entry.id === id);

export async function keeperOf(id: string): Promise<Keeper | undefined> {
  const held = holderOf(id);
  if (held) return held;
  const board = await readBoard(id).catch(() => undefined);
  return board && new Keeper(board, true);
}

/** The lowest number that no other board of this title has. */
export function freeNumber(title: string, ownId?: string): number {
  const namesakes = entries.peek().filter((entry) => entry.title === title && entry.id !== ownId);
  const taken = new Set(namesakes.map(({ number }) => number));
  let number = 1;
  while (taken.has(number)) number++;
  return number;
}

/**
 * Adds a board from elsewhere, unless it is there already. It replaces none: beside another of its id,
 * it gets a new one. Gives whether it is safely in the database.
 */
export async function adopt(board: KeptBoard): Promise<boolean> {
  const { id, changed, work } = board.entry;
  const twin = entries
    .peek()
    .find((other) => other.changed === changed && other.work.text === work.text);
  if (twin && (twin.id === id || twin.title === board.entry.title)) {
    const keeper = await keeperOf(twin.id);
    const known = keeper?.board.peek();
    if (known && board.picture && !known.picture) {
      await keeper?.keep({ ...known, picture: board.picture });
    }
    return holderOf(twin.id) === undefined;
  }
  const isTaken = entries.peek().some((other) => other.id === id);
  const entry = {
    ...board.entry,
    id: isTaken ? newId() : id,
    number: freeNumber(board.entry.title),
  };
  const keeper = new Keeper({ ...board, entry }, false);
  await keeper.keep(keeper.board.peek());
  const isSafe = keeper.failure.peek() === undefined;
  if (isSafe) stored.value = [...stored.peek(), entry];
  return isSafe;
}

/** Gives all that was removed, for `adopt` to bring back. */
export async function remove(id: string): Promise<KeptBoard | undefined> {
  const keeper = await keeperOf(id);
  await keeper?.giveUp();
  if (stored.peek().some((entry) => entry.id === id)) await deleteBoard(id);
  await refreshShelf();
  return keeper?.board.peek();
}

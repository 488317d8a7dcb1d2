// What the list of boards shows: the database's entries, and over them those that are yet to be written.

import { computed, signal } from "@preact/signals";

import { type Entry, isReadable } from "./records.ts";

export const stored = signal<Entry[]>([]);

/** By id. */
export const unwritten = signal<ReadonlyMap<string, Entry>>(new Map());

/** The latest first. */
export const entries = computed(() => {
  const all = [...stored.value.filter(isReadable), ...unwritten.value.values()];
  const byId = new Map(all.map((entry) => [entry.id, entry]));
  return [...byId.values()].sort((one, other) => other.changed - one.changed);
});

export function noteStored(entry: Entry): void {
  stored.value = [...stored.peek().filter(({ id }) => id !== entry.id), entry];
}

/** Without an entry, the board has none that is unwritten. */
export function noteUnwritten(id: string, entry?: Entry): void {
  const changed = new Map(unwritten.peek());
  if (entry) changed.set(id, entry);
  else changed.delete(id);
  unwritten.value = changed;
}

/** The lowest number that no other board of this title has. */
export function freeNumber(title: string, ownId?: string): number {
  const namesakes = entries.peek().filter((entry) => entry.title === title && entry.id !== ownId);
  const taken = new Set(namesakes.map(({ number }) => number));
  let number = 1;
  while (taken.has(number)) number++;
  return number;
}

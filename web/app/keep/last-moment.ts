// A page that closes cannot wait for the database. What it has yet to write goes to local storage,
// which takes it at once, and the next page to open passes it on.

import { busyKeepers, failures } from "./keeper.ts";
import { localKeys, readLocalJson, writeLocal } from "./local.ts";
import { isReadable, type KeptBoard } from "./records.ts";
import { adopt, keeperOf } from "./shelf.ts";

const PREFIX = "turnwise.unwritten.";

export function guardAgainstClosing(): void {
  addEventListener("pagehide", () => {
    for (const { board } of busyKeepers.peek()) {
      const { entry, steps } = board.peek();
      writeLocal(PREFIX + entry.id, JSON.stringify({ entry, steps }));
    }
  });
  addEventListener("beforeunload", (event) => {
    if (failures.peek().length > 0) event.preventDefault();
  });
}

export async function takeUpUnwritten(): Promise<void> {
  for (const id of localKeys(PREFIX)) {
    const unwritten = readLocalJson(PREFIX + id) as KeptBoard | undefined;
    if (!unwritten || !isReadable(unwritten.entry)) continue;
    if (await takeUp(unwritten)) writeLocal(PREFIX + id);
  }
}

/** Gives whether it is no longer needed. */
async function takeUp(unwritten: KeptBoard): Promise<boolean> {
  const keeper = await keeperOf(unwritten.entry.id);
  if (!keeper) return adopt(unwritten);
  const { entry, picture } = keeper.board.peek();
  if (entry.changed < unwritten.entry.changed) await keeper.keep({ ...unwritten, picture });
  return keeper.failure.peek() === undefined;
}

// A page that closes cannot wait for the database. What it has yet to write goes to local storage,
// which takes it at once, and the next page to open passes it on.

import { busyKeepers, failures, type Unwritten } from "./keeper.ts";
import { localKeys, readLocalJson, UNWRITTEN, writeLocal } from "./local.ts";
import { isReadable } from "./records.ts";
import { adopt, keeperOf } from "./shelf.ts";

export function guardAgainstClosing(): void {
  addEventListener("pagehide", () => {
    for (const { unwritten } of busyKeepers.peek()) {
      const { entry } = unwritten;
      const key = UNWRITTEN + entry.id;
      // Local storage is small. Where it has no room for the history, the present step is what counts.
      writeLocal(key, JSON.stringify({ entry, steps: [], known: [] } satisfies Unwritten));
      writeLocal(key, JSON.stringify(unwritten));
    }
  });
  addEventListener("beforeunload", (event) => {
    if (failures.peek().length > 0) event.preventDefault();
  });
}

export async function takeUpUnwritten(): Promise<void> {
  for (const id of localKeys(UNWRITTEN)) {
    const unwritten = readLocalJson(UNWRITTEN + id) as Unwritten | undefined;
    if (!unwritten || !isReadable(unwritten.entry)) continue;
    if (await takeUp(unwritten)) writeLocal(UNWRITTEN + id);
  }
}

/** Gives whether it is no longer needed. */
async function takeUp({ entry, steps, known }: Unwritten): Promise<boolean> {
  const keeper = await keeperOf(entry.id).catch(() => undefined);
  const stored = keeper?.board.peek();
  if (stored?.entry.changed === entry.changed) return true;
  if (keeper && stored && known.includes(stored.entry.changed)) {
    await keeper.keep({
      ...stored,
      entry,
      steps: steps.map((step, index) => step ?? stored.steps[index]),
    });
    return keeper.failure.peek() === undefined;
  }
  // The steps that it builds on are not to be had, so it becomes a board of its own.
  const ownSteps = steps.filter((step) => step !== null);
  if (ownSteps.length === entry.length) {
    return adopt({ entry, steps: ownSteps, picture: stored?.picture });
  }
  return adopt({
    entry: { ...entry, position: 0, length: 1 },
    steps: [entry.work],
    picture: stored?.picture,
  });
}

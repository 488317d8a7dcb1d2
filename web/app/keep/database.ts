// Boards in IndexedDB. Each step of a history is a record of its own, so that a change writes only
// what is new.

import { dequal } from "dequal";
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

import { type Entry, isReadable, type KeptBoard, type KeptPicture, type Work } from "./records.ts";

interface Schema extends DBSchema {
  boards: { key: string; value: Entry };
  steps: { key: [id: string, index: number]; value: Work };
  pictures: { key: string; value: KeptPicture };
}

const ALL_STORES = ["boards", "steps", "pictures"] as const;

let opening: Promise<IDBPDatabase<Schema>> | undefined;

/** A browser may close the connection at any time, and a later try may succeed where one has failed. */
function database(): Promise<IDBPDatabase<Schema>> {
  const forget = (): void => (opening = undefined);
  opening ??= openDB<Schema>("turnwise", 1, {
    upgrade(created) {
      for (const store of ALL_STORES) created.createObjectStore(store);
    },
    terminated: forget,
  });
  opening.catch(forget);
  return opening;
}

const stepsFrom = (id: string, first: number): IDBKeyRange =>
  IDBKeyRange.bound([id, first], [id, Infinity]);

export const readEntries = async (): Promise<Entry[]> => (await database()).getAll("boards");

export async function readBoard(id: string): Promise<KeptBoard | undefined> {
  const transaction = (await database()).transaction(ALL_STORES);
  const [entry, steps, picture] = await Promise.all([
    transaction.objectStore("boards").get(id),
    transaction.objectStore("steps").getAll(stepsFrom(id, 0)),
    transaction.objectStore("pictures").get(id),
  ]);
  return entry && isReadable(entry) ? { entry, steps, picture } : undefined;
}

/** To look at another tab of a board is no change to it. */
function holdsTheSameWork(stored: Entry, known: Entry | undefined): boolean {
  if (!known || stored.changed === known.changed) return known !== undefined;
  const work = { ...stored.work, tab: known.work.tab };
  return dequal({ ...stored, changed: known.changed, work }, known);
}

/**
 * Writes a board but for its picture. `known` is what this page last read or wrote of it. Gives false,
 * and writes nothing, if another page has changed it since.
 */
export async function writeBoard({ entry, steps }: KeptBoard, known?: KeptBoard): Promise<boolean> {
  const transaction = (await database()).transaction(["boards", "steps"], "readwrite");
  const write = async (): Promise<boolean> => {
    const stored = await transaction.objectStore("boards").get(entry.id);
    if (stored && !holdsTheSameWork(stored, known?.entry)) return false;
    const stepStore = transaction.objectStore("steps");
    for (const [index, step] of steps.entries()) {
      if (stored?.changed !== known?.entry.changed || step !== known?.steps[index]) {
        await stepStore.put(step, [entry.id, index]);
      }
    }
    await stepStore.delete(stepsFrom(entry.id, steps.length));
    await transaction.objectStore("boards").put(entry, entry.id);
    return true;
  };
  const writing = write();
  // Half a board is not to be written. A failed request aborts by itself, but a refused one does not.
  writing.catch(() => transaction.abort()).catch(() => undefined);
  const [isWritten] = await Promise.all([writing, transaction.done]);
  return isWritten;
}

/** A board's picture never changes, so one that is there stays. */
export async function writePicture(id: string, picture: KeptPicture): Promise<void> {
  const opened = await database();
  if ((await opened.getKey("pictures", id)) === undefined) {
    await opened.put("pictures", picture, id);
  }
}

export async function deleteBoard(id: string): Promise<void> {
  const transaction = (await database()).transaction(ALL_STORES, "readwrite");
  await Promise.all([
    transaction.objectStore("boards").delete(id),
    transaction.objectStore("steps").delete(stepsFrom(id, 0)),
    transaction.objectStore("pictures").delete(id),
    transaction.done,
  ]);
}

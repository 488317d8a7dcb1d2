// All boards as one file: JSON with the records of the database, and pictures as data URLs.

import { download } from "./download.ts";
import type { KeptBoard, KeptPicture } from "./records.ts";
import { isReadable, isWork, pictureInDataUrl, VERSION } from "./records.ts";
import { entries } from "./entries.ts";
import { adopt, isOutOfReach, keeperOf, refreshShelf } from "./shelf.ts";

type SavedBoard = Omit<KeptBoard, "picture"> & { picture?: string | undefined };

interface Backup {
  "turnwise-boards": number;
  boards: SavedBoard[];
}

const BEGINNING = /^\W*"turnwise-boards"/;

function dataUrlOf({ type, bytes }: KeptPicture): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = reject;
    reader.readAsDataURL(new Blob([bytes], { type }));
  });
}

export async function saveAllBoards(): Promise<void> {
  await refreshShelf();
  const boards: SavedBoard[] = [];
  for (const { id } of entries.peek()) {
    const board = (await keeperOf(id).catch(() => undefined))?.board.peek();
    if (board) {
      boards.push({ ...board, picture: board.picture && (await dataUrlOf(board.picture)) });
    }
  }
  const backup: Backup = { "turnwise-boards": VERSION, boards };
  download(`turnwise-boards-${new Date().toISOString().slice(0, 10)}.json`, JSON.stringify(backup));
  if (isOutOfReach.peek() || boards.length < entries.peek().length) {
    throw new Error(
      `The browser did not let Turnwise read all boards. The file has only ${boards.length}.`,
    );
  }
}

export const isBackup = async (file: Blob): Promise<boolean> =>
  BEGINNING.test(await file.slice(0, 64).text());

function boardsIn(text: string): KeptBoard[] {
  const damaged = new Error(
    "This file of boards is damaged or was cut short. Nothing was changed.",
  );
  const isWhole = ({ entry, steps }: SavedBoard): boolean =>
    isReadable(entry) && steps.every(isWork) && entry.position in steps;
  let backup: Backup;
  try {
    backup = JSON.parse(text) as Backup;
    if (backup["turnwise-boards"] <= VERSION && backup.boards.every(isWhole)) {
      return backup.boards.map(({ picture, ...rest }) => ({
        ...rest,
        picture: picture === undefined ? undefined : pictureInDataUrl(picture),
      }));
    }
  } catch {
    throw damaged;
  }
  if (backup["turnwise-boards"] <= VERSION) throw damaged;
  throw new Error("These boards were saved by a newer Turnwise. Open them in that.");
}

/** No board that is here is replaced. Gives how many are new, and how many the file has. */
export async function restoreBoards(file: Blob): Promise<{ added: number; total: number }> {
  const boards = boardsIn(await file.text());
  await refreshShelf();
  const before = entries.peek().length;
  for (const board of boards.reverse()) await adopt(board);
  return { added: entries.peek().length - before, total: boards.length };
}

// Making a board, and taking one from the shelf.

import { Keeper } from "../keep/keeper.ts";
import {
  type Entry,
  type KeptPicture,
  newId,
  NO_READING,
  type Tab,
  VERSION,
  type Work,
} from "../keep/records.ts";
import { entries, freeNumber } from "../keep/entries.ts";
import { keeperOf, refreshShelf } from "../keep/shelf.ts";
import type { View } from "../protocol.ts";
import { goTo, renameRoute } from "../routes.ts";
import { note } from "../ui/notices.tsx";
import { Board, titleOf, viewOf } from "./board.ts";

export async function loadBoard(id: string): Promise<Board> {
  const keeper = await keeperOf(id);
  if (!keeper) throw new Error("That board is no longer kept in this browser.");
  keeper.onFork = () => {
    const copy = keeper.board.peek().entry.id;
    renameRoute(id, copy);
    id = copy;
    note("Another tab has changed this board, so this one goes on as a copy.");
  };
  return new Board(keeper, await viewOf(keeper.board.peek().entry.work.text));
}

async function addBoard(
  work: Work,
  view: View | undefined,
  picture?: KeptPicture,
): Promise<string> {
  const title = titleOf(view);
  const described = {
    title,
    number: freeNumber(title),
    rules: view?.rules ?? "",
    changed: Date.now(),
  };
  const entry = { version: VERSION, id: newId(), ...described, work, position: 0, length: 1 };
  const board = { entry, steps: [work], picture };
  await new Keeper(board, false).keep(board);
  return entry.id;
}

const isUntouched = ({ length, typed, work }: Entry): boolean =>
  length === 1 && !typed && work.played.length === 0 && !work.answer && !work.reading;

/** A board of this puzzle that holds no work yet is used again. */
export async function openPuzzle(text: string, tab: Tab, isBeingEntered = false): Promise<void> {
  const view = await viewOf(text);
  await refreshShelf();
  const isSpare = (entry: Entry): boolean =>
    isUntouched(entry) && entry.work.text === text && entry.work.tab === tab;
  goTo(
    entries.peek().find(isSpare)?.id ??
      (await addBoard({ text, tab, played: [], isBeingEntered }, view)),
  );
}

export async function openPicture(picture: KeptPicture): Promise<void> {
  await refreshShelf();
  goTo(
    await addBoard(
      { text: "", tab: "picture", played: [], reading: NO_READING },
      undefined,
      picture,
    ),
  );
}

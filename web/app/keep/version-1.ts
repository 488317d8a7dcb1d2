// Moves the boards and the pictures of version 1 from local storage into the database. Each is removed
// there only once it is safely here, and what cannot be read is left as it is.

import type { Frame, Size } from "../protocol.ts";
import { entries } from "./entries.ts";
import {
  BOARD_OF_VERSION_1 as BOARD,
  localKeys,
  readLocal,
  readLocalJson,
  writeLocal,
} from "./local.ts";
import type { Answer, KeptBoard, Played, Reading, Tab, Work } from "./records.ts";
import { isWork, NO_READING, pictureInDataUrl, VERSION } from "./records.ts";
import { adopt, complete, leftBehind } from "./shelf.ts";

const PICTURE = "turnwise.picture.";
const NOTES = "turnwise.picture-notes.";

interface OldWork {
  text: string;
  played: Played;
}

interface OldBoard extends OldWork {
  version: number;
  title: string;
  rules: string;
  changed: number;
  /** Earlier and undone states, the nearest last. */
  undo: OldWork[];
  redo: OldWork[];
  typed?: string;
  isTypedOutdated?: boolean;
  origin?: { picture: string; frame: Frame; size: Size; text: string };
  answer?: Answer;
}

interface OldNotes {
  hints: Reading["hints"] & { isInverted?: boolean };
  reading?: Reading["found"];
  examples?: Reading["examples"];
  keepsPitch: boolean;
}

function readOldBoard(id: string): OldBoard | undefined {
  const board = readLocalJson(BOARD + id) as OldBoard | undefined;
  const isWhole = isWork(board) && [board?.undo, board?.redo].every(Array.isArray);
  return board?.version === 1 && isWhole ? board : undefined;
}

/** Swapping on and off said that the dark lights have to go. Not to swap them was a default, and says nothing. */
function readingOf(picture: string): Reading {
  const notes = readLocalJson(NOTES + picture) as OldNotes | undefined;
  if (!notes?.hints) return NO_READING;
  const { isInverted, ...hints } = notes.hints;
  const { reading: found, examples, keepsPitch } = notes;
  return { hints: isInverted ? { ...hints, goal: "bright" } : hints, found, examples, keepsPitch };
}

function oldPicture(picture: string | undefined): KeptBoard["picture"] {
  const url = readLocal(PICTURE + String(picture));
  return url === undefined ? undefined : pictureInDataUrl(url);
}

function tabToResume({ answer, played }: OldBoard): Tab {
  if (answer) return "solve";
  return played.length > 0 ? "play" : "edit";
}

function fromBoard(id: string, old: OldBoard): KeptBoard {
  const { title, rules, changed, origin, typed, isTypedOutdated = false } = old;
  const picture = oldPicture(origin?.picture);
  let reading: Reading | undefined;
  if (origin && picture) {
    const { frame, size, text } = origin;
    const noted = readingOf(origin.picture);
    reading = {
      ...noted,
      hints: { goal: "dark", ...noted.hints, frame, size },
      found: { text, frame, doubtful: [] },
    };
  }
  const step = ({ text, played }: OldWork): Work => ({ text, played, tab: "edit", reading });
  const work = { ...step(old), tab: tabToResume(old), answer: old.answer };
  const steps = [...old.undo.map(step), work, ...old.redo.map(step).reverse()];
  const place = { work, position: old.undo.length, length: steps.length };
  const unfinished = typed === undefined ? undefined : { text: typed, isOutdated: isTypedOutdated };
  const entry = {
    version: VERSION,
    id,
    title,
    number: 1,
    rules,
    changed,
    ...place,
    typed: unfinished,
  };
  return { entry, steps, picture };
}

/** A picture's id was the time at which it was taken. */
function fromPicture(id: string): KeptBoard {
  const noted = readingOf(id);
  const hasLights = /^positions = 2$/m.test(noted.found?.text ?? "");
  const reading = { ...noted, awaitsGoal: hasLights };
  const work: Work = { text: reading.found?.text ?? "", tab: "picture", played: [], reading };
  const described = { title: "Screenshot", number: 1, rules: "", changed: Number(id) || 0 };
  const entry = { version: VERSION, id, ...described, work, position: 0, length: 1 };
  return { entry, steps: [work], picture: oldPicture(id) };
}

/** Gives whether it is safe. An earlier start may have moved it in part, and it may have changed since. */
function move(board: KeptBoard): Promise<boolean> {
  const { id, changed } = board.entry;
  const isHere = entries.peek().some((entry) => entry.id === id && entry.changed >= changed);
  return isHere ? complete(id, board.picture) : adopt(board);
}

export async function migrateVersion1(): Promise<void> {
  const ids = localKeys(BOARD);
  const boards = ids.flatMap((id) => {
    const old = readOldBoard(id);
    return old ? [{ id, old }] : [];
  });
  leftBehind.value = ids.length - boards.length;
  const pictures = localKeys(PICTURE);
  for (const { id, old } of boards.filter(
    ({ old }) => !pictures.includes(old.origin?.picture ?? ""),
  )) {
    if (await move(fromBoard(id, old))) writeLocal(BOARD + id);
  }
  // A picture and its boards go together, since each tells what the other is.
  for (const picture of pictures) {
    const own = boards.filter(({ old }) => old.origin?.picture === picture);
    const { found } = readingOf(picture);
    const isInABoard = own.some(({ old }) => !found || old.origin?.text === found.text);
    const moving = own.map(({ id, old }) => fromBoard(id, old));
    if (!isInABoard) moving.push(fromPicture(picture));
    let areSafe = true;
    for (const board of moving) areSafe = (await move(board)) && areSafe;
    if (!areSafe) continue;
    for (const key of [...own.map(({ id }) => BOARD + id), PICTURE + picture, NOTES + picture]) {
      writeLocal(key);
    }
  }
}

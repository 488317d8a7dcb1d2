// Moves the boards and the pictures of version 1 from local storage into the database. Each is removed
// there only once it is safely here, and what cannot be read is left as it is.

import type { Frame, Size } from "../protocol.ts";
import { localKeys, readLocal, readLocalJson, writeLocal } from "./local.ts";
import type { Answer, KeptBoard, Played, Reading, Tab, Work } from "./records.ts";
import { isWork, pictureInDataUrl, VERSION } from "./records.ts";
import { adopt, leftBehind } from "./shelf.ts";

const BOARD = "turnwise.board.";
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
  if (!notes?.hints) return { hints: { wraps: false, hasWalls: false }, keepsPitch: false };
  const { isInverted, ...hints } = notes.hints;
  const { reading: found, examples, keepsPitch } = notes;
  return { hints: isInverted ? { ...hints, goal: "bright" } : hints, found, examples, keepsPitch };
}

function pictureOf(picture: string | undefined): KeptBoard["picture"] {
  const url = readLocal(PICTURE + String(picture));
  return url === undefined ? undefined : pictureInDataUrl(url);
}

function tabToResume({ answer, played }: OldBoard): Tab {
  if (answer) return "solve";
  return played.length > 0 ? "play" : "edit";
}

function fromBoard(id: string, old: OldBoard): KeptBoard {
  const { title, rules, changed, origin, typed, isTypedOutdated = false } = old;
  const picture = pictureOf(origin?.picture);
  let reading: Reading | undefined;
  if (origin && picture) {
    const { frame, size, text } = origin;
    const noted = readingOf(origin.picture);
    reading = {
      ...noted,
      hints: { ...noted.hints, frame, size },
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
  const reading = { ...readingOf(id), awaitsGoal: true };
  const work: Work = { text: reading.found?.text ?? "", tab: "picture", played: [], reading };
  const described = { title: "Screenshot", number: 1, rules: "", changed: Number(id) || 0 };
  const entry = { version: VERSION, id, ...described, work, position: 0, length: 1 };
  return { entry, steps: [work], picture: pictureOf(id) };
}

export async function migrateVersion1(): Promise<void> {
  const boards = localKeys(BOARD).map((id) => ({ id, old: readOldBoard(id) }));
  leftBehind.value = boards.filter(({ old }) => !old).length;
  const origins = boards.flatMap(({ old }) => old?.origin ?? []);
  const moved: string[] = [];
  let areAllSafe = true;
  for (const { id, old } of boards) {
    if (old) areAllSafe = (await adopt(fromBoard(id, old))) && areAllSafe;
    if (old) moved.push(BOARD + id);
  }
  for (const id of localKeys(PICTURE)) {
    const { found } = readingOf(id);
    const isInABoard = origins.some(
      ({ picture, text }) => picture === id && text === (found?.text ?? text),
    );
    if (!isInABoard) areAllSafe = (await adopt(fromPicture(id))) && areAllSafe;
    moved.push(PICTURE + id, NOTES + id);
  }
  if (areAllSafe) for (const key of moved) writeLocal(key);
}

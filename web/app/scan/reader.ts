// Reads a board's picture, and takes what the user says about it. Each change is a step of the board's history.

import { dequal } from "dequal";

import { Board as Places } from "../../../src/render/player/scene.js";
import type { Board } from "../board/board.ts";
import { NO_READING, type Reading } from "../keep/records.ts";
import { quickWorker } from "../library.ts";
import type { Edit, Frame, Shade, Size, Tile, View } from "../protocol.ts";
import { games } from "../start/games.ts";
import { messageOf } from "../ui/notices.tsx";
import { onLattice, withSide } from "./box.ts";
import type { Picture } from "./picture.ts";

/** Where no board was found, the box starts with this size, and this share of the picture's shorter side. */
const FIRST_SIZE: Size = [5, 5];
const FIRST_SHARE = 0.8;

/** Lights are read for this goal until the user has named one, but that reading is neither shown nor opened. */
const INTERIM_GOAL: Shade = "dark";

/** A step in the making. */
interface Draft {
  reading: Reading;
  view: View | undefined;
}

const hasLights = (view: View | undefined): boolean => view?.scene.board.layout.isLights ?? false;

export const hasPipes = (view: View | undefined): boolean => Boolean(view?.form.pipes.length);

/** Whether a board, which may have been edited since, still has a tile for each of its picture's. */
export function fitsPicture(view: View, { hints }: Reading): boolean {
  const isOfItsKind = view.form.shape === "square" && (hasLights(view) || hasPipes(view));
  const isFull = view.scene.board.rows.every(({ tiles }) => !tiles.includes(null));
  return isOfItsKind && isFull && dequal(view.form.size, hints.size);
}

export class PictureReader {
  readonly picture: Picture;
  readonly #board: Board;

  constructor(board: Board, picture: Picture) {
    this.#board = board;
    this.picture = picture;
  }

  get reading(): Reading {
    return this.#board.work.reading ?? NO_READING;
  }

  /** The board, if it can be laid over the picture. */
  get view(): View | undefined {
    const { view } = this.#board;
    return view && this.reading.found && fitsPicture(view, this.reading) ? view : undefined;
  }

  get size(): Size {
    return this.reading.hints.size ?? FIRST_SIZE;
  }

  get frame(): Frame {
    const { width, height } = this.picture;
    const side = FIRST_SHARE * Math.min(width, height);
    const { found, hints } = this.reading;
    return found?.frame ?? hints.frame ?? [(width - side) / 2, (height - side) / 2, side, side];
  }

  get #movesByTiles(): boolean {
    return this.reading.keepsPitch && this.reading.found !== undefined;
  }

  /** With `isAmendment`, it is nothing that the user would want to undo. */
  #change(change: (draft: Draft) => void | Promise<void>, isAmendment = false): Promise<void> {
    const board = this.#board;
    return board.inTurn(async () => {
      const draft = { reading: structuredClone(this.reading), view: this.view };
      await change(draft);
      const { reading, view } = draft;
      reading.awaitsGoal = hasLights(view) && !reading.hints.goal;
      if (isAmendment) board.amend({ reading, text: view?.text ?? "" }, { view });
      else if (view !== this.view || !dequal(reading, this.reading)) {
        board.commitPuzzle(view, { reading });
      }
    });
  }

  /** Reads the picture, unless a reading of it is kept. */
  async start(): Promise<void> {
    const { found, refusal, examples } = this.reading;
    if (!found && !refusal) return this.#change((draft) => this.#readAnew(draft), true);
    if (hasLights(this.view) && !examples) {
      await this.#change((draft) => this.#upgrade(draft), true);
    }
  }

  /** Version 1 kept no examples, and took lights that were all alike to be on, whatever their shade. */
  async #upgrade(draft: Draft): Promise<void> {
    const shown = draft.view;
    await this.#read(draft);
    // A board that was confirmed stays just as it is.
    if (!this.reading.awaitsGoal) draft.view = shown;
    if (!this.reading.awaitsGoal || !draft.view) return;
    const wasMended = new Set(new Places(draft.view.scene.board).markups).size > 1;
    if (draft.reading.examples?.length !== 1 || wasMended) return;
    delete draft.reading.hints.goal;
    await this.#readAnew(draft);
  }

  async #readAnew(draft: Draft): Promise<void> {
    draft.view = undefined;
    delete draft.reading.found;
    delete draft.reading.refusal;
    await this.#read(draft).catch((error: unknown) => {
      draft.reading.refusal = messageOf(error);
    });
  }

  /** The tiles of an earlier reading stay as they are. */
  async #read(draft: Draft, swapsLights = false): Promise<void> {
    const { reading } = draft;
    const { width, height, rgba: bytes } = this.picture;
    const kept = draft.view ? { puzzle: draft.view.text, swapsLights } : null;
    const hints = { ...reading.hints, goal: reading.hints.goal ?? INTERIM_GOAL };
    const guess = await quickWorker.ask("scan", { width, height, hints, kept }, { bytes });
    const { game, frame, doubtful, doubts } = guess;
    draft.view = await this.#withOwnTitle(guess.view);
    reading.keepsPitch ||= !reading.hints.frame;
    // A box that the user dragged stays as rough as it was, so that snaps to wrong sizes do not add up.
    reading.hints = { game, frame, size: draft.view.form.size, ...reading.hints };
    reading.found = { frame, doubtful, doubts, ...reading.found, text: draft.view.text };
    reading.examples = guess.examples;
  }

  /** A reading comes with its game's title, but a name that the user has given stays. */
  async #withOwnTitle(view: View): Promise<View> {
    const title = this.#board.view?.title;
    if (!title || games.peek()?.examples.some((game) => game.title === title)) return view;
    return quickWorker.ask("edit", { puzzle: view.text, edit: { do: "set", setting: { title } } });
  }

  readAnew(): Promise<void> {
    return this.#change((draft) => this.#readAnew(draft));
  }

  mend(edit: Edit & { at: Tile }): Promise<void> {
    return this.#change(async (draft) => {
      const { found } = draft.reading;
      if (!found || !draft.view) return;
      draft.view = await quickWorker.ask("edit", { puzzle: draft.view.text, edit });
      found.text = draft.view.text;
      found.doubtful = found.doubtful.filter((tile) => !dequal(tile, edit.at));
    });
  }

  setRule(name: "wraps" | "hasWalls", holds: boolean): Promise<void> {
    return this.#change((draft) => {
      draft.reading.hints[name] = holds;
      return this.#read(draft);
    });
  }

  setGoal(goal: Shade): Promise<void> {
    return this.#change((draft) => {
      const swapsLights = goal !== (draft.reading.hints.goal ?? INTERIM_GOAL);
      draft.reading.hints.goal = goal;
      return this.#read(draft, swapsLights);
    });
  }

  setKeepsPitch(keepsPitch: boolean): Promise<void> {
    return this.#board.inTurn(() =>
      this.#board.amend({ reading: { ...this.reading, keepsPitch } }),
    );
  }

  setFrame(box: Frame): Promise<void> {
    return this.#change(async (draft) => {
      const snapped = this.#movesByTiles ? onLattice(this, box) : undefined;
      const isInPlace =
        dequal(snapped?.frame.slice(0, 2), this.frame.slice(0, 2)) &&
        dequal(snapped?.size, this.size);
      if (isInPlace && draft.view) return;
      Object.assign(draft.reading.hints, snapped ?? { frame: box });
      await this.#readAnew(draft);
    });
  }

  /** `axis` is 0 for the rows. */
  setSide(axis: 0 | 1, count: number): Promise<void> {
    return this.#change(async (draft) => {
      const { hints } = draft.reading;
      const limit = axis === 0 ? this.picture.height : this.picture.width;
      hints.frame = this.#movesByTiles
        ? withSide(this, axis, count, limit)
        : (hints.frame ?? this.frame);
      hints.size = axis === 0 ? [count, this.size[1]] : [this.size[0], count];
      await this.#readAnew(draft);
    });
  }

  /** Between pipes and lights, the board is looked for anew unless the user has freed the box. */
  setGame(game: string, isLights: boolean): Promise<void> {
    return this.#change((draft) => {
      const { hints } = draft.reading;
      hints.game = game;
      if (draft.view && hasLights(draft.view) === isLights) return this.#read(draft);
      if (this.#movesByTiles) {
        delete hints.frame;
        delete hints.size;
      }
      return this.#readAnew(draft);
    });
  }
}

// What has been read from one picture, and what the user has changed about that. It is all kept at once.

import { dequal } from "dequal";

import { Board } from "../../../src/render/player/scene.js";
import { clamp } from "../../../src/render/player/dom.js";
import { type GivenHints, loadNotes, type Notes, saveNotes } from "../keep/pictures.ts";
import { quickWorker } from "../library.ts";
import type { Edit, Frame, Shade, Size, Tile, View } from "../protocol.ts";
import { complain, messageOf } from "../ui/notices.ts";
import type { Picture } from "./picture.ts";

export type Switch = "wraps" | "hasWalls";

export const SIDE_RANGE: [number, number] = [1, 100];

/** Where no board was found, the box starts with this size, and this share of the picture's shorter side. */
const FIRST_SIZE: Size = [5, 5];
const FIRST_SHARE = 0.8;

/** Lights are read for this goal until the user has named one, but that reading is neither shown nor opened. */
const INTERIM_GOAL: Shade = "dark";

export class PictureReader {
  readonly picture: Picture;
  notes: Notes;
  /** Of `notes.reading`. */
  view: View | undefined;
  /** Why there is no reading. */
  refusal = "";
  /** How often the controls may have come to show what does not hold. */
  setbacks = 0;
  /** The nearest last. */
  readonly #earlier: Notes[] = [];
  #queue: Promise<void> = Promise.resolve();
  readonly #onChange: () => void;

  constructor(picture: Picture, onChange: () => void) {
    this.picture = picture;
    this.notes = loadNotes(picture.id);
    this.#onChange = onChange;
  }

  get size(): Size {
    return this.notes.hints.size ?? FIRST_SIZE;
  }

  get frame(): Frame {
    const { width, height } = this.picture;
    const side = FIRST_SHARE * Math.min(width, height);
    return (
      this.notes.reading?.frame ??
      this.notes.hints.frame ?? [(width - side) / 2, (height - side) / 2, side, side]
    );
  }

  get doubtful(): Tile[] {
    return this.notes.reading?.doubtful ?? [];
  }

  get isLights(): boolean {
    return this.view?.scene.board.layout.isLights ?? false;
  }

  get needsGoal(): boolean {
    return this.isLights && !this.notes.hints.goal;
  }

  get #goal(): Shade {
    return this.notes.hints.goal ?? INTERIM_GOAL;
  }

  /** Resolves once all changes so far are through. */
  settled(): Promise<void> {
    return this.#queue;
  }

  /** Quick taps each see the last one's result. */
  #inTurn(change: (hints: GivenHints) => Promise<void>): void {
    const refuse = (error: unknown): void => {
      this.setbacks++;
      complain(error);
    };
    this.#queue = this.#queue
      .then(() => change(this.notes.hints))
      .catch(refuse)
      .then(() => {
        saveNotes(this.picture.id, this.notes);
        this.#onChange();
      });
  }

  #change(change: (hints: GivenHints) => Promise<void>): void {
    this.#inTurn((hints) => {
      this.#earlier.push(structuredClone(this.notes));
      return change(hints);
    });
  }

  get canUndo(): boolean {
    return this.#earlier.length > 0;
  }

  undo(): void {
    this.#inTurn(() => {
      this.notes = this.#earlier.pop() ?? this.notes;
      this.setbacks++;
      return this.#resume();
    });
  }

  start(): void {
    this.#inTurn(() => this.#resume());
  }

  /** Reads the picture, unless a reading of it is kept. */
  async #resume(): Promise<void> {
    const { reading } = this.notes;
    if (!reading) return this.#readAnew();
    this.view = await quickWorker.ask("view", { puzzle: reading.text });
    if (this.isLights && !this.notes.examples) await this.#upgradeLights();
  }

  /** Version 1 kept no examples, and took lights that were all alike to be on, whatever their shade. */
  async #upgradeLights(): Promise<void> {
    await this.#read();
    const wasMended =
      this.view !== undefined && new Set(new Board(this.view.scene.board).markups).size > 1;
    if (this.notes.examples?.length !== 1 || wasMended) return;
    delete this.notes.hints.goal;
    await this.#readAnew();
  }

  async #readAnew(): Promise<void> {
    delete this.notes.reading;
    this.view = undefined;
    await this.#read().catch((error: unknown) => {
      this.refusal = messageOf(error);
    });
  }

  /** The tiles of an earlier reading stay as they are. */
  async #read(swapsLights = false): Promise<void> {
    const {
      notes,
      picture: { width, height, rgba: bytes },
    } = this;
    const kept = notes.reading ? { puzzle: notes.reading.text, swapsLights } : null;
    const hints = { ...notes.hints, goal: this.#goal };
    const { game, frame, doubtful, examples, view } = await quickWorker.ask(
      "scan",
      { width, height, hints, kept },
      { bytes },
    );
    notes.keepsPitch ||= !notes.hints.frame;
    // A box that the user dragged stays as rough as it was, so that snaps to wrong sizes do not add up.
    notes.hints = { game, frame, size: view.form.size, ...notes.hints };
    notes.reading = { frame, doubtful, ...notes.reading, text: view.text };
    notes.examples = examples;
    this.view = view;
  }

  mend(edit: Edit & { at: Tile }): void {
    this.#change(async () => {
      const { reading } = this.notes;
      if (!reading) return;
      this.view = await quickWorker.ask("edit", { puzzle: reading.text, edit });
      reading.text = this.view.text;
      reading.doubtful = reading.doubtful.filter((tile) => !dequal(tile, edit.at));
    });
  }

  flip(name: Switch): void {
    this.#change((hints) => {
      hints[name] = !hints[name];
      return this.#read();
    });
  }

  setGoal(goal: Shade): void {
    this.#change((hints) => {
      const swapsLights = goal !== this.#goal;
      hints.goal = goal;
      return this.#read(swapsLights);
    });
  }

  togglePitch(): void {
    this.#inTurn(() => {
      this.notes.keepsPitch = !this.notes.keepsPitch;
      return Promise.resolve();
    });
  }

  get #movesByTiles(): boolean {
    return this.notes.keepsPitch && this.view !== undefined;
  }

  setFrame(frame: Frame): void {
    this.#change(async (hints) => {
      if (this.#movesByTiles) {
        const [left, width, columns] = this.#onLattice(frame, 0);
        const [top, height, rows] = this.#onLattice(frame, 1);
        const isInPlace = left === this.frame[0] && top === this.frame[1];
        if (isInPlace && dequal([rows, columns], this.size)) return;
        Object.assign(hints, { frame: [left, top, width, height], size: [rows, columns] });
      } else {
        hints.frame = frame;
      }
      await this.#readAnew();
    });
  }

  /** The tiles of the present grid that a box covers, across (0) or down (1). */
  #onLattice(box: Frame, way: 0 | 1): [start: number, length: number, tiles: number] {
    const spanOf = ([left, top, width, height]: Frame): [number, number] =>
      way === 0 ? [left, width] : [top, height];
    const [origin, length] = spanOf(this.frame);
    const [start, wanted] = spanOf(box);
    const pitch = length / this.size[way === 0 ? 1 : 0];
    const first = Math.round((start - origin) / pitch);
    const tiles = clamp(Math.round((start + wanted - origin) / pitch) - first, ...SIDE_RANGE);
    return [origin + first * pitch, tiles * pitch, tiles];
  }

  /** `axis` is 0 for the rows. Whole tiles come and go at the far end, or where that has no room at the near one. */
  setSide(axis: 0 | 1, count: number): void {
    this.#change(async (hints) => {
      const size: Size = [...this.size];
      const frame: Frame = [...(this.#movesByTiles ? this.frame : (hints.frame ?? this.frame))];
      if (this.#movesByTiles) {
        const [start, length, limit] =
          axis === 0
            ? ([1, 3, this.picture.height] as const)
            : ([0, 2, this.picture.width] as const);
        const pitch = frame[length] / size[axis];
        frame[length] = count * pitch;
        const excess = Math.round((frame[start] + frame[length] - limit) / pitch);
        frame[start] -= pitch * Math.max(0, excess);
        if (frame[start] < -pitch / 2) {
          throw new Error(
            "The picture has no room for more tiles of this size. Switch off “Keep tile size”.",
          );
        }
      }
      size[axis] = count;
      Object.assign(hints, { frame, size });
      await this.#readAnew();
    });
  }

  /** Between pipes and lights, the board is looked for anew unless the user has freed the box. */
  setGame(game: string, isLights: boolean): void {
    this.#change((hints) => {
      hints.game = game;
      if (this.view?.scene.board.layout.isLights === isLights) return this.#read();
      if (this.#movesByTiles) {
        delete hints.frame;
        delete hints.size;
      }
      return this.#readAnew();
    });
  }
}

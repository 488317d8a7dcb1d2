// Choosing a spot on a board, with a finger, the mouse or the keys.

import { signal } from "@preact/signals";

import type { BoardView } from "../../../src/render/player/board-view.js";
import { clamp, element } from "../../../src/render/player/dom.js";
import { listenForTaps } from "../../../src/render/player/gestures.js";
import { type BoardData, inUnit } from "../../../src/render/player/scene.js";
import type { Mark } from "../../../src/render/player/tiles.js";
import type { Tile } from "../protocol.ts";

const ARROWS: Record<string, [down: number, right: number] | undefined> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

/** The column in which the back of Rubik's Clock begins. */
const CLOCK_BACK = 4;

export interface Tap {
  /** From the tile's centre, in units. A key has none. */
  offset?: { x: number; y: number };
  /** With Shift, or the other button of the mouse. */
  isReversed: boolean;
}

export const nameOfTile = ([row, column]: Tile): string => `r${row}c${column}`;

export class Cursor {
  /** Cells along a tile. The cursor's row and column count cells, from 0. */
  #cells = 1;
  #row = 0;
  #column = 0;
  readonly #view: BoardView;
  readonly #announcer = element("span", { className: "unseen", role: "status" });

  /** The tile that the cursor last moved to, for screens that follow it. */
  readonly visited = signal<Tile>([1, 1]);

  onMove: () => void = () => undefined;
  onTap: (tap: Tap) => void = () => undefined;

  constructor(view: BoardView) {
    this.#view = view;
    view.element.append(this.#announcer);
    Object.assign(view.scroller, {
      role: "application",
      ariaRoleDescription: "board: arrows move, Enter taps",
    });
    view.scroller.addEventListener("keydown", (event) => this.#onKey(event));
    listenForTaps(view.scroller, (event) => this.#onClick(event));
  }

  get tile(): Tile {
    return [Math.floor(this.#row / this.#cells) + 1, Math.floor(this.#column / this.#cells) + 1];
  }

  get cell(): [number, number] {
    return [this.#row % this.#cells, this.#column % this.#cells];
  }

  get place(): number {
    return this.#view.board?.placeOf(this.tile) ?? 0;
  }

  /** Which polygon of the unit it is on. A component that asks follows the cursor. */
  indexInUnit({ layout, rows }: BoardData): number {
    void this.visited.value;
    const [row, column] = this.tile;
    return inUnit(layout, rows.at(row - 1) ?? rows[0], column - 1).index;
  }

  get isOnTile(): boolean {
    return this.#view.board?.hasTile(this.place) ?? false;
  }

  get mark(): Mark {
    const half = this.#view.board?.layout.half ?? 0;
    if (this.#cells === 1) return { kind: "cursor" };
    const side = (2 * half) / this.#cells;
    const [down, right] = this.cell;
    return {
      kind: "cursor",
      outline: `M${right * side - half} ${down * side - half}h${side}v${side}h${-side}z`,
    };
  }

  /** Keeps the cursor on its tile, or on the nearest that a new board has. */
  fit(cells: number): void {
    if (cells !== this.#cells) {
      const [row, column] = this.tile;
      this.#cells = cells;
      this.#row = (row - 1) * cells;
      this.#column = (column - 1) * cells;
    }
    this.#put(this.#row, this.#column);
  }

  goToFirstTile(): void {
    const { board } = this.#view;
    if (!board) return;
    const { row, column } = board.coordinates(board.markups.findIndex((markup) => markup !== null));
    this.goTo([row + 1, column + 1]);
  }

  goTo([row, column]: Tile): void {
    this.#put((row - 1) * this.#cells, (column - 1) * this.#cells);
    this.#moved();
  }

  /** Goes on in reading order, past any holes, and after the last cell to the first. */
  advance(): void {
    // The two sides of Rubik's Clock are entered one after the other.
    const isClock = Boolean(this.#view.board?.layout.controls.clock);
    do {
      if (isClock) this.#stepOnClock();
      else this.#step();
    } while (!this.isOnTile);
    this.#moved();
  }

  #step(): void {
    const row = this.#row;
    const column = this.#column;
    this.#put(row, column + 1);
    if (this.#column === column) this.#put(row + 1, 0);
    if (this.#row === row && this.#column <= column) this.#put(0, 0);
  }

  #stepOnClock(): void {
    const [left, otherLeft] = this.#column < CLOCK_BACK ? [0, CLOCK_BACK] : [CLOCK_BACK, 0];
    const next = 3 * this.#row + this.#column - left + 1;
    if (next < 9) this.#put(Math.floor(next / 3), left + (next % 3));
    else this.#put(0, otherLeft);
  }

  #put(row: number, column: number): void {
    const rows = this.#view.board?.rows ?? [];
    this.#row = clamp(row, 0, rows.length * this.#cells - 1);
    const tilesInRow = rows[Math.floor(this.#row / this.#cells)]?.length ?? 1;
    this.#column = clamp(column, 0, tilesInRow * this.#cells - 1);
  }

  #moved(shouldReveal = true): void {
    const [down, right] = this.cell;
    this.#announcer.textContent =
      nameOfTile(this.tile) + (this.#cells > 1 ? `, cell ${down + 1}, ${right + 1}` : "");
    this.#view.follow(this.place, shouldReveal);
    this.visited.value = this.tile;
    this.onMove();
  }

  #onKey(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (arrow) {
      this.#put(this.#row + arrow[0], this.#column + arrow[1]);
      this.#moved();
    } else if (event.key === "Enter" || event.key === " ") {
      this.onTap({ isReversed: event.shiftKey });
    } else {
      return;
    }
    event.preventDefault();
  }

  #onClick(event: MouseEvent): void {
    const { board } = this.#view;
    const found = this.#view.placeAt(event.clientX, event.clientY);
    if (!board || !found) return;
    const { place, offset } = found;
    const { half } = board.layout;
    const { row, column } = board.coordinates(place);
    const cellAt = (along: number): number =>
      clamp(Math.floor(((along + half) / (2 * half)) * this.#cells), 0, this.#cells - 1);
    this.#put(row * this.#cells + cellAt(offset.y), column * this.#cells + cellAt(offset.x));
    this.#moved(false);
    this.onTap({ offset, isReversed: event.shiftKey || event.type === "contextmenu" });
  }
}

// The numbers of rows and columns. They keep their size, and stay in view as the board moves.

import { element } from "./dom.js";

/** In pixels: the height of a number, and the width of one of its letters. */
const NUMBER_HEIGHT = 16;
const LETTER_WIDTH = 8;

/** Where there is no room for every number, one in so many is shown. */
const STRIDES = [1, 2, 5, 10, 20, 50, 100];

/**
 * One axis, in pixels of the view.
 * @typedef {object} Axis
 * @property {number} count
 * @property {number} first the centre of the first row or column
 * @property {number} pitch
 * @property {number} length of the view
 * @property {number} gap from the edge of the view to that of the board
 * @property {number} [current] the index to stress
 */

export class Ruler {
  /** @type {string | null} what stands before each number; null for no numbers at all */
  letter = null;

  /** @param {"r" | "c"} axis */
  constructor(axis) {
    this.isDown = axis === "r";
    this.element = element("div", { className: `numbers ${axis}`, ariaHidden: "true" });
  }

  /** @param {number} count */
  widthFor(count) {
    return this.letter === null ? 0 : LETTER_WIDTH * `${this.letter}${count}`.length;
  }

  /** @param {Axis} axis */
  draw({ count, first, pitch, length, gap, current }) {
    if (this.letter === null) return this.element.replaceChildren();
    const { isDown } = this;
    const room = isDown ? NUMBER_HEIGHT : this.widthFor(count);
    const stride = STRIDES.find((each) => each * pitch >= room) ?? Math.ceil(room / pitch);
    const numbers = [];
    const end = Math.min(count, (length - first) / pitch);
    for (let index = Math.max(0, Math.ceil(-first / pitch)); index < end; index++) {
      const isCurrent = index === current;
      const isCrowded = current !== undefined && Math.abs(index - current) * pitch < room;
      if (!isCurrent && (isCrowded || (index + 1) % stride !== 0)) continue;
      const number = element(
        "span",
        { className: isCurrent ? "current" : "" },
        `${this.letter}${index + 1}`,
      );
      number.style[isDown ? "top" : "left"] = `${first + index * pitch}px`;
      numbers.push(number);
    }
    this.element.replaceChildren(...numbers);
    this.element.style.translate = isDown ? `${gap}px 0` : `0 ${gap}px`;
  }
}

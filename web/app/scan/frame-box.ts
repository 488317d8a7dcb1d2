// The picture, with the box around the board. Its corners and its inside can be dragged, or moved
// with the arrow keys.

import { clamp, element, shape } from "../../../src/render/player/dom.js";
import type { Frame, Size } from "../protocol.ts";
import type { Placing } from "./box.ts";
import type { Picture } from "./picture.ts";

/** In the picture's pixels. */
const LEAST_SIDE = 12;

/** A key moves a corner by a tile, and with Shift by this share of one: less would snap back. */
const FINE_STEP = 1 / 3;

/** Around a board that was read, this share of its longer side is shown. */
const SURROUNDINGS = 0.25;

/** Which edges a grip moves: left, top, right and bottom. */
const GRIPS: [name: string, edges: boolean[]][] = [
  ["The whole box", [true, true, true, true]],
  ["Upper left corner", [true, true, false, false]],
  ["Upper right corner", [false, true, true, false]],
  ["Lower left corner", [true, false, false, true]],
  ["Lower right corner", [false, false, true, true]],
];

const ARROWS: Record<string, [right: number, down: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export class FrameBox {
  readonly #limits: { width: number; height: number };
  #frame: Frame = [0, 0, 1, 1];
  #size: Size = [1, 1];
  /** The part of the picture that is shown. */
  #region: Frame = [0, 0, 1, 1];

  readonly #image = element("img", { alt: "Your picture", draggable: false });
  readonly #lines = shape("path");
  readonly #grid = shape(
    "svg",
    { preserveAspectRatio: "none", "aria-hidden": "true" },
    this.#lines,
  );
  readonly #box = element(
    "div",
    { className: "frame" },
    this.#grid,
    ...GRIPS.map(([name, edges]) => this.#grip(name, edges)),
  );
  readonly #sheet = element(
    "div",
    {},
    element("div", { className: "crop" }, this.#image),
    this.#box,
  );
  readonly element = element("div", { className: "easel" }, this.#sheet);

  /** Called when a drag ends, or a key is let go. */
  onChange: (frame: Frame) => void = () => undefined;

  constructor({ url, width, height }: Picture) {
    this.#limits = { width, height };
    this.#image.src = url;
  }

  show({ frame, size }: Placing, isWhole: boolean): void {
    this.#frame = frame;
    this.#size = size;
    const { width, height } = this.#limits;
    const margin = isWhole ? Infinity : SURROUNDINGS * Math.max(frame[2], frame[3]);
    const left = Math.max(0, frame[0] - margin);
    const top = Math.max(0, frame[1] - margin);
    const right = Math.min(width, frame[0] + frame[2] + margin);
    const bottom = Math.min(height, frame[1] + frame[3] + margin);
    this.#region = [left, top, right - left, bottom - top];
    this.#sheet.style.setProperty("--ratio", String((right - left) / (bottom - top)));
    this.#place(this.#image, [0, 0, width, height]);
    this.#place(this.#box, frame);

    const [rows, columns] = size;
    const lines = (count: number, line: (at: number) => string): string =>
      Array.from({ length: count + 1 }, (_, at) => line(at)).join("");
    this.#grid.setAttribute("viewBox", `0 0 ${columns} ${rows}`);
    this.#lines.setAttribute(
      "d",
      lines(rows, (y) => `M0 ${y}H${columns}`) + lines(columns, (x) => `M${x} 0V${rows}`),
    );
  }

  #place({ style }: HTMLElement, [left, top, width, height]: Frame): void {
    const [x, y, across, down] = this.#region;
    const share = (part: number, whole: number): string => `${(100 * part) / whole}%`;
    Object.assign(style, {
      left: share(left - x, across),
      top: share(top - y, down),
      width: share(width, across),
      height: share(height, down),
    });
  }

  #grip(name: string, edges: boolean[]): HTMLElement {
    const grip = element("button", {
      type: "button",
      className: "grip",
      ariaLabel: name,
      ariaRoleDescription: "handle: arrows move it",
    });
    let hasMoved = false;
    const move = (from: Frame, right: number, down: number): void => {
      hasMoved = true;
      this.#frame = this.#moved(from, edges, [right, down]);
      this.#place(this.#box, this.#frame);
    };
    const finish = (): void => {
      grip.onpointermove = null;
      if (hasMoved) this.onChange(this.#frame);
      hasMoved = false;
    };
    grip.onpointerdown = (pressed) => {
      const from = this.#frame;
      const scale = this.#region[2] / this.#sheet.clientWidth;
      grip.setPointerCapture(pressed.pointerId);
      grip.onpointermove = ({ clientX, clientY }) =>
        move(from, (clientX - pressed.clientX) * scale, (clientY - pressed.clientY) * scale);
    };
    grip.onkeydown = (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      event.preventDefault();
      const step = ((event.shiftKey ? FINE_STEP : 1) * this.#frame[2]) / this.#size[1];
      move(this.#frame, arrow[0] * step, arrow[1] * step);
    };
    grip.onlostpointercapture = finish;
    grip.onkeyup = finish;
    return grip;
  }

  #moved(
    [left, top, width, height]: Frame,
    edges: boolean[],
    [right, down]: [number, number],
  ): Frame {
    const along = (
      start: number,
      length: number,
      by: number,
      limit: number,
      movesStart = false,
      movesEnd = false,
    ): [number, number] => {
      if (movesStart && movesEnd) return [clamp(start + by, 0, limit - length), length];
      if (movesEnd) return [start, clamp(length + by, LEAST_SIDE, limit - start)];
      const newStart = clamp(start + by, 0, start + length - LEAST_SIDE);
      return [newStart, start + length - newStart];
    };
    const [x, newWidth] = along(left, width, right, this.#limits.width, edges[0], edges[2]);
    const [y, newHeight] = along(top, height, down, this.#limits.height, edges[1], edges[3]);
    return [x, y, newWidth, newHeight];
  }
}

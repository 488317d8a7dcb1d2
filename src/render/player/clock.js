// The case of Rubik's Clock, around its dials: pins to set, and wheels to turn.
//
// A pin sticks out of one side at a time. A wheel drives all the pins that stand as its own does, so it
// plays the move of the side that those stick out of.

import { shape } from "./dom.js";
import { badge } from "./tiles.js";

/** In units. The ring lies just outside a wheel, and the veil covers a side with its wheels. */
const RING = "M-44 0a44 44 0 1 0 88 0a44 44 0 1 0-88 0";
const VEIL = { x: -200, y: -240, width: 400, height: 440 };

export class ClockCase {
  #moves;
  /** @type {string[]} for each corner as seen from the front, the side that its pin sticks out of */
  #pinSides = ["front", "front", "front", "front"];
  #under;
  #over;

  /**
   * @param {import("./scene.js").ClockData} clock
   * @param {import("./scene.js").Layout} layout
   * @param {HTMLElement} sheet
   */
  constructor(clock, { width, height }, sheet) {
    const viewBox = `0 0 ${width} ${height}`;
    this.#moves = clock.moves;
    this.#under = shape("svg", { class: "board clock under", viewBox });
    this.#over = shape("svg", { class: "board clock over", viewBox });
    this.#under.innerHTML = clock.markup;
    sheet.append(this.#under, this.#over);
  }

  /** @param {string} selector */
  #parts(selector) {
    return [...this.#under.querySelectorAll(selector)].map((found) => {
      const part = /** @type {SVGGElement} */ (found);
      const side = part.closest(".front") ? "front" : "back";
      return { part, side, corner: Number(part.dataset.corner) };
    });
  }

  /** @param {(name: string, way: number) => void} onTurn -1 where the wheel goes against its move */
  listen(onTurn) {
    for (const { part, corner } of this.#parts(".pin")) {
      makeButton(part, () => this.#pushPin(corner));
    }
    for (const { part, side, corner } of this.#parts(".wheel")) {
      makeButton(part, () => {
        const move = this.#moveOf(corner);
        if (move) onTurn(move.name, move.side === side ? 1 : -1);
      });
    }
    this.#drawPins();
  }

  /** @param {number} corner */
  #pushPin(corner) {
    this.#pinSides[corner] = opposite(this.#pinSides[corner]);
    this.#over.replaceChildren();
    this.#drawPins();
  }

  /** @param {number} wheel its corner */
  #moveOf(wheel) {
    const side = this.#pinSides[wheel];
    /** @type {(pins: number[]) => boolean} */
    const areJustThoseUp = (pins) =>
      this.#pinSides.every((each, corner) => (each === side) === pins.includes(corner));
    return this.#moves.find((move) => move.side === side && areJustThoseUp(move.pins));
  }

  #drawPins() {
    for (const { part, side, corner } of this.#parts(".pin")) {
      part.setAttribute("aria-pressed", String(this.#pinSides[corner] === side));
    }
  }

  /**
   * Sets the pins for a move, rings its wheel, and veils the side that faces away.
   * @param {import("./scene.js").Ring | undefined} ring
   */
  ring(ring) {
    this.#over.replaceChildren();
    const move = this.#moves.find(({ name }) => name === ring?.name);
    if (!ring || !move) return;
    const away = opposite(move.side);
    this.#pinSides = this.#pinSides.map((_, pin) => (move.pins.includes(pin) ? move.side : away));
    this.#drawPins();

    /** @type {(selector: string) => string} */
    const placing = (selector) =>
      this.#under.querySelector(selector)?.getAttribute("transform") ?? "";
    const wheel = `.${move.side} .wheel[data-corner="${move.wheel}"]`;
    const transform = `${placing(`.${move.side}`)} ${placing(wheel)}`;
    this.#over.append(
      shape("rect", { class: "veil", transform: placing(`.${away}`), ...VEIL }),
      shape(
        "g",
        { class: "mark next", transform },
        shape("path", { class: "outline", d: RING }),
        badge(ring.badge),
      ),
    );
  }
}

const opposite = (/** @type {string} */ side) => (side === "front" ? "back" : "front");

/**
 * @param {SVGGElement} part
 * @param {() => void} act
 */
function makeButton(part, act) {
  part.setAttribute("role", "button");
  part.setAttribute("tabindex", "0");
  part.setAttribute("aria-label", part.dataset.name ?? "");
  // A finger needs more room than the part itself takes.
  part.append(shape("path", { class: "reach", d: RING }));
  part.addEventListener("click", act);
  part.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    event.stopPropagation();
    act();
  });
}

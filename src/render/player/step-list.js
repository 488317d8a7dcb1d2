// The moves as they are typed, with the next one stressed. A long list shows only those near it.

import { element } from "./dom.js";

/** The list is drawn anew every so many steps, with as many before and after. */
const PAGE = 100;

export class StepList {
  element = element("ol", { className: "steps", ariaLabel: "Moves" });
  /** @type {string[]} */
  #moves = [];
  /** The index of the first item that is drawn. */
  #first = -1;

  /** @param {(index: number) => void} onChoice */
  constructor(onChoice) {
    this.onChoice = onChoice;
  }

  /** @param {string[]} moves */
  setMoves(moves) {
    this.#moves = [...moves, "Solved"];
    this.#first = -1;
  }

  /** @param {number} next */
  setNext(next) {
    const hadFocus = this.element.contains(document.activeElement);
    const first = Math.max(0, (Math.floor(next / PAGE) - 1) * PAGE);
    if (first !== this.#first) {
      this.#first = first;
      const moves = this.#moves.slice(first, first + 3 * PAGE);
      this.element.replaceChildren(
        ...moves.map((move, offset) => this.#item(move, first + offset)),
      );
    }
    const buttons = this.element.querySelectorAll("button");
    const before = /** @type {HTMLElement | null} */ (this.element.querySelector("[aria-current]"));
    if (before) Object.assign(before, { ariaCurrent: null, tabIndex: -1 });
    const current = Object.assign(buttons[next - first], { ariaCurrent: "step", tabIndex: 0 });
    if (hadFocus) current.focus({ preventScroll: true });

    const { offsetLeft, offsetTop, offsetWidth } = current;
    const { clientWidth, clientHeight } = this.element;
    this.element.scrollTo(
      offsetLeft - (clientWidth - offsetWidth) / 2,
      offsetTop - clientHeight / 3,
    );
  }

  /**
   * @param {string} move
   * @param {number} index
   */
  #item(move, index) {
    return element(
      "li",
      {},
      element(
        "button",
        { type: "button", tabIndex: -1, onclick: () => this.onChoice(index) },
        move,
      ),
    );
  }
}

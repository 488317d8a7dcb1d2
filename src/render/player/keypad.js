// A button for each named move, under the board.

import { element } from "./dom.js";

export class Keypad {
  element = element("div", { className: "keypad", role: "group", ariaLabel: "The game's moves" });
  /** @type {Map<string, HTMLButtonElement>} */
  #buttons = new Map();
  #count = element("span", { className: "count" });

  /**
   * @param {[name: string, label: string][]} moves
   * @param {(name: string) => void} onPress
   */
  show(moves, onPress) {
    this.#buttons.clear();
    this.element.replaceChildren();
    for (const [name, label] of moves) {
      const key = element("button", { type: "button", onclick: () => onPress(name) }, label);
      this.#buttons.set(name, key);
      this.element.append(key);
    }
  }

  /** @param {import("./scene.js").Ring | undefined} ring */
  ring(ring) {
    this.#count.parentElement?.classList.remove("ringed");
    this.#count.remove();
    const key = ring && this.#buttons.get(ring.name);
    if (!key) return;
    this.#count.textContent = ring.badge;
    key.classList.add("ringed");
    key.append(this.#count);
    this.element.scrollTop = key.offsetTop - (this.element.clientHeight - key.offsetHeight) / 2;
  }
}

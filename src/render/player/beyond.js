// Shows on which sides a board goes on beyond the view. A phone draws no scroll bars.

import { element } from "./dom.js";

/** The margin around the tiles may be out of view unremarked. In units. */
const SLACK = 20;

const ARROWS = { left: "◂", top: "▴", right: "▸", bottom: "▾" };

export class Beyond {
  #bands = Object.entries(ARROWS).map(([className, arrow]) =>
    element("span", { className, hidden: true }, arrow),
  );
  element = element("div", { className: "beyond", ariaHidden: "true" }, ...this.#bands);

  /**
   * @param {import("./scene.js").Area} area what is in view
   * @param {import("./scene.js").Layout} layout
   */
  draw({ left, top, right, bottom }, { width, height }) {
    const unseen = [left, top, width - right, height - bottom];
    this.#bands.forEach((band, side) => (band.hidden = unseen[side] <= SLACK));
  }
}

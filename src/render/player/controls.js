// The player's buttons, slider and keys.

import { button, clamp, element } from "./dom.js";

/**
 * @typedef {object} Commands
 * @property {(target: number) => void} pauseAt
 * @property {(steps: number) => void} stepBy
 * @property {() => void} togglePlay
 */

const SPEEDS = [0.5, 1, 2, 4, 16, 256];

export class Controls {
  /** @param {Commands} commands */
  constructor({ pauseAt, stepBy, togglePlay }) {
    this.start = button("To the start", () => pauseAt(0), "M6 5v14M18 5l-8 7 8 7");
    this.back = button("Back", () => stepBy(-1));
    this.play = button("Play", togglePlay);
    this.step = Object.assign(
      button("Step", () => stepBy(1)),
      { className: "primary" },
    );
    this.end = button("To the end", () => pauseAt(Infinity), "M18 5v14M6 5l8 7-8 7");
    this.seek = element("input", {
      type: "range",
      min: "0",
      ariaLabel: "Steps done",
      autocomplete: "off",
    });
    this.seek.oninput = () => pauseAt(this.seek.valueAsNumber);
    const options = SPEEDS.map((speed) =>
      element("option", { value: String(speed), selected: speed === 1 }, `${speed}×`),
    );
    this.speed = element("select", { ariaLabel: "Speed", title: "Speed (- and +)" }, ...options);

    const buttons = element(
      "div",
      { className: "row" },
      this.start,
      this.back,
      this.play,
      this.step,
      this.end,
    );
    // After a click the keys are the player's, and not those of the button or of what was used before.
    buttons.onmousedown = (event) => {
      event.preventDefault();
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    };
    const sliders = element("div", { className: "row" }, this.seek, this.speed);
    this.element = element(
      "div",
      { className: "controls", role: "group", ariaLabel: "Player" },
      buttons,
      sliders,
    );

    /** @type {Record<string, (() => void) | undefined>} */
    this.keys = {
      Home: () => pauseAt(0),
      End: () => pauseAt(Infinity),
      ArrowLeft: () => stepBy(-1),
      ArrowRight: () => stepBy(1),
      " ": togglePlay,
      "-": () => this.#changeSpeed(-1),
      "+": () => this.#changeSpeed(1),
      "=": () => this.#changeSpeed(1),
    };
    document.addEventListener("keydown", (event) => this.#onKey(event));
  }

  get isInView() {
    return this.element.offsetParent !== null;
  }

  /**
   * @param {number} done
   * @param {number} total
   * @param {boolean} isPlaying
   */
  update(done, total, isPlaying) {
    const nameAtRest = done === total ? "Replay" : "Play";
    this.play.textContent = isPlaying ? "Pause" : nameAtRest;
    for (const each of [this.start, this.back]) each.ariaDisabled = String(done === 0);
    for (const each of [this.step, this.end]) each.ariaDisabled = String(done === total);
    this.seek.max = String(total);
    this.seek.value = String(done);
  }

  /** @param {number} by */
  #changeSpeed(by) {
    this.speed.selectedIndex = clamp(this.speed.selectedIndex + by, 0, SPEEDS.length - 1);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, target, altKey, ctrlKey, metaKey } = event;
    const act = this.keys[key];
    if (!act || !this.isInView || altKey || ctrlKey || metaKey || !(target instanceof Element)) {
      return;
    }
    const takesSpace = key === " " && target.matches("button, select, summary");
    const takesArrows = key.startsWith("Arrow") && target.matches(".scroller");
    const takesAll = target.closest("dialog, textarea, input:not([type=range])") !== null;
    if (takesSpace || takesArrows || takesAll) return;
    event.preventDefault();
    act();
  }
}

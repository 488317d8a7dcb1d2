// A button that shows the goal in place of the board.

import { BoardView } from "./board-view.js";
import { button } from "./dom.js";

export class GoalSwitch {
  #boardView;
  view = new BoardView();
  button = button("Goal", () => this.set(this.button.ariaPressed !== "true"));

  /** @param {BoardView} boardView */
  constructor(boardView) {
    this.#boardView = boardView;
  }

  /** @param {import("./scene.js").BoardData | undefined} goal */
  offer(goal) {
    this.button.hidden = !goal;
    this.set(false);
    this.view.reset();
    if (goal) this.view.show(goal);
  }

  /** @param {boolean} showsGoal */
  set(showsGoal) {
    this.button.ariaPressed = String(showsGoal);
    for (const each of [this.#boardView.element, ...this.#boardView.zoomButtons]) {
      each.hidden = showsGoal;
    }
    for (const each of [this.view.element, ...this.view.zoomButtons]) each.hidden = !showsGoal;
  }
}

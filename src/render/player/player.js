// Plays a solution for someone who follows it in their own game. The instruction, the mark on the board,
// the list and the counter all show the same thing: the step to do next.

import { BoardView } from "./board-view.js";
import { Controls } from "./controls.js";
import { button, clamp, element } from "./dom.js";
import { listenForTaps } from "./gestures.js";
import { GoalSwitch } from "./goal-switch.js";
import { Playback } from "./playback.js";
import { StepList } from "./step-list.js";

/** How long a step takes at 1×, and the share of that in which the tiles move. */
const STEP_MS = 900;
const MOVING_SHARE = 0.55;

/** A turn that is quicker than this is not seen, and so not drawn. */
const LEAST_MOTION_MS = 50;

/** Steps may be due faster than frames come, but no more time than this is made up. */
const MOST_CATCH_UP_MS = 100;

export class Player {
  /** @type {import("./scene.js").Scene | undefined} */
  #scene;
  #playback = new Playback({ steps: [], isInAnyOrder: false, route: [] });
  /** @type {number | undefined} set while it plays */
  #frame;

  view = new BoardView();
  #goal = new GoalSwitch(this.view);
  #allSwitch = button("All moves", () => this.#toggleAll());
  #setup = element("p", { className: "setup" });
  #instruction = element("p", { className: "instruction" });
  #counter = element("p", { className: "counter" });
  #legend = element("p", { className: "legend" });
  #status = element(
    "div",
    { className: "now", role: "status" },
    this.#setup,
    this.#instruction,
    this.#legend,
    this.#counter,
  );
  #list = new StepList((index) => this.#pauseAt(index));
  #controls = new Controls({
    pauseAt: (target) => this.#pauseAt(target),
    stepBy: (steps) => this.#pauseAt(this.#playback.done + steps),
    togglePlay: () => this.#togglePlay(),
  });
  dock = element(
    "div",
    { className: "dock" },
    this.#status,
    this.#controls.element,
    this.#list.element,
  );

  /** @type {(done: number) => void} */
  onStep = () => {};

  /** Its `stage` and its `dock` go into an element of the class `player`, after one of the class `heading`. */
  constructor() {
    const zoomButtons = [...this.view.zoomButtons, ...this.#goal.view.zoomButtons];
    const tools = element(
      "div",
      { className: "tools" },
      this.#allSwitch,
      this.#goal.button,
      ...zoomButtons,
    );
    this.stage = element(
      "div",
      { className: "stage" },
      tools,
      this.view.element,
      this.#goal.view.element,
    );

    // Pressing what is ringed does the whole step.
    this.view.onPress = (name) => this.#press(name);
    listenForTaps(this.view.scroller, (event) => {
      const place = this.view.placeAt(event.clientX, event.clientY)?.place;
      if (event.type === "click" && place !== undefined) this.#press(place);
    });
  }

  /**
   * @param {import("./scene.js").Scene} scene
   * @param {number} done how many of its steps are done
   */
  show(scene, done = 0) {
    const playback = new Playback(scene.solution);
    const canMarkAll = playback.isInAnyOrder && playback.steps.length > 1;
    this.#scene = scene;
    this.#playback = playback;
    this.dock.hidden = playback.steps.length === 0;
    this.#setup.hidden = !playback.steps[0]?.phrase.setup;
    this.#allSwitch.hidden = !canMarkAll;
    this.#allSwitch.ariaPressed = String(canMarkAll && scene.board.layout.looks.length > 0);
    this.#list.setMoves(playback.labels);
    this.#goal.offer(scene.goal);
    this.view.show(scene.board);
    this.#pauseAt(done);
  }

  pause() {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
  }

  /** @param {import("./scene.js").Chosen} chosen */
  #press(chosen) {
    if (chosen === this.#playback.next?.chosen) this.#pauseAt(this.#playback.done + 1);
  }

  #toggleAll() {
    this.#allSwitch.ariaPressed = String(this.#allSwitch.ariaPressed !== "true");
    this.#markBoard();
  }

  get #stepMs() {
    return STEP_MS / Number(this.#controls.speed.value);
  }

  /** @param {number} target */
  #pauseAt(target) {
    this.pause();
    this.#goTo(target);
  }

  #togglePlay() {
    const wasPlaying = this.#frame !== undefined;
    const { done, next } = this.#playback;
    if (wasPlaying) return this.#pauseAt(done);

    let lastStep = performance.now();
    const tick = () => {
      this.#frame = requestAnimationFrame(tick);
      const elapsed = performance.now() - lastStep;
      if (!this.#controls.isInView) return this.#pauseAt(this.#playback.done);
      if (elapsed < this.#stepMs) return;
      lastStep += elapsed;
      const due = Math.floor(Math.min(elapsed, MOST_CATCH_UP_MS) / this.#stepMs);
      this.#goTo(this.#playback.done + Math.max(1, due));
    };
    this.#frame = requestAnimationFrame(tick);
    this.#goTo(next ? done + 1 : 0);
  }

  /** @param {number} wanted how many steps are to be done */
  #goTo(wanted) {
    const playback = this.#playback;
    const target = clamp(wanted, 0, playback.steps.length);
    const way = target - playback.done;
    const motionMs = MOVING_SHARE * this.#stepMs;
    const isSeen = Math.abs(way) === 1 && motionMs >= LEAST_MOTION_MS;
    this.#goal.set(false);

    // The view stays with the tile that turns, and goes on to the next when that has come to rest.
    if (isSeen && way > 0) this.#followNext();
    const stages = playback.goTo(target);
    if (!playback.next) this.pause();
    this.view.setSolved(false);
    this.#markBoard();
    this.#followNext(!isSeen || way < 0);
    this.view.turn(stages, isSeen ? motionMs : 0, () => this.#onRest());
    this.#describe();
    this.onStep(target);
  }

  #followNext(shouldReveal = true) {
    const { next } = this.#playback;
    if (!next) this.view.follow(this.#scene?.wrong[0], shouldReveal);
    else if (typeof next.chosen === "number") this.view.follow(next.chosen, shouldReveal);
    else {
      this.view.followGroup(
        next.stages[0].map(([place]) => place),
        shouldReveal,
      );
    }
  }

  #onRest() {
    const { next, steps, route } = this.#playback;
    if (next) this.#followNext();
    else this.view.setSolved(steps.length > 0 || route.length > 0, route);
  }

  #markBoard() {
    const marks = this.#playback.marks(this.#allSwitch.ariaPressed === "true");
    for (const place of this.#scene?.wrong ?? []) marks.set(place, { kind: "wrong" });
    this.view.setMarks(marks);
    this.view.ring(this.#playback.ring);
    this.#legend.hidden = ![...marks.values()].some(({ kind }) => kind === "reached");
    this.#legend.textContent = this.#playback.ring ? "will change" : "changes too";
  }

  #describe() {
    const { next, done, steps, counter } = this.#playback;
    if (steps.length === 0) return;
    const isPlaying = this.#frame !== undefined;
    const words = next
      ? [`${next.phrase.verb} `, element("b", {}, next.object), ` ${next.phrase.how}`]
      : ["Solved"];
    // A screen reader could not keep up with a solution that plays itself.
    this.#status.ariaLive = isPlaying ? "off" : "polite";
    this.#status.classList.toggle("solved", !next);
    this.#setup.textContent = next?.phrase.setup ?? "";
    this.#instruction.replaceChildren(...words);
    this.#counter.textContent = counter;
    this.#controls.update(done, steps.length, isPlaying);
    this.#list.setNext(done);
  }
}

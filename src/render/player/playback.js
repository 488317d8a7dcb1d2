// A solution, and how far it has been played. All that the player shows follows from that one number.

import { dereferencer } from "./scene.js";

/** @typedef {import("./scene.js").Effect} Effect */
/** @typedef {import("./scene.js").Phrase} Phrase */

/** @param {{phrase: Phrase, count: number}} step */
const badgeOf = ({ phrase, count }) => `${phrase.sign}${Math.abs(count)}`;

export class Playback {
  /** How many steps are done. The step of this index is the next. */
  done = 0;
  totalMoves = 0;

  /** @param {import("./scene.js").SolutionData} solution */
  constructor({ steps, isInAnyOrder, route }) {
    /** @type {(entry: Effect | number) => Effect} */
    const effectOf = dereferencer();
    /** @type {(entry: Phrase | number) => Phrase} */
    const phraseOf = dereferencer();
    this.isInAnyOrder = isInAnyOrder;
    this.route = route;
    this.steps = steps.map(([move, object, phrase, chosen, count, moves, stages]) => {
      const movesBefore = this.totalMoves;
      this.totalMoves += moves;
      return {
        move,
        object,
        phrase: phraseOf(phrase),
        chosen,
        count,
        moves,
        movesBefore,
        stages: stages.map(effectOf),
      };
    });
  }

  get next() {
    return this.steps.at(this.done);
  }

  /**
   * Goes to another step, and gives the stages of turns that lead there.
   * @param {number} target
   * @returns {Effect[]}
   */
  goTo(target) {
    const way = Math.sign(target - this.done);
    const passed = this.steps.slice(Math.min(target, this.done), Math.max(target, this.done));
    this.done = target;
    if (passed.length === 1) {
      const [{ stages, count }] = passed;
      const factor = (way * count) / stages.length;
      /** @type {Effect[]} */
      const scaled = stages.map((effect) =>
        effect.map(([place, steps]) => [place, factor * steps]),
      );
      return way > 0 ? scaled : scaled.reverse();
    }
    /** @type {Map<number, number>} */
    const totals = new Map();
    for (const { stages, count } of passed) {
      const factor = (way * count) / stages.length;
      for (const [place, steps] of stages.flat()) {
        totals.set(place, (totals.get(place) ?? 0) + factor * steps);
      }
    }
    return [[...totals]];
  }

  /**
   * The tile to choose next, and either those to choose later or those that will turn with it.
   * @param {boolean} withAll whether later steps are marked too
   */
  marks(withAll) {
    /** @type {Map<number, import("./tiles.js").Mark>} */
    const marks = new Map();
    const { next } = this;
    if (!next) return marks;
    if (withAll) {
      for (const step of this.steps.slice(this.done)) {
        if (typeof step.chosen === "number") {
          marks.set(step.chosen, { kind: "later", badge: badgeOf(step) });
        }
      }
    } else {
      for (const [place] of next.stages[0]) marks.set(place, { kind: "reached" });
    }
    if (typeof next.chosen === "number") {
      marks.set(next.chosen, { kind: "next", badge: badgeOf(next) });
    }
    return marks;
  }

  /** A tile's move as it is typed. The key of a named move would mean nothing to a player. */
  get labels() {
    return this.steps.map(({ move, chosen }, index) =>
      typeof chosen === "string" ? `Step ${index + 1}` : move,
    );
  }

  /** The named move to press next. */
  get ring() {
    const { next } = this;
    return typeof next?.chosen === "string"
      ? { name: next.chosen, badge: badgeOf(next) }
      : undefined;
  }

  get counter() {
    const { next, done, totalMoves, steps } = this;
    if (!next) return `All ${totalMoves === 1 ? "" : `${totalMoves} `}done`;
    if (steps.length === totalMoves) return `Move ${done + 1} of ${totalMoves}`;
    const first = next.movesBefore + 1;
    const last = next.movesBefore + next.moves;
    const moves = first === last ? `move ${first}` : `moves ${first}–${last}`;
    return `Step ${done + 1} of ${steps.length} · ${moves} of ${totalMoves}`;
  }
}

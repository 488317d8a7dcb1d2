// A game by hand: its moves, which belong to the board, and what is being said about them.

import { signal } from "@preact/signals";

import type { Chosen } from "../../../src/render/player/scene.js";
import type { Board } from "../board/board.ts";
import { movesText, type Played } from "../keep/records.ts";
import { adviser, quickWorker } from "../library.ts";
import type { AdviceInWords, ImpasseInWords, View } from "../protocol.ts";

const LOOK_SECONDS = 3;
const HINT_SECONDS = 10;

/** It holds for as long as `played` is the board's. */
export interface Advice {
  played: Played;
  isThinking?: boolean;
  hint?: AdviceInWords;
  /** Whether the hint's count is what is left of it. */
  isBegun?: boolean;
  impasse?: ImpasseInWords | null;
}

/** Under `any`, taps in a row on one handle make up one move, and none if they make a full turn. */
function withTap(played: Played, handle: string, count: number, { form, scene }: View): Played {
  const [lastHandle, lastSteps = 0] = played.at(-1) ?? [];
  if (form.turns !== "any" || lastHandle !== handle) return [...played, [handle, count]];
  const before = played.slice(0, -1);
  const steps = lastSteps + count;
  const isUndone = form.hasStops ? steps === 0 : steps % scene.board.layout.positions === 0;
  return isUndone ? before : [...before, [handle, steps]];
}

export class Game {
  /** 1 for forwards, as the chosen tile or button goes. */
  readonly way = signal(1);
  readonly #advice = signal<Advice | undefined>(undefined);
  readonly #board: Board;
  readonly #view: View;

  constructor(board: Board, view: View) {
    this.#board = board;
    this.#view = view;
  }

  get advice(): Advice | undefined {
    const advice = this.#advice.value;
    return advice?.played === this.#board.work.played ? advice : undefined;
  }

  /** -1 for a tile that goes against the count of its own move. */
  #gearing(chosen: Chosen): number {
    const { reversed } = this.#view.scene.board.layout.controls;
    const isReversed = typeof reversed === "boolean" ? reversed : reversed.includes(Number(chosen));
    return isReversed ? -1 : 1;
  }

  /** `against` is -1 for a tap that is to go against the chosen way. One that is refused changes nothing. */
  tap(chosen: Chosen, handle: string, against: number): Promise<void> {
    const { ways } = this.#view.form;
    const count = ways.length === 1 ? ways[0] : this.way.peek() * against * this.#gearing(chosen);
    return this.#board.inTurn(async () => {
      const played = withTap(this.#board.work.played, handle, count, this.#view);
      const { isSolved } = await quickWorker.ask("play", {
        puzzle: this.#view.text,
        moves: movesText(played),
      });
      const hint = this.advice?.hint;
      const left = hint?.press?.chosen === chosen ? hint.press.count - count : 0;
      if (hint?.press && left * count > 0) {
        this.#advice.value = {
          played,
          hint: { ...hint, press: { ...hint.press, count: left } },
          isBegun: true,
        };
      }
      this.#board.amend({ played, isWon: isSolved });
    });
  }

  takeBack(moves: number): Promise<void> {
    const board = this.#board;
    return board.inTurn(() =>
      board.amend({ played: board.work.played.slice(0, -moves), isWon: false }),
    );
  }

  /** Undo brings the moves back. */
  restart(): Promise<void> {
    return this.#board.inTurn(() => this.#board.commit({ played: [], isWon: false }));
  }

  async lookForImpasse(): Promise<void> {
    if (this.advice) return;
    const { played } = this.#board.work;
    adviser.cancel();
    const request = { puzzle: this.#view.text, moves: movesText(played), seconds: LOOK_SECONDS };
    const impasse = await adviser.ask("impasse", request);
    if (!this.advice) this.#advice.value = { played, impasse };
  }

  async hint(): Promise<void> {
    const { played, isWon } = await this.#board.inTurn(() => this.#board.work);
    if (isWon || this.advice?.isThinking) return;
    const known = this.advice?.hint;
    if (known) return this.#chooseWayOf(known);

    // The hint finds a dead end too, so it need not wait for that search.
    adviser.cancel();
    this.#advice.value = { played, isThinking: true };
    const request = { puzzle: this.#view.text, moves: movesText(played), seconds: HINT_SECONDS };
    try {
      const hint = await adviser.ask("hintInWords", request);
      if (played !== this.#board.work.played) return;
      this.#chooseWayOf(hint);
      this.#advice.value = { played, hint, impasse: hint.impasse };
    } finally {
      if (this.advice?.isThinking && this.advice.played === played) this.#advice.value = undefined;
    }
  }

  #chooseWayOf({ press }: AdviceInWords): void {
    if (press) this.way.value = Math.sign(press.count) * this.#gearing(press.chosen);
  }
}

// The search for a board's answer. It belongs to the board, so it goes on while another tab is shown.

import { signal } from "@preact/signals";

import type { Verdict } from "../keep/records.ts";
import { Cancelled, searcher } from "../library.ts";
import type { News } from "../protocol.ts";
import { messageOf } from "../ui/notices.tsx";
import { bestOf, NOTHING_FOUND, verdictOf, withFinding } from "./answers.ts";
import type { Board } from "./board.ts";

/** The time for the first search, and by how much it grows each time that the user keeps going. */
const FIRST_SECONDS = 10;
const GROWTH = 6;

interface Run {
  seconds: number;
  /** Whether there were moves to follow when it began. */
  hasAnswerOnShow: boolean;
}

export class Search {
  readonly run = signal<Run | undefined>(undefined);
  readonly secondsSpent = signal(0);
  /** Why the last search broke off. */
  readonly trouble = signal("");
  readonly #board: Board;
  #seconds = FIRST_SECONDS;

  constructor(board: Board) {
    this.#board = board;
  }

  keepGoing(): Promise<void> {
    if (!this.run.peek()) this.#seconds *= GROWTH;
    return this.start();
  }

  async start(): Promise<void> {
    if (this.run.peek()) return;
    const { text: puzzle, answer } = this.#board.work;
    const run = { seconds: this.#seconds, hasAnswerOnShow: Boolean(answer?.verdict.moves) };
    this.run.value = run;
    this.secondsSpent.value = 0;
    this.trouble.value = "";

    let last = NOTHING_FOUND;
    try {
      const onNews = (news: News): void => this.#hear(run, news);
      last = verdictOf(
        await searcher.ask("solveInWords", { puzzle, seconds: run.seconds }, { onNews }),
      );
    } catch (error) {
      if (!(error instanceof Cancelled)) this.trouble.value = messageOf(error);
    }
    if (run !== this.run.peek()) return;
    this.#record(last, (this.#board.work.answer?.done ?? 0) > 0);
    this.run.value = undefined;
  }

  /** Ends the search with the best that it has found. */
  stop(): void {
    searcher.cancel();
  }

  /** Ends the search, and records no more: the board is about to be another. */
  abandon(): void {
    if (this.run.peek()) searcher.cancel();
    this.run.value = undefined;
    this.#seconds = FIRST_SECONDS;
    this.trouble.value = "";
  }

  #hear(run: Run, { best, progress }: News): void {
    if (best) this.#record(verdictOf(best), run.hasAnswerOnShow);
    if (!progress) return;
    this.secondsSpent.value = progress.seconds;
    const { lowerBound } = progress;
    if (lowerBound > (bestOf(this.#board.work.answer).lowerBound ?? 0)) {
      this.#record({ ...NOTHING_FOUND, lowerBound }, run.hasAnswerOnShow);
    }
  }

  #record(found: Verdict, isFollowed: boolean): void {
    this.#board.amend({ answer: withFinding(this.#board.work.answer, found, isFollowed) });
  }
}

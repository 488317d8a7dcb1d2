// Solving the open board, and following the answer in the player.

import { button, element } from "../../src/render/player/dom.js";
import { Player } from "../../src/render/player/player.js";
import type { Scene } from "../../src/render/player/scene.js";
import { type Verdict, verdictOf } from "./keep/store.ts";
import { Cancelled, quickWorker, searcher } from "./library.ts";
import type { News } from "./protocol.ts";
import { goTo, goToMode, type Mode } from "./routes.ts";
import { Backdrop } from "./scan/backdrop.ts";
import { type Session, titleOf } from "./session.ts";
import { attempt, messageOf } from "./ui/notices.ts";
import { counted, foldedNotes, primary, refill, row } from "./ui/widgets.ts";

/** The time for the first search, and by how much it grows each time that the user keeps going. */
const FIRST_SECONDS = 10;
const GROWTH = 6;

const PROOF_NAMES = {
  optimal: "Proven",
  unsolvable: "No solution",
  bounded: "Not proven",
  unknown: "Not proven",
};

const LIMIT_NOTES: Record<string, string | undefined> = {
  time: "The time ran out.",
  memory: "The memory ran out.",
  interrupt: "The search was stopped.",
  bug: "A result failed Turnwise's own check, and was dropped. Please report this puzzle.",
};

const NOTHING_FOUND: Verdict = {
  status: "unknown",
  length: null,
  lowerBound: null,
  limit: "interrupt",
  words: "",
  moves: "",
  wrong: [],
};

/** A search that starts again finds long solutions first. */
function isBetter(found: Verdict, known: Verdict | undefined): boolean {
  if (!known || found.limit === null) return true;
  const length = found.length ?? Infinity;
  const knownLength = known.length ?? Infinity;
  return (
    length < knownLength ||
    (length === knownLength && (found.lowerBound ?? 0) >= (known.lowerBound ?? 0))
  );
}

/** The library's words for a solution have the bound of the moment when it was found, which may have risen since. */
function standingOf({ length, lowerBound }: Verdict): string {
  const best = length ? `Best so far: ${counted(length, "move")}` : "No solution yet";
  return `${best} · at least ${lowerBound ?? 0}`;
}

function foldedProof(proof: string): HTMLElement {
  const summary = element("summary", {}, "The proof");
  return element("details", {}, summary, element("p", {}, `Proof: ${proof}.`));
}

export class Solution implements Mode {
  readonly #title = element("h1");
  readonly #verdict = element("div", { className: "verdict", role: "status" });
  readonly #notes = element("div");
  readonly #progress = element("p", { className: "progress" });
  readonly #actions = row();
  readonly #player = new Player(
    element(
      "div",
      { tabIndex: 0 },
      this.#title,
      this.#verdict,
      this.#notes,
      this.#progress,
      this.#actions,
    ),
  );
  readonly #backdrop = new Backdrop(this.#player);
  readonly element = this.#player.element;
  #session: Session | undefined;
  #seconds = FIRST_SECONDS;

  enter(session: Session): void {
    this.#session = session;
    this.#seconds = FIRST_SECONDS;
    this.#title.textContent = titleOf(session.view);
    this.#notes.replaceChildren(foldedNotes(session.view.notes));
    this.#player.view.reset();
    this.#showBareBoard(session);
    const verdict = session.board.answer?.verdict;
    const hasNothingToShow = !verdict || verdict.status === "unknown";
    attempt(hasNothingToShow ? this.#search(session) : this.#showAnswer(session));
  }

  leave(): void {
    this.#player.pause();
    this.#session = undefined;
  }

  #showBareBoard(session: Session): void {
    this.#player.onStep = () => undefined;
    this.#player.show(session.view.scene);
    this.#backdrop.withdraw();
    this.#verdict.replaceChildren();
    this.#progress.replaceChildren();
    refill(this.#actions);
  }

  async #search(session: Session): Promise<void> {
    const { board } = session;
    const keep = (verdict: Verdict): void => {
      if (!isBetter(verdict, board.answer?.verdict)) return;
      verdict.lowerBound &&= Math.max(verdict.lowerBound, board.answer?.verdict.lowerBound ?? 0);
      const done = verdict.moves === board.answer?.verdict.moves ? board.answer.done : 0;
      board.answer = { verdict, done };
      session.save();
    };
    const onNews = ({ best, progress }: News): void => {
      if (best) keep(verdictOf(best));
      if (!progress) return;
      const known = board.answer?.verdict ?? NOTHING_FOUND;
      const lowerBound = Math.min(progress.lowerBound, known.length ?? Infinity);
      if (lowerBound > (known.lowerBound ?? 0)) keep({ ...known, lowerBound });
      const standing = standingOf(board.answer?.verdict ?? NOTHING_FOUND);
      this.#progress.textContent = `${standing} · ${progress.seconds} of ${this.#seconds} s`;
    };
    this.#showBareBoard(session);
    this.#showStatus("searching", "Searching", "");
    refill(
      this.#actions,
      primary("Stop", () => searcher.cancel()),
    );

    let trouble = "";
    let limit: string | null = "interrupt";
    try {
      const reply = await searcher.ask(
        "solveInWords",
        { puzzle: board.text, seconds: this.#seconds },
        { onNews },
      );
      const verdict = verdictOf(reply);
      keep(verdict);
      limit = verdict.limit;
    } catch (error) {
      if (!(error instanceof Cancelled)) trouble = messageOf(error);
    }
    if (session !== this.#session) return;
    // The best solution may be from an earlier search, which ended for another reason.
    if (board.answer) keep({ ...board.answer.verdict, limit });
    await this.#showAnswer(session, trouble);
  }

  #showStatus(kind: string, name: string, words: string): void {
    const [first = "", ...others] = words.split("\n");
    const pill = element("span", { className: "proof" }, name);
    this.#verdict.className = `verdict ${kind}`;
    this.#verdict.replaceChildren(
      element("p", {}, pill, ` ${first}`),
      ...others.map((line) => element("p", {}, line)),
    );
  }

  async #showAnswer(session: Session, trouble = ""): Promise<void> {
    const { text: puzzle, answer } = session.board;
    const verdict = answer?.verdict;
    const scene =
      verdict &&
      (await quickWorker.ask("follow", { puzzle, moves: verdict.moves, wrong: verdict.wrong }));
    const pictured = scene && (await this.#backdrop.prepare(scene, session));
    if (session !== this.#session) return;

    const status = verdict?.status ?? "unknown";
    const limit = verdict ? verdict.limit : "interrupt";
    const limitNote = trouble || (LIMIT_NOTES[limit ?? ""] ?? "");
    const words =
      verdict && limit === null ? verdict.words : `${standingOf(verdict ?? NOTHING_FOUND)}.`;
    this.#showStatus(status, PROOF_NAMES[status], `${words} ${limitNote}`.trim());
    if (verdict?.proof) this.#verdict.append(foldedProof(verdict.proof));
    this.#progress.replaceChildren();
    const keepGoing = (): void => {
      this.#seconds *= GROWTH;
      attempt(this.#search(session));
    };
    const { origin } = session.board;
    const checkBoard = (): void => {
      const isAsPictured = origin && pictured && session.board.undo.length === 0;
      if (isAsPictured) goTo({ id: origin.picture, mode: "confirm" });
      else goToMode("edit");
    };
    const mayGetFurther = limit !== null && limit !== "memory";
    refill(
      this.#actions,
      mayGetFurther && button("Keep going", keepGoing),
      status === "unsolvable" && primary("Check the board", checkBoard),
    );

    if (!answer || !scene) return;
    this.#backdrop.offer(scene, pictured, (shown: Scene) => this.#player.show(shown, answer.done));
    this.#player.onStep = (done) => {
      answer.done = done;
      session.save();
    };
  }
}

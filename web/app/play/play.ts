// Playing by hand, against the par.

import { BoardView } from "../../../src/render/player/board-view.js";
import { button, element } from "../../../src/render/player/dom.js";
import { GoalSwitch } from "../../../src/render/player/goal-switch.js";
import type { Chosen } from "../../../src/render/player/scene.js";
import type { Mark } from "../../../src/render/player/tiles.js";
import { movesText, type Played } from "../keep/store.ts";
import { quickWorker, searcher, surveyor } from "../library.ts";
import type { ImpasseInWords, Press, Standing, SurveyReply, Tile, View } from "../protocol.ts";
import { type BoardRoute, goToMode, type Mode } from "../routes.ts";
import { type Session, titleOf } from "../session.ts";
import { Cursor, nameOf } from "../ui/cursor.ts";
import { attempt, dismissNotice, note } from "../ui/notices.ts";
import { chip, counted, foldedNotes, primary, refill, row } from "../ui/widgets.ts";
import { openNewLevel } from "./new-level.ts";

const TURN_MS = 180;
const LOOK_SECONDS = 3;
const HINT_SECONDS = 10;

/** Under `any`, taps in a row on one handle make up one move, and none if they make a full turn. */
function withTap(played: Played, handle: string, way: number, { form, scene }: View): Played {
  const [lastHandle, lastSteps = 0] = played.at(-1) ?? [];
  if (form.turns !== "any" || lastHandle !== handle) return [...played, [handle, way]];
  const before = played.slice(0, -1);
  const steps = lastSteps + way;
  const isUndone = form.hasStops ? steps === 0 : steps % scene.board.layout.positions === 0;
  return isUndone ? before : [...before, [handle, steps]];
}

/** -1 for a tile that goes against the count of its own move. */
function gearing({ scene }: View, chosen: Chosen): number {
  const { reversed } = scene.board.layout.controls;
  const isReversed = typeof reversed === "boolean" ? reversed : reversed.includes(Number(chosen));
  return isReversed ? -1 : 1;
}

export class Play implements Mode {
  readonly #view = new BoardView();
  readonly #cursor = new Cursor(this.#view);
  readonly #goal = new GoalSwitch(this.#view);
  #session: Session | undefined;
  #standing: Standing | undefined;
  #survey: SurveyReply | undefined;
  /** What to say of a board that never had a solution. No move changes that. */
  #mistyped: ImpasseInWords | undefined;
  /** The steps by which the view shows each place turned. */
  #shownTurns = new Map<number, number>();
  #hintMarks = new Map<number, Mark>();
  /** What a hint has ringed, with the count that is still to go. */
  #ringed: Press | undefined;
  /** 1 for forwards, as the chosen tile or button goes. */
  #way = 1;
  #hintsAsked = 0;

  readonly #title = element("h1");
  readonly #notes = element("div");
  readonly #score = element("p", { className: "score" });
  readonly #message = element("p");
  readonly #status = element(
    "div",
    { className: "now game", role: "status" },
    this.#score,
    this.#message,
  );
  readonly #keys = element("div", { className: "keys" });
  readonly #undo = button("Undo", () => this.#change((played) => played.slice(0, -1)));
  readonly #restart = button("Restart", () => this.#startAgain());
  readonly element = this.#layOut();

  constructor() {
    this.#cursor.onMove = () => this.#mark();
    this.#cursor.onTap = ({ isReversed }) => {
      if (this.#cursor.isOnTile && this.#session?.view.form.moveNames.length === 0) {
        this.#tap(this.#cursor.place, nameOf(this.#cursor.tile), isReversed ? -1 : 1);
      }
    };
    this.#view.onPress = (name, way) => this.#tap(name, name, way);
    addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (key === "z" && (ctrlKey || metaKey) && !document.querySelector("dialog")) {
        this.#undo.click();
      }
    });
  }

  #layOut(): HTMLElement {
    const heading = element("div", { className: "heading", tabIndex: 0 }, this.#title, this.#notes);
    const newLevel = button("New level", () => {
      if (this.#session) openNewLevel(this.#session.view);
    });
    const tools = element(
      "div",
      { className: "tools" },
      newLevel,
      this.#goal.button,
      ...this.#view.zoomButtons,
      ...this.#goal.view.zoomButtons,
    );
    const stage = element(
      "div",
      { className: "stage" },
      tools,
      this.#view.element,
      this.#goal.view.element,
    );
    const actions = row(
      this.#undo,
      this.#restart,
      primary("Hint", () => attempt(this.#hint())),
      button("Solution", () => this.#showSolution()),
    );
    actions.classList.add("actions");
    return element(
      "div",
      { className: "player" },
      heading,
      stage,
      element("div", { className: "dock" }, this.#status, this.#keys, actions),
    );
  }

  /** A player who follows it on the real game has to know where it begins. */
  #showSolution(): void {
    const show = (): void => goToMode("solve");
    if (!this.#session?.board.played.length) return show();
    note("The solution begins at the start. Hint goes on from here.", button("Show it", show));
  }

  enter(session: Session, route: BoardRoute): void {
    const { view, board } = session;
    this.#session = session;
    this.#survey = undefined;
    this.#mistyped = undefined;
    this.#standing = undefined;
    this.#shownTurns = new Map();
    this.#hintMarks = new Map();
    this.#ringed = undefined;
    this.#way = 1;
    this.#title.textContent = titleOf(view);
    this.#notes.replaceChildren(foldedNotes(view.notes));
    this.#goal.offer(view.scene.goal);
    this.#view.reset();
    this.#view.show(view.scene.board);
    this.#cursor.goToFirstTile();
    // No tile is singled out until the player chooses one.
    this.#view.follow(undefined);
    this.#describe(session);
    this.#drawKeys(session);
    attempt(this.#findPar(session));
    history.replaceState({ ...route, wantsHint: false }, "");
    const shown = session.inTurn(() => this.#show(session, board.played, 0));
    attempt(route.wantsHint ? shown.then(() => this.#hint()) : shown);
  }

  leave(): void {
    this.#session = undefined;
  }

  #drawKeys(session: Session): void {
    const names = session.view.scene.board.layout.controls.ways ?? [];
    const wayKey = (name: string, index: number): HTMLElement => {
      const way = index === 0 ? 1 : -1;
      return chip(name, way === this.#way, () => {
        this.#way = way;
        this.#drawKeys(session);
      });
    };
    refill(this.#keys, ...names.map(wayKey));
  }

  /** `against` is -1 for a tap that is to go against the chosen way. */
  #tap(chosen: Chosen, handle: string, against: number): void {
    const view = this.#session?.view;
    if (!view) return;
    const { ways } = view.form;
    const count = ways.length === 1 ? (ways[0] ?? 1) : this.#way * against * gearing(view, chosen);
    this.#change((played) => {
      const ringed = this.#ringed;
      const isAsHinted = ringed?.chosen === chosen && Math.sign(ringed.count) === count;
      this.#ringed =
        isAsHinted && ringed.count !== count
          ? { ...ringed, count: ringed.count - count }
          : undefined;
      return withTap(played, handle, count, view);
    }, true);
  }

  #startAgain(): void {
    const before = this.#session?.board.played ?? [];
    if (before.length === 0) return;
    this.#change(() => []);
    note(
      "Back at the start.",
      button("Bring my moves back", () => this.#change(() => before)),
    );
  }

  #change(change: (played: Played) => Played, isTap = false): void {
    const session = this.#session;
    if (!session) return;
    if (!isTap) this.#ringed = undefined;
    dismissNotice();
    this.#goal.set(false);
    attempt(session.inTurn(() => this.#show(session, change(session.board.played), TURN_MS)));
  }

  /** Moves that the library refuses change nothing. */
  async #show(session: Session, played: Played, milliseconds: number): Promise<void> {
    const standing = await quickWorker.ask("play", {
      puzzle: session.board.text,
      moves: movesText(played),
    });
    if (played !== session.board.played) {
      session.board.played = played;
      session.save();
    }
    const { board } = this.#view;
    if (session !== this.#session || !board) return;

    const turns = new Map(standing.turned.map(([tile, steps]) => [board.placeOf(tile), steps]));
    const places = new Set([...turns.keys(), ...this.#shownTurns.keys()]);
    const changes = [...places].map((place): [number, number] => [
      place,
      (turns.get(place) ?? 0) - (this.#shownTurns.get(place) ?? 0),
    ]);
    this.#shownTurns = turns;
    this.#view.turn([changes.filter(([, steps]) => steps !== 0)], milliseconds);
    const route = new Set(standing.route.map((tile) => board.placeOf(tile)));
    this.#view.setSolved(standing.isSolved, route.size > 0 ? route : null);

    this.#standing = standing;
    if (!this.#ringed) this.#hintMarks = new Map();
    this.#mark();
    for (const each of [this.#undo, this.#restart]) each.ariaDisabled = String(played.length === 0);
    if (this.#ringed) {
      this.#showScore();
      return this.#say("hinted", `Tap it ${counted(Math.abs(this.#ringed.count), "more time")}.`);
    }
    this.#describe(session);
    attempt(this.#warnOfDeadEnd(session));
  }

  #showScore(): void {
    const { status, length = null } = this.#survey ?? {};
    const moves = counted(this.#standing?.moves ?? 0, "move");
    const par = status === "optimal" ? `par ${length}` : `par at most ${length}`;
    this.#score.textContent = length === null ? moves : `${moves} · ${par}`;
  }

  #describe({ view }: Session): void {
    const { moves, isSolved } = this.#standing ?? {};
    const { status, length } = this.#survey ?? {};
    this.#showScore();
    if (isSolved) {
      const isAtPar = status === "optimal" && moves === length;
      this.#say("solved", isAtPar ? "Solved in the fewest moves!" : "Solved!");
    } else if (this.#mistyped) {
      this.#showImpasse(this.#mistyped);
    } else {
      this.#say("", view.prompt);
    }
  }

  #showImpasse({ words, undo, suspects }: ImpasseInWords): void {
    const { board } = this.#view;
    if (!board) return;
    this.#say("dead-end", words);
    if (undo !== null) {
      const getOut = (): void => this.#change((played) => played.slice(0, -undo));
      this.#message.append(" ", button(`Undo ${counted(undo, "move")}`, getOut));
    }
    this.#hintMarks = new Map(suspects.map((each) => [board.placeOf(each), { kind: "wrong" }]));
    this.#mark();
  }

  #say(kind: string, words: string): void {
    this.#status.className = `now game ${kind}`;
    this.#message.textContent = words;
  }

  async #findPar(session: Session): Promise<void> {
    this.#survey = await surveyor.ask("survey", {
      puzzle: session.board.text,
      seconds: LOOK_SECONDS,
    });
    this.#showScore();
    if (this.#survey.status === "unsolvable") {
      const request = { puzzle: session.board.text, moves: "", seconds: LOOK_SECONDS };
      this.#mistyped = (await surveyor.ask("impasse", request)) ?? undefined;
    }
    if (this.#mistyped || this.#standing?.isSolved) this.#describe(session);
  }

  async #warnOfDeadEnd(session: Session): Promise<void> {
    const { text: puzzle, played } = session.board;
    searcher.cancel();
    if (played.length === 0 || this.#mistyped) return;
    const impasse = await searcher.ask("impasse", {
      puzzle,
      moves: movesText(played),
      seconds: LOOK_SECONDS,
    });
    if (impasse) this.#showImpasse(impasse);
  }

  async #hint(): Promise<void> {
    const session = this.#session;
    const { board } = this.#view;
    if (!session || !board || this.#standing?.isSolved || this.#ringed) return;
    const { text: puzzle, played } = session.board;
    const turn = ++this.#hintsAsked;
    this.#say("hinted", "Thinking…");
    this.#goal.set(false);
    // The hint finds a dead end too, so it need not wait for that search.
    searcher.cancel();
    const request = { puzzle, moves: movesText(played), seconds: HINT_SECONDS };
    const hint = await searcher.ask("hintInWords", request).catch((error: unknown) => {
      if (session === this.#session && turn === this.#hintsAsked) this.#describe(session);
      throw error;
    });
    if (played !== session.board.played) return;
    if (hint.impasse) return this.#showImpasse(hint.impasse);

    const { words, status, press, reached, blamed: astray } = hint;
    const doubt = status === "bounded" ? " That leads to a solution, perhaps not a best one." : "";
    const blame = astray.length > 0 ? " Your moves left the red ones in the wrong position." : "";
    this.#say("hinted", words + doubt + blame);
    const marked = (tiles: Tile[], kind: string): [number, Mark][] =>
      tiles.map((tile) => [board.placeOf(tile), { kind }]);
    this.#hintMarks = new Map([...marked(reached, "reached"), ...marked(astray, "wrong")]);
    this.#ringed = press ?? undefined;
    this.#mark();
    if (!press) return;
    this.#way = Math.sign(press.count) * gearing(session.view, press.chosen);
    this.#drawKeys(session);
    if (typeof press.chosen === "number") this.#view.follow(press.chosen);
  }

  #mark(): void {
    const marks = new Map(this.#hintMarks);
    const { chosen, sign = "", count = 0 } = this.#ringed ?? {};
    const badge = `${sign}${Math.abs(count)}`;
    if (typeof chosen === "number") marks.set(chosen, { kind: "next", badge });
    this.#view.ring(typeof chosen === "string" ? { name: chosen, badge } : undefined);

    const underCursor = marks.get(this.#cursor.place);
    marks.set(this.#cursor.place, { ...underCursor, kind: `${underCursor?.kind ?? ""} focus` });
    this.#view.setMarks(marks);
  }
}

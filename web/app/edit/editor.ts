// Editing on the board, with the par and the number of solutions kept up to date.

import { dequal } from "dequal";

import { BoardView } from "../../../src/render/player/board-view.js";
import { button, element } from "../../../src/render/player/dom.js";
import type { Mark } from "../../../src/render/player/tiles.js";
import { surveyor } from "../library.ts";
import type { SurveyReply, View } from "../protocol.ts";
import { goToMode, type Mode } from "../routes.ts";
import { type Session, titleOf } from "../session.ts";
import { Cursor } from "../ui/cursor.ts";
import { attempt, complain, dismissNotice } from "../ui/notices.ts";
import { chip, counted, foldedNotes, primary, refill, row, undoButton } from "../ui/widgets.ts";
import { openSettings } from "./settings.ts";
import { openText } from "./text.ts";
import { type Editing, type Tool, toolsFor } from "./tools.ts";
import { Wiring } from "./wiring.ts";

/** After so long without an edit the puzzle is surveyed, for at most so many seconds. */
const SURVEY_PAUSE_MS = 250;
const SURVEY_SECONDS = 2;

function summaryOf({
  status,
  length,
  solutions,
  solutions_exact: isCountExact,
}: SurveyReply): string {
  if (status === "unsolvable") return "Unsolvable as it stands";
  if (length === null) return "Too hard for a quick look";
  const par = status === "optimal" ? `Par ${length}` : `Par at most ${length}`;
  if (isCountExact) {
    return `${par} · ${solutions === 1 ? "unique solution" : counted(solutions, "solution")}`;
  }
  return solutions > 1 ? `${par} · at least ${solutions} solutions` : par;
}

export class Editor implements Mode {
  readonly #view = new BoardView();
  readonly #cursor = new Cursor(this.#view);
  readonly #wiring = new Wiring(() => this.#draw());
  #session: Session | undefined;
  #tool: Tool | undefined;
  #toolMarks = new Map<number, Mark>();
  #surveyTimer = 0;
  /** All that the keys on show depend on. */
  #keysSubject: unknown;

  readonly #title = element("h1");
  readonly #summary = element("p", { className: "summary", role: "status" });
  readonly #notes = element("div");
  readonly #warnings = element("p", { className: "aside" });
  readonly #undo = undoButton(() => {
    if (this.#session) attempt(this.#session.undo());
  });
  readonly #redo = button(
    "Redo",
    () => {
      if (this.#session) attempt(this.#session.redo());
    },
    "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
  );
  readonly #toolNames = element("div", {
    className: "tool-names",
    role: "group",
    ariaLabel: "Tools",
  });
  readonly #advice = element("p", { className: "aside" });
  readonly #keys = element("div", { className: "keys" });
  readonly element = this.#layOut();

  constructor() {
    this.#cursor.onMove = () => this.#mark();
    this.#cursor.onTap = (tap) => {
      this.#view.scroller.focus({ preventScroll: true });
      if (this.#cursor.isOnTile || this.#tool?.worksOnHoles) this.#tool?.tap(tap);
    };
    addEventListener("keydown", (event) => this.#onKey(event));
  }

  #layOut(): HTMLElement {
    const withSession = (open: (session: Session) => void) => (): void => {
      if (this.#session) open(this.#session);
    };
    const heading = element(
      "div",
      { className: "heading", tabIndex: 0 },
      row(this.#title, this.#summary),
      this.#notes,
      this.#warnings,
    );
    const tools = element(
      "div",
      { className: "tools" },
      this.#undo,
      this.#redo,
      button("Text", withSession(openText)),
      ...this.#view.zoomButtons,
    );
    const stage = element("div", { className: "stage" }, tools, this.#view.element);
    const actions = row(
      button("Size and rules", withSession(openSettings)),
      button("Hint", () => goToMode("play", true)),
      primary("Solve it", () => goToMode("solve")),
    );
    actions.classList.add("actions");
    const dock = element(
      "div",
      { className: "dock" },
      this.#toolNames,
      this.#advice,
      this.#keys,
      actions,
    );
    return element("div", { className: "player editor" }, heading, stage, dock);
  }

  enter(session: Session): void {
    this.#session = session;
    this.#tool = undefined;
    this.#keysSubject = undefined;
    this.#wiring.handle = undefined;
    session.onChange = () => {
      if (session === this.#session) this.#onChange(session);
    };
    this.#view.reset();
    this.#onChange(session);
    const [suspect] = session.board.answer?.verdict.wrong ?? [];
    if (suspect) this.#cursor.goTo(suspect);
    else this.#cursor.goToFirstTile();
  }

  leave(): void {
    clearTimeout(this.#surveyTimer);
    this.#session = undefined;
  }

  #onChange(session: Session): void {
    const { view, board } = session;
    this.#title.textContent = titleOf(view);
    this.#notes.replaceChildren(foldedNotes(view.notes));
    this.#warnings.textContent = view.warnings.join(". ");
    this.#undo.ariaDisabled = String(board.undo.length === 0);
    this.#redo.ariaDisabled = String(board.redo.length === 0);
    this.#wiring.fit(view);
    this.#draw();

    this.#summary.className = "summary";
    this.#summary.textContent = "…";
    const survey = async (): Promise<void> => {
      const found = await surveyor.ask("survey", { puzzle: view.text, seconds: SURVEY_SECONDS });
      this.#summary.className = `summary ${found.status}`;
      this.#summary.textContent = summaryOf(found);
    };
    clearTimeout(this.#surveyTimer);
    this.#surveyTimer = window.setTimeout(() => attempt(survey()), SURVEY_PAUSE_MS);
  }

  #draw(toolName = this.#tool?.name): void {
    const session = this.#session;
    if (!session) return;
    const { view } = session;
    const apply: Editing["apply"] = (edit, onRefusal) => {
      dismissNotice();
      session.edit(edit).catch((error: unknown) => {
        complain(error);
        onRefusal?.();
      });
    };
    const editing = {
      get view(): View {
        return session.view;
      },
      cursor: this.#cursor,
      apply,
    };
    const tools = toolsFor(editing, this.#wiring.tool(editing));
    const tool = tools.find(({ name }) => name === toolName) ?? tools[0];
    if (!tool) return;

    this.#tool = tool;
    const goal = tool.layer === "goal" ? view.scene.goal : undefined;
    this.#view.show(goal ?? view.scene.board);
    this.#cursor.fit(tool.isFine ? view.form.cells : 1);
    this.#drawKeys(tools, tool, view);

    const holes = tool.worksOnHoles ? (this.#view.board?.markups ?? []) : [];
    this.#toolMarks = new Map(
      holes.flatMap((markup, place) => (markup === null ? [[place, { kind: "hole" }]] : [])),
    );
    this.#mark();
    const showMarks = (marks: Map<number, Mark>): void => {
      if (tool !== this.#tool) return;
      this.#toolMarks = marks;
      this.#mark();
    };
    if (tool.marks) attempt(tool.marks().then(showMarks));
  }

  /** Keys stay for as long as they can, since a press on one that is replaced meanwhile is lost. */
  #drawKeys(tools: Tool[], tool: Tool, { form, scene }: View): void {
    const names = tools.map(({ name }) => name);
    const subject = [names, tool.name, tool.advice, form, scene.board.layout.looks];
    if (dequal(subject, this.#keysSubject)) return;
    this.#keysSubject = subject;
    const chips = names.map((name) => chip(name, name === tool.name, () => this.#draw(name)));
    refill(this.#toolNames, ...chips);
    this.#advice.textContent = tool.advice;
    refill(this.#keys, ...tool.keys());
  }

  #mark(): void {
    const { place, mark } = this.#cursor;
    const suspects = this.#session?.board.answer?.verdict.wrong ?? [];
    const marks = new Map<number, Mark>(
      suspects.map((tile) => [this.#view.board?.placeOf(tile) ?? 0, { kind: "wrong" }]),
    );
    const kind = `${marks.get(place)?.kind ?? ""} ${mark.kind}`;
    const underCursor = { ...this.#toolMarks.get(place), ...mark, kind };
    this.#view.setMarks(new Map([...marks, ...this.#toolMarks, [place, underCursor]]));
  }

  /** Undo and redo, and on the board, the typing key of that name. */
  #onKey(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, shiftKey, target } = event;
    if (!this.#session || !(target instanceof Element) || target.closest("dialog, input")) return;
    let meant: HTMLElement | undefined;
    if (ctrlKey || metaKey) {
      const shortcuts: Record<string, HTMLElement> = {
        z: shiftKey ? this.#redo : this.#undo,
        y: this.#redo,
      };
      meant = shortcuts[key.toLowerCase()];
    } else {
      const keys = [...this.#keys.querySelectorAll<HTMLElement>(".key")];
      meant =
        keys.find(({ textContent }) => textContent === key) ??
        keys.find(({ textContent }) => textContent === key.toUpperCase());
    }
    if (meant) event.preventDefault();
    meant?.click();
  }
}

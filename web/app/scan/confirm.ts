// The screen on which a person compares what was read with their picture, and puts it right.

import { dequal } from "dequal";

import { BoardView } from "../../../src/render/player/board-view.js";
import { button, element } from "../../../src/render/player/dom.js";
import type { Mark } from "../../../src/render/player/tiles.js";
import { pieceKeys } from "../edit/tools.ts";
import { quickWorker, surveyor } from "../library.ts";
import type { Exhibit, View } from "../protocol.ts";
import { goTo, type ModeName, openPuzzle } from "../routes.ts";
import { Cursor } from "../ui/cursor.ts";
import { attempt } from "../ui/notices.ts";
import {
  chip,
  choice,
  counted,
  homeButton,
  primary,
  refill,
  row,
  stepper,
  undoButton,
} from "../ui/widgets.ts";
import { FrameBox } from "./frame-box.ts";
import { goalQuestion } from "./goal-question.ts";
import { guessOverPicture } from "./overlay.ts";
import { findPicture } from "./picture.ts";
import { PictureReader, SIDE_RANGE, type Switch } from "./reader.ts";

/** The time to find out whether what was read can be solved. */
const CHECK_SECONDS = 2;

const ADVICE = {
  pipes: "Where the dashes differ from the pipe below, tap the tile and pick its piece.",
  lights: "A yellow dot is a tile that has to change. Tap one that is wrong.",
  box: "Drag the box onto the board, and it snaps to the tiles. That reads them all anew.",
  unsolvablePipes:
    "Unsolvable as read. Check the tiles and the Box, or try Wraps, Walls or another game.",
  unsolvableLights: "Unsolvable as read. Check the lights, the Box and the look to end with.",
};

export class Confirm {
  #reader: PictureReader | undefined;
  #games: Exhibit[] = [];
  #showsBox = false;
  /** All that the controls on show depend on. */
  #controlsSubject: unknown;
  #shownSize: number[] = [];
  /** It outlasts the screen, and with it what can be undone. */
  #lastReader: PictureReader | undefined;
  #visit = 0;

  readonly #view = new BoardView();
  readonly #cursor = new Cursor(this.#view);
  readonly #frameBox = new FrameBox();
  readonly #summary = element("p", { className: "summary", role: "status" });
  readonly #problem = element("p", { className: "summary unsolvable", role: "status" });
  readonly #hideGuess = chip("Hide guess", false, () => this.#toggleGuess());
  readonly #nextDoubt = button("Next doubt", () => this.#goToDoubt());
  readonly #tools = element(
    "div",
    { className: "tools" },
    this.#hideGuess,
    this.#nextDoubt,
    ...this.#view.zoomButtons,
  );
  readonly #undo = undoButton(() => this.#reader?.undo());
  readonly #dock = element("div", { className: "dock" });
  readonly element = this.#layOut();

  constructor() {
    this.#cursor.onMove = () => this.#mark();
    this.#cursor.onTap = () => this.#switchLight();
    this.element.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if ((ctrlKey || metaKey) && key === "z") this.#reader?.undo();
    });
    this.#frameBox.onChange = (frame) => this.#reader?.setFrame(frame);
  }

  #layOut(): HTMLElement {
    const bar = element(
      "nav",
      { ariaLabel: "Picture" },
      homeButton(() => goTo(null)),
      element("h1", {}, "Is this your board?"),
      this.#undo,
    );
    const heading = element(
      "div",
      { className: "heading", tabIndex: 0 },
      this.#summary,
      this.#problem,
    );
    const stage = element(
      "div",
      { className: "stage" },
      this.#tools,
      this.#view.element,
      this.#frameBox.element,
    );
    const main = element(
      "main",
      {},
      element("div", { className: "player" }, heading, stage, this.#dock),
    );
    return element("div", { className: "workspace confirm", tabIndex: -1 }, bar, main);
  }

  async show(id: string, display: () => void): Promise<void> {
    const visit = ++this.#visit;
    const picture = await findPicture(id);
    if (!picture) throw new Error("That picture is no longer kept in this browser.");
    if (this.#games.length === 0) {
      const { examples } = await quickWorker.ask("gallery", {});
      this.#games = examples.filter(({ isScannable }) => isScannable);
    }
    const reader =
      this.#lastReader?.picture === picture
        ? this.#lastReader
        : new PictureReader(picture, () => this.#draw());
    this.#lastReader = reader;
    reader.start();
    await reader.settled();
    if (visit !== this.#visit) return;

    this.#reader = reader;
    this.#showsBox = false;
    this.#controlsSubject = undefined;
    this.#frameBox.setPicture(picture);
    document.title = "Check the reading – Turnwise";
    display();
    this.#draw();
    this.#cursor.goTo(reader.doubtful[0] ?? [1, 1]);
  }

  leave(): void {
    this.#visit++;
    this.#reader = undefined;
  }

  #draw(): void {
    const reader = this.#reader;
    if (!reader) return;
    const { view, frame, size, doubtful } = reader;
    this.#showsBox ||= !view;
    this.#frameBox.element.hidden = !this.#showsBox;
    this.#view.element.hidden = this.#showsBox;
    this.#tools.hidden = this.#showsBox;
    this.#undo.ariaDisabled = String(!reader.canUndo);
    this.#view.element.classList.toggle("undecided", reader.needsGoal);
    this.#hideGuess.disabled = reader.needsGoal;
    this.#nextDoubt.hidden = doubtful.length === 0;
    this.#frameBox.show(frame, size, view !== undefined);
    this.#drawControls(reader);

    const doubts =
      doubtful.length === 0
        ? "no doubtful tile"
        : `${counted(doubtful.length, "doubtful tile")}, marked ?`;
    this.#summary.textContent = view ? `${size.join("×")}, ${doubts}` : "";
    this.#problem.textContent = view
      ? ""
      : `${reader.refusal}. If there is one, mark it with the box, and say its size and game.`;
    if (!view) return;
    this.#view.show(guessOverPicture(view.scene.board, reader.picture, { frame, size }));
    this.#cursor.fit(1);
    this.#mark();
    if (!reader.needsGoal) attempt(this.#warnIfUnsolvable(view));
  }

  async #warnIfUnsolvable(view: View): Promise<void> {
    surveyor.cancel();
    const { status } = await surveyor.ask("survey", { puzzle: view.text, seconds: CHECK_SECONDS });
    if (status === "unsolvable" && view === this.#reader?.view) {
      this.#problem.textContent = view.form.pipes
        ? ADVICE.unsolvablePipes
        : ADVICE.unsolvableLights;
    }
  }

  /** Controls stay for as long as they can, since a press on one that is replaced meanwhile is lost. */
  #drawControls(reader: PictureReader): void {
    const { view, size, notes } = reader;
    const { game, goal } = notes.hints;
    const subject = [this.#showsBox, !view, game, goal, notes.examples, reader.setbacks];
    if (dequal(subject, this.#controlsSubject) && dequal(size, this.#shownSize)) return;
    this.#controlsSubject = subject;
    this.#shownSize = [...size];

    const pipes = view?.form.pipes;
    const keys = element("div", { className: "keys" });
    if (this.#showsBox) {
      const setSide = (axis: 0 | 1, count: number): void => {
        this.#shownSize[axis] = count;
        reader.setSide(axis, count);
      };
      const along = (name: string, axis: 0 | 1): HTMLElement =>
        stepper(name, size[axis], SIDE_RANGE, (count) => setSide(axis, count));
      keys.append(along("Rows", 0), along("Columns", 1));
    } else if (view && pipes) {
      const mendWith = (name: string, piece: number): HTMLElement =>
        button(name, () => reader.mend({ do: "pipe", at: this.#cursor.tile, piece }));
      keys.append(...pieceKeys(view.form, pipes, mendWith));
    }
    const onTiles = pipes ? ADVICE.pipes : ADVICE.lights;
    const advice = element("p", { className: "aside" }, this.#showsBox ? ADVICE.box : onTiles);
    advice.hidden = reader.needsGoal && !this.#showsBox;
    const question = reader.isLights && !this.#showsBox && goalQuestion(reader);
    refill(this.#dock, this.#switches(reader), question, advice, keys, this.#actions(reader));
  }

  #switches(reader: PictureReader): HTMLElement {
    const { hints } = reader.notes;
    const isPipes = Boolean(reader.view?.form.pipes);
    const tab = (name: string, showsBox: boolean): HTMLElement => {
      const made = button(name, () => {
        this.#showsBox = showsBox;
        this.#draw();
      });
      return Object.assign(made, {
        ariaCurrent: showsBox === this.#showsBox ? "true" : null,
        disabled: !reader.view && !showsBox,
      });
    };
    const checkbox = (name: string, checked: boolean, onchange: () => void): HTMLElement =>
      element("label", {}, element("input", { name, type: "checkbox", checked, onchange }), name);
    const switchOf = (name: string, hint: Switch): HTMLElement =>
      checkbox(name, hints[hint], () => reader.flip(hint));
    const ofRules = [
      switchOf("Wraps", "wraps"),
      ...(isPipes ? [switchOf("Walls", "hasWalls")] : []),
    ];
    const switches = this.#showsBox
      ? [checkbox("Keep tile size", reader.notes.keepsPitch, () => reader.togglePitch())]
      : ofRules;
    const tabs = element("div", { className: "tabs" }, tab("Tiles", false), tab("Box", true));
    return element("div", { className: "row switches" }, tabs, ...(reader.view ? switches : []));
  }

  #actions(reader: PictureReader): HTMLElement {
    const { game = "" } = reader.notes.hints;
    const pipesFirst = [...this.#games].sort(
      (one, other) =>
        Number(one.scene.board.layout.isLights) - Number(other.scene.board.layout.isLights),
    );
    const titles = Object.fromEntries(pipesFirst.map(({ name, title }) => [name, title]));
    const isLights = (name: string): boolean =>
      this.#games.some((other) => other.name === name && other.scene.board.layout.isLights);
    const setGame = (name: string): void => {
      if (name !== "") reader.setGame(name, isLights(name));
    };
    const open = (mode: ModeName) => (): void => attempt(this.#open(reader, mode));
    const buttons = [button("Edit", open("edit")), primary("Yes, solve it", open("solve"))];
    for (const each of buttons) each.disabled = !reader.view || reader.needsGoal;
    const actions = row(
      choice("Game", game === "" ? { "": "Game…", ...titles } : titles, game, setGame),
      ...buttons,
    );
    actions.classList.add("actions");
    return actions;
  }

  async #open(reader: PictureReader, mode: ModeName): Promise<void> {
    await reader.settled();
    const { view, picture, frame, size } = reader;
    if (view && !reader.needsGoal) {
      await openPuzzle(view.text, mode, {
        origin: { picture: picture.id, frame, size, text: view.text },
      });
    }
  }

  #switchLight(): void {
    const reader = this.#reader;
    if (reader?.isLights && !reader.needsGoal) {
      reader.mend({ do: "step", layer: "start", at: this.#cursor.tile });
    }
  }

  #toggleGuess(): void {
    const isHidden = this.#view.element.classList.toggle("unguessed");
    this.#hideGuess.ariaPressed = String(isHidden);
  }

  #goToDoubt(): void {
    const doubtful = this.#reader?.doubtful ?? [];
    const next =
      doubtful.find((tile) => (this.#view.board?.placeOf(tile) ?? 0) > this.#cursor.place) ??
      doubtful[0];
    if (next) this.#cursor.goTo(next);
  }

  #mark(): void {
    const { board } = this.#view;
    if (!board) return;
    const marks = new Map<number, Mark>(
      this.#reader?.doubtful.map((tile) => [board.placeOf(tile), { kind: "doubt", badge: "?" }]),
    );
    const { place, mark } = this.#cursor;
    const doubt = marks.get(place);
    marks.set(place, { ...doubt, kind: `${doubt?.kind ?? ""} ${mark.kind}` });
    this.#view.setMarks(marks);
  }
}

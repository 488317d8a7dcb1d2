// The board that is open. Every change goes through here, one after another, and is kept at once.

import { agreesToLose } from "./edit/consent.ts";
import {
  loadBoard,
  newId,
  type Played,
  saveBoard,
  type StoredBoard,
  type Work,
} from "./keep/store.ts";
import { cancelSearches, quickWorker } from "./library.ts";
import type { Edit, View } from "./protocol.ts";

/** Undo reaches back over so many edits, or so many characters of puzzle files. */
const MOST_UNDONE = 200;
const MOST_UNDO_TEXT = 200_000;

export const titleOf = (view: View): string => view.title ?? "Untitled board";

export class Session {
  id: string;
  readonly board: StoredBoard;
  view: View;
  #queue: Promise<unknown> = Promise.resolve();

  /** Called when the puzzle has changed. */
  onChange: () => void = () => undefined;
  onSave: () => void = () => undefined;

  constructor(id: string, board: StoredBoard, view: View) {
    this.id = id;
    this.board = board;
    this.view = view;
  }

  /** If another tab has changed the board meanwhile, this one goes on as a copy. */
  save(): void {
    const stored = loadBoard(this.id);
    if (stored && stored.changed !== this.board.changed) this.id = newId();
    this.board.changed = Date.now();
    saveBoard(this.id, this.board);
    this.onSave();
  }

  /** Runs a task once those before it have ended, so that quick taps each see the last one's result. */
  inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  /** An edit that takes more with it than was asked waits for the user to agree. */
  edit(edit: Edit): Promise<void> {
    const isOfTheTitle = edit.do === "set" && "title" in edit.setting;
    return this.inTurn(async () => {
      const { losses, ...view } = await quickWorker.ask("edit", { puzzle: this.board.text, edit });
      const isAgreed = losses.length === 0 || (await agreesToLose(losses));
      if (!isAgreed) return;
      this.#outdateTyped();
      const { answer, played } = this.board;
      this.#change(view, isOfTheTitle ? played : []);
      if (!isOfTheTitle || !answer) return;
      this.board.answer = answer;
      this.save();
    });
  }

  /** Keeps what stands in the text view. */
  keepTyped(text: string): void {
    this.board.typed = text;
    delete this.board.isTypedOutdated;
    this.save();
  }

  #outdateTyped(): void {
    if (this.board.typed !== undefined) this.board.isTypedOutdated = true;
  }

  /** Takes over what was typed. If that is no puzzle, it is kept all the same, beside the last one that was. */
  retype(text: string): Promise<void> {
    this.keepTyped(text);
    return this.inTurn(async () => {
      const view = await quickWorker.ask("view", { puzzle: text });
      if (this.board.typed === text) delete this.board.typed;
      this.#change(view, []);
      this.save();
    });
  }

  undo(): Promise<void> {
    return this.#travel(this.board.undo, this.board.redo);
  }

  redo(): Promise<void> {
    return this.#travel(this.board.redo, this.board.undo);
  }

  #travel(from: Work[], to: Work[]): Promise<void> {
    return this.inTurn(async () => {
      const work = from.at(-1);
      if (!work) return;
      const view = await quickWorker.ask("view", { puzzle: work.text });
      this.#outdateTyped();
      from.pop();
      to.push({ text: this.board.text, played: this.board.played });
      this.#become(view, work);
    });
  }

  #change(view: View, keptMoves: Played): void {
    const { undo, redo, text, played } = this.board;
    if (view.text === text) return;
    undo.push({ text, played });
    redo.length = 0;
    const size = (): number => undo.reduce((sum, work) => sum + work.text.length, 0);
    while (undo.length > MOST_UNDONE || (undo.length > 1 && size() > MOST_UNDO_TEXT)) undo.shift();
    this.#become(view, { text: view.text, played: keptMoves });
  }

  /** The one place where the puzzle changes, and so where its answer and any search for one end. */
  #become(view: View, work: Work): void {
    cancelSearches();
    delete this.board.answer;
    Object.assign(this.board, work, { title: titleOf(view), rules: view.rules });
    this.view = view;
    this.save();
    this.onChange();
  }
}

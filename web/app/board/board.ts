// The one state of a board: a history of steps, of which one is the present. Every screen shows that
// step, every change goes through here, and each is kept at once.

import { batch, signal } from "@preact/signals";

import { agreesToLose } from "../edit/consent.tsx";
import type { Keeper } from "../keep/keeper.ts";
import type { Entry, KeptPicture, Tab, Typed, Work } from "../keep/records.ts";
import { freeNumber } from "../keep/entries.ts";
import { quickWorker } from "../library.ts";
import type { Edit, View } from "../protocol.ts";
import { Search } from "./search.ts";

export const titleOf = (view: View | undefined): string =>
  view ? (view.title ?? "Untitled board") : "Screenshot";

export const viewOf = async (text: string): Promise<View | undefined> =>
  text === "" ? undefined : quickWorker.ask("view", { puzzle: text });

/** Whether two puzzle files differ in no more than their layout, their title and their notes. */
async function playTheSame(...texts: [string, string]): Promise<boolean> {
  const essence = async (puzzle: string): Promise<string> => {
    const file = JSON.parse(await quickWorker.ask("save", { puzzle, format: "json" })) as object;
    return JSON.stringify({ ...file, title: undefined, notes: undefined });
  };
  return !texts.includes("") && (await essence(texts[0])) === (await essence(texts[1]));
}

let hasAskedToPersist = false;

/** Otherwise a browser may clear the boards when it is short of room. Some ask the user, so it waits for work. */
function askToPersist(): void {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => undefined);
  hasAskedToPersist = true;
}

interface Shown {
  view: View | undefined;
}

export class Board {
  readonly search = new Search(this);
  readonly #keeper: Keeper;
  readonly #view;
  #queue: Promise<unknown> = Promise.resolve();
  /** The step that the last change of the title made, which the next one replaces. */
  #retitled: number | undefined;

  constructor(keeper: Keeper, view: View | undefined) {
    this.#keeper = keeper;
    this.#view = signal(view);
  }

  get entry(): Entry {
    return this.#keeper.board.value.entry;
  }

  get work(): Work {
    return this.entry.work;
  }

  /** Of the present step's puzzle. */
  get view(): View | undefined {
    return this.#view.value;
  }

  get picture(): KeptPicture | undefined {
    return this.#keeper.board.value.picture;
  }

  get canUndo(): boolean {
    return this.entry.position > 0;
  }

  get canRedo(): boolean {
    return this.entry.position < this.entry.length - 1;
  }

  get #steps(): Work[] {
    return this.#keeper.board.value.steps;
  }

  /** Runs a task once those before it have ended, so that quick taps each see the last one's result. */
  inTurn<Result>(task: () => Result | Promise<Result>): Promise<Result> {
    const result = this.#queue.then(task);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  /** Changes the present step. It is for progress, which Undo does not take back. */
  amend(change: Partial<Work>, { view }: Shown = this): void {
    const { position } = this.entry;
    const steps = [...this.#steps];
    steps[position] = { ...this.work, ...change };
    this.#become(steps, position, view);
  }

  /** Adds a step, which Undo takes back. */
  commit(change: Partial<Work>, { view }: Shown = this): void {
    const earlier = this.#steps.slice(0, this.entry.position + 1);
    this.#retitled = undefined;
    this.#become([...earlier, { ...this.work, ...change }], earlier.length, view);
  }

  /** Adds a step with another puzzle, for which there is no answer and no game yet. */
  commitPuzzle(view: View | undefined, change: Partial<Work> = {}): void {
    const text = view?.text ?? "";
    if (text === this.work.text) return this.commit(change, { view });
    this.search.abandon();
    this.commit({ text, played: [], isWon: false, answer: undefined, ...change }, { view });
  }

  showTab(tab: Tab): Promise<void> {
    return this.inTurn(() => {
      if (tab !== this.work.tab) this.amend({ tab, isBeingEntered: false });
    });
  }

  /**
   * An edit that takes more with it than was asked waits for the user to agree. One that depends on how
   * the board stands when its turn comes is given as a function.
   */
  edit(wanted: Edit | ((view: View) => Edit | Promise<Edit>)): Promise<void> {
    return this.inTurn(async () => {
      if (!this.view) return;
      const edit = typeof wanted === "function" ? await wanted(this.view) : wanted;
      const { losses, ...view } = await quickWorker.ask("edit", { puzzle: this.work.text, edit });
      if (view.text === this.work.text) return;
      if (losses.length > 0 && !(await agreesToLose(losses))) return;
      this.#outdateTyped();
      if (edit.do === "set" && "title" in edit.setting) this.#retitle(view);
      else this.commitPuzzle(view);
    });
  }

  #retitle(view: View): void {
    if (this.#retitled === this.entry.position) this.amend({ text: view.text }, { view });
    else this.commit({ text: view.text }, { view });
    this.#retitled = this.entry.position;
  }

  /** Keeps what stands in the text view. */
  keepTyped(typed: Typed | undefined): void {
    this.#save(this.#steps, { typed });
  }

  #outdateTyped(): void {
    const { typed } = this.entry;
    if (typed) this.keepTyped({ ...typed, isOutdated: true });
  }

  /** Takes over what was typed. If that is no puzzle, it is kept all the same, beside the last one that was. */
  retype(text: string): Promise<void> {
    this.keepTyped({ text, isOutdated: false });
    return this.inTurn(async () => {
      const view = await quickWorker.ask("view", { puzzle: text });
      if (this.entry.typed?.text === text) this.keepTyped(undefined);
      if (text === this.work.text) return;
      if (await playTheSame(text, this.work.text)) this.commit({ text }, { view });
      else this.commitPuzzle(view);
    });
  }

  undo(): Promise<void> {
    return this.#travel(-1);
  }

  redo(): Promise<void> {
    return this.#travel(1);
  }

  #travel(way: number): Promise<void> {
    return this.inTurn(async () => {
      const position = this.entry.position + way;
      const work: Work | undefined = this.#steps[position];
      if (!work) return;
      const view = work.text === this.work.text ? this.view : await viewOf(work.text);
      const steps = [...this.#steps];
      if (work.text !== this.work.text && (await playTheSame(work.text, this.work.text))) {
        const { played, isWon, answer } = this.work;
        steps[position] = { ...work, played, isWon, answer };
      } else {
        this.search.abandon();
      }
      this.#outdateTyped();
      this.#retitled = undefined;
      this.#become(steps, position, view);
    });
  }

  #become(steps: Work[], position: number, view: View | undefined): void {
    const title = titleOf(view);
    const { id, number } = this.entry;
    batch(() => {
      this.#view.value = view;
      this.#save(steps, {
        title,
        number: title === this.entry.title ? number : freeNumber(title, id),
        rules: view?.rules ?? "",
        work: steps[position],
        position,
        length: steps.length,
      });
    });
  }

  #save(steps: Work[], change: Partial<Entry>): void {
    const changed = Math.max(Date.now(), this.entry.changed + 1);
    void this.#keeper.keep({
      entry: { ...this.entry, ...change, changed },
      steps,
      picture: this.picture,
    });
    askToPersist();
  }
}

// Whatever a user pastes, drops or picks. The library says what it is.

import { button, element } from "../../../src/render/player/dom.js";
import { puzzleIn } from "../keep/link.ts";
import { loadPasted, savePasted } from "../keep/store.ts";
import { quickWorker } from "../library.ts";
import type { Exhibit, Read } from "../protocol.ts";
import { goTo, openPuzzle } from "../routes.ts";
import { takePicture } from "../scan/picture.ts";
import { attempt, note } from "../ui/notices.ts";
import { field, openDialog, primary, row, stepper, TextBox } from "../ui/widgets.ts";

/** In bytes. The program reads larger files, since it need not hold them. */
const LARGEST_FILE = 100_000_000;

const LINK = /^\s*(?:[a-z]+:\S*)?(#p\d+\.\S*)\s*$/;

async function readPicture(file: Blob): Promise<void> {
  note("Reading the picture…");
  const { id } = await takePicture(file);
  goTo({ id, mode: "confirm" });
}

/** Phones have no paste outside a text field, and some give a text field no pictures. */
async function pastePicture(): Promise<void> {
  const items = await navigator.clipboard.read().catch(() => {
    throw new Error("The browser did not give Turnwise the clipboard. Use “Read a screenshot”.");
  });
  for (const item of items) {
    const type = item.types.find(isPicture);
    if (type) return readPicture(await item.getType(type));
  }
  throw new Error("There is no picture on the clipboard.");
}

const isPicture = (type: string): boolean => type.startsWith("image/");

export class Intake {
  readonly #box = new TextBox("A puzzle as text");
  readonly #readAs = element("select", { name: "Read as" });
  readonly #picker = element("input", { type: "file", hidden: true });
  /** One for each option of `#readAs`. */
  #readings: Read[] = [];

  readonly element = element(
    "div",
    { className: "row intake" },
    primary("Read a screenshot", () => this.#pick("image/*")),
    button("Paste a puzzle", () => this.#openBox()),
    button("Open a file", () => this.#pick("")),
    this.#picker,
  );

  constructor() {
    const { input } = this.#box;
    input.placeholder =
      "A puzzle file, a game ID, a saved game, a scramble, contest input, a link, or just a grid";
    input.value = loadPasted();
    input.oninput = () => savePasted(input.value);
    this.#picker.onchange = () => {
      this.#takeFiles(this.#picker.files);
      this.#picker.value = "";
    };
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => this.#take(event, event.dataTransfer));
    addEventListener("paste", (event) => this.#take(event, event.clipboardData));
  }

  offer(formats: string[], examples: Exhibit[]): void {
    const group = (label: string, names: string[]): HTMLElement =>
      element("optgroup", { label }, ...names.map((name) => element("option", {}, name)));
    this.#readings = [
      {},
      ...examples.map(({ text }) => ({ like: text })),
      ...formats.map((format) => ({ format })),
    ];
    this.#readAs.replaceChildren(
      element("option", {}, "Whatever it looks like"),
      group(
        "Just the grid of",
        examples.map(({ title }) => title),
      ),
      group("The format", formats),
    );
  }

  #pick(accept: string): void {
    this.#picker.accept = accept;
    this.#picker.click();
  }

  #take(event: Event, data: DataTransfer | null): void {
    const isTyping = event.target instanceof Element && event.target.matches("input, textarea");
    const text = data?.getData("text/plain") ?? "";
    if (data?.files.length) {
      this.#takeFiles(data.files);
    } else if (!isTyping && text.trim() !== "") {
      this.#box.input.value = text;
      if (!this.#box.element.isConnected) this.#readAs.selectedIndex = 0;
      savePasted(text);
      this.#readText();
    } else {
      return;
    }
    event.preventDefault();
  }

  #takeFiles(files: FileList | null): void {
    const file = files?.item(0);
    if (file) attempt(isPicture(file.type) ? readPicture(file) : this.#readFile(file));
  }

  async #readFile(file: File): Promise<void> {
    if (file.size > LARGEST_FILE) {
      throw new Error(
        `${file.name} is over ${LARGEST_FILE / 1e6} MB. The command-line program reads files of any size.`,
      );
    }
    const bytes = new Uint8Array(await file.arrayBuffer());
    const extension = /\.(\w+)$/.exec(file.name)?.[1]?.toLowerCase() ?? "";
    const readAs = this.#readAs.cloneNode(true) as HTMLSelectElement;
    const readAgain = (): Promise<void> =>
      this.#read(bytes, { ...this.#readingOf(readAs), extension });
    try {
      await this.#read(bytes, { extension });
    } catch (error) {
      const problem = new TextBox(file.name);
      problem.input.hidden = true;
      const retry = (): void =>
        void readAgain().catch((again: unknown) => problem.showProblem(again, false));
      openDialog(
        `Cannot read ${file.name}`,
        problem.element,
        field("Read as", readAs),
        row(primary("Try again", retry)),
      );
      problem.showProblem(error, false);
    }
  }

  #readingOf(readAs: HTMLSelectElement): Read {
    return this.#readings[readAs.selectedIndex] ?? {};
  }

  #openBox(): void {
    if (this.#box.element.isConnected) return;
    this.#box.clearProblem();
    const actions = row(
      button("Paste a picture", () => attempt(pastePicture())),
      primary("Open", () => this.#readText()),
    );
    openDialog("Paste a puzzle", this.#box.element, field("Read as", this.#readAs), actions);
    this.#box.input.focus();
    // What was left unfinished is still there, and a paste is to replace it.
    this.#box.input.select();
  }

  #emptyBox(): void {
    this.#box.input.value = "";
    this.#readAs.selectedIndex = 0;
    savePasted("");
  }

  #readText(): void {
    const text = this.#box.input.value;
    const fragment = LINK.exec(text)?.[1];
    const emptyBox = (): void => this.#emptyBox();
    const opening = fragment
      ? puzzleIn(fragment).then((puzzle) => openPuzzle(puzzle, "play").then(emptyBox))
      : this.#read(new TextEncoder().encode(text), this.#readingOf(this.#readAs), emptyBox);
    const showProblem = (error: unknown): void => {
      this.#openBox();
      this.#box.showProblem(error, true);
    };
    opening.catch(showProblem);
  }

  /** Among several cases the user may pick none, and then `onOpened` is not called. */
  async #read(bytes: Uint8Array, reading: Read, onOpened?: () => void): Promise<void> {
    const { count, descriptions, text, warnings } = await quickWorker.ask("read", reading, {
      bytes,
    });
    if (count === 1 || reading.case !== undefined) {
      await openPuzzle(text, "edit");
      onOpened?.();
      if (warnings.length > 0) note(warnings.join("\n"));
      return;
    }
    let wanted = 1;
    const open = (number: number): void =>
      attempt(this.#read(bytes, { ...reading, case: number }, onOpened));
    const entry = (words: string, index: number): HTMLElement =>
      element(
        "li",
        {},
        element(
          "button",
          { className: "entry", onclick: () => open(index + 1) },
          element("strong", {}, `Case ${index + 1}`),
          element("span", {}, words),
        ),
      );
    const byNumber = row(
      stepper("Case", wanted, [1, count], (number) => {
        wanted = number;
      }),
      primary("Open this case", () => open(wanted)),
    );
    const list = element("ul", { className: "cases" }, ...descriptions.map(entry));
    openDialog(
      `Pick one of ${count} cases`,
      ...(count > descriptions.length ? [byNumber] : []),
      list,
    );
  }
}

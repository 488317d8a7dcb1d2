// The first screen: the boards that were kept, a gallery to start from, and a way in for files.

import { button, element } from "../../../src/render/player/dom.js";
import { listBoards, removeBoard, saveBoard, type StoredBoard } from "../keep/store.ts";
import { quickWorker } from "../library.ts";
import type { Exhibit } from "../protocol.ts";
import { goTo, type ModeName, openPuzzle } from "../routes.ts";
import { attempt, dismissNotice, note } from "../ui/notices.ts";
import { thumbnail } from "../ui/pictures.ts";
import { counted, refill } from "../ui/widgets.ts";
import { Intake } from "./intake.ts";
import { licenceFooter } from "./licences.ts";

/** So many boards are listed until all are asked for. */
const FEW_BOARDS = 3;

function card({ title, summary, text, scene }: Exhibit): HTMLElement {
  const open = (): void => attempt(openPuzzle(text, "edit"));
  const words = [element("strong", {}, title), element("span", {}, summary)];
  return element(
    "li",
    {},
    element("button", { className: "card", onclick: open }, thumbnail(scene.board), ...words),
  );
}

function modeToResume({ answer, played }: StoredBoard): ModeName {
  if (answer) return "solve";
  return played.length > 0 ? "play" : "edit";
}

export class Start {
  readonly #boards = element("section", { className: "kept" });
  readonly #gallery = element("ul", { className: "gallery" }, element("li", {}, "Loading…"));
  readonly #intake = new Intake();
  #isLoaded = false;

  readonly element = element(
    "main",
    { className: "start", tabIndex: -1 },
    element("h1", {}, "Turnwise"),
    element(
      "p",
      { className: "lead" },
      "Stuck on a puzzle whose tiles only turn? Copy your board, or bring a screenshot of pipes or lights, and follow the shortest solution, proven. It all runs on this device.",
    ),
    this.#intake.element,
    this.#boards,
    element("section", {}, element("h2", {}, "Pick the game that looks like yours"), this.#gallery),
    licenceFooter(),
  );

  async show(): Promise<void> {
    document.title = "Turnwise";
    this.#listBoards(FEW_BOARDS);
    if (this.#isLoaded) return;
    const { examples, formats } = await quickWorker.ask("gallery", {});
    this.#gallery.replaceChildren(...examples.map(card));
    this.#intake.offer(formats, examples);
    this.#isLoaded = true;
  }

  #listBoards(most: number): void {
    const { boards, unreadable } = listBoards();
    this.#boards.hidden = boards.length + unreadable === 0;
    refill(
      this.#boards,
      element("h2", {}, "Your boards"),
      element(
        "ul",
        {},
        ...boards.slice(0, most).map(({ id, board }) => this.#entry(id, board, most)),
      ),
      boards.length > most && button(`Show all ${boards.length}`, () => this.#listBoards(Infinity)),
      unreadable > 0 &&
        element(
          "p",
          { className: "aside" },
          `${counted(unreadable, "board")} cannot be read, and may be from a newer Turnwise. Nothing was changed.`,
        ),
    );
  }

  #entry(id: string, board: StoredBoard, most: number): HTMLElement {
    const mode = modeToResume(board);
    const when = new Date(board.changed).toLocaleString(undefined, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const words = [
      element("strong", {}, board.title),
      element("span", {}, `${when} · ${board.rules}`),
    ];
    const restore = (): void => {
      saveBoard(id, board);
      dismissNotice();
      this.#listBoards(most);
    };
    const remove = (): void => {
      removeBoard(id);
      this.#listBoards(most);
      note("The board is removed.", button("Undo", restore));
    };
    const open = element(
      "button",
      { className: "entry", onclick: () => goTo({ id, mode }) },
      ...words,
    );
    return element(
      "li",
      {},
      open,
      button(`Remove ${board.title}`, remove, "M5 7h14M10 4h4M7 7l1 13h8l1-13"),
    );
  }
}

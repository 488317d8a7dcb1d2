// The screen of an open board: a bar, and below it the editor, the solution or the game.

import { button, element } from "../../src/render/player/dom.js";
import { Editor } from "./edit/editor.ts";
import { openSharing } from "./keep/share.ts";
import { isUnsaved, loadBoard } from "./keep/store.ts";
import { cancelSearches, quickWorker } from "./library.ts";
import { Play } from "./play/play.ts";
import {
  type BoardRoute,
  currentRoute,
  goTo,
  goToMode,
  type Mode,
  type ModeName,
} from "./routes.ts";
import { Session, titleOf } from "./session.ts";
import { Solution } from "./solution.ts";
import { attempt, note } from "./ui/notices.ts";
import { homeButton } from "./ui/widgets.ts";

const TAB_NAMES: [ModeName, string][] = [
  ["edit", "Edit"],
  ["solve", "Solve"],
  ["play", "Play"],
];

const UNSAVED =
  "Not kept: this browser's storage is full or off. Save a file before you close the page.";

export class Workspace {
  readonly #modes: Record<ModeName, Mode> = {
    edit: new Editor(),
    solve: new Solution(),
    play: new Play(),
  };
  readonly #tabs = TAB_NAMES.map(([mode, name]) => ({
    mode,
    tab: button(name, () => goToMode(mode)),
  }));
  readonly #main = element("main");
  readonly #unsaved = element("p", { className: "unsaved", role: "alert" });
  #session: Session | undefined;
  #mode: Mode | undefined;
  /** Counts the changes of route, so that one that was slow does not overtake a later one. */
  #visit = 0;

  readonly element = element(
    "div",
    { className: "workspace", tabIndex: -1 },
    this.#bar(),
    this.#main,
  );

  #bar(): HTMLElement {
    const home = homeButton(() => goTo(null));
    const share = (): void => {
      if (this.#session) attempt(openSharing(this.#session.view));
    };
    const tabs = element("div", { className: "tabs" }, ...this.#tabs.map(({ tab }) => tab));
    return element(
      "nav",
      { ariaLabel: "Board" },
      home,
      tabs,
      button("Share and save", share, "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7"),
      this.#unsaved,
    );
  }

  #onSave({ id }: Session): void {
    const route = currentRoute();
    if (route && route.id !== id) {
      history.replaceState({ ...route, id }, "");
      note("Another tab has changed this board, so this one goes on as a copy.");
    }
    const warning = isUnsaved(id) ? UNSAVED : "";
    if (this.#unsaved.textContent !== warning) this.#unsaved.textContent = warning;
  }

  async show(route: BoardRoute, display: () => void): Promise<void> {
    const visit = ++this.#visit;
    await this.#session?.inTurn(() => Promise.resolve());
    // Read anew each time, since another tab may have changed it.
    const board = loadBoard(route.id);
    if (!board) throw new Error("That board is no longer kept in this browser.");
    const known = this.#session?.view;
    const view =
      known?.text === board.text ? known : await quickWorker.ask("view", { puzzle: board.text });
    if (visit !== this.#visit) return;

    const session = new Session(route.id, board, view);
    session.onSave = () => {
      if (session === this.#session && this.#mode) this.#onSave(session);
    };
    this.#session = session;
    this.#onSave(session);
    this.#mode = this.#modes[route.mode];
    for (const { mode, tab } of this.#tabs) tab.ariaCurrent = mode === route.mode ? "page" : null;
    document.title = `${titleOf(view)} – Turnwise`;
    const hadFocus = this.#main.contains(document.activeElement);
    this.#main.replaceChildren(this.#mode.element);
    display();
    if (hadFocus) this.element.focus({ preventScroll: true });
    this.#mode.enter(session, route);
  }

  leave(): void {
    this.#visit++;
    this.#mode?.leave();
    this.#mode = undefined;
    cancelSearches();
  }
}

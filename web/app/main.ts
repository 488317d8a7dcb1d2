// The app: shows the screen that the history names, and opens links.

import "../../src/render/svg/board.css";
import "../../src/render/player/theme.css";
import "../../src/render/player/player.css";
import "./ui/widgets.css";
import "./start/start.css";
import "./workspace.css";
import "./scan/scan.css";

import { puzzleIn } from "./keep/link.ts";
import { hasUnsavedBoards } from "./keep/store.ts";
import { currentRoute, goTo, openPuzzle } from "./routes.ts";
import { Confirm } from "./scan/confirm.ts";
import { Start } from "./start/start.ts";
import { attempt, dismissNotice, noticeArea } from "./ui/notices.ts";
import { Workspace } from "./workspace.ts";

const start = new Start();
const workspace = new Workspace();
const confirm = new Confirm();
let shownScreen: HTMLElement | undefined;

function display(screen: HTMLElement): void {
  if (screen === shownScreen) return;
  const isFirst = shownScreen === undefined;
  shownScreen?.remove();
  shownScreen = screen;
  document.body.prepend(screen);
  scrollTo(0, 0);
  if (!isFirst) screen.focus({ preventScroll: true });
}

async function showRoute(): Promise<void> {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.close();
    // The browser's own event would come too late for what was typed to reach the next screen.
    dialog.dispatchEvent(new Event("close"));
  }
  dismissNotice();
  const route = currentRoute();
  const fragment = location.hash;
  workspace.leave();
  confirm.leave();
  try {
    if (fragment.length > 1) {
      const puzzle = await puzzleIn(fragment);
      await openPuzzle(puzzle, "play", { shouldReplace: true });
    } else if (route?.mode === "confirm") {
      await confirm.show(route.id, () => display(confirm.element));
    } else if (route) {
      await workspace.show(route, () => display(workspace.element));
    } else {
      display(start.element);
      await start.show();
    }
  } catch (error) {
    if (route || fragment.length > 1) goTo(null, true);
    throw error;
  }
}

document.body.append(noticeArea);
addEventListener("beforeunload", (event) => {
  if (hasUnsavedBoards()) event.preventDefault();
});
addEventListener("popstate", () => attempt(showRoute()));
attempt(showRoute());

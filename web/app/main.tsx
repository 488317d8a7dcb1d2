// The app: brings the boards up to date, and then shows the screen that the history names.

import "../../src/render/svg/board.css";
import "../../src/render/player/theme.css";
import "../../src/render/player/player.css";
import "./ui/widgets.css";
import "./start/start.css";
import "./workspace.css";
import "./scan/scan.css";

import { signal, untracked } from "@preact/signals";
import { type JSX, render } from "preact";

import type { Board } from "./board/board.ts";
import { loadBoard, openPuzzle } from "./board/opening.ts";
import { guardAgainstClosing, takeUpUnwritten } from "./keep/last-moment.ts";
import { puzzleIn } from "./keep/link.ts";
import { refreshShelf } from "./keep/shelf.ts";
import { Unkept } from "./keep/unkept.tsx";
import { migrateVersion1 } from "./keep/version-1.ts";
import { followHistory, goTo, type Route, route } from "./routes.ts";
import { loadGames } from "./start/games.ts";
import { takeWhatIsDropped } from "./start/intake.ts";
import { Start } from "./start/start.tsx";
import { closeAllDialogs, closeTopDialog, Dialogs } from "./ui/dialogs.tsx";
import { ignoreStrayTaps } from "./ui/double-tap.ts";
import { attempt, complain, dismissNotice } from "./ui/notices.tsx";
import { Workspace } from "./workspace.tsx";

const screen = signal<Board | "start" | undefined>(undefined);

async function show(wanted: Route): Promise<void> {
  closeAllDialogs();
  dismissNotice();
  const left = screen.peek();
  if (typeof left === "object") await left.inTurn(() => left.search.abandon());
  try {
    if (wanted.link) return await openPuzzle(await puzzleIn(wanted.link), "play");
    await refreshShelf();
    const next = wanted.id === undefined ? "start" : await loadBoard(wanted.id);
    if (wanted === route.peek()) screen.value = next;
  } catch (error) {
    goTo(undefined, true);
    complain(error);
  }
}

function App(): JSX.Element {
  const shown = screen.value;
  return (
    <>
      <Unkept />
      {shown === "start" && <Start />}
      {typeof shown === "object" && <Workspace key={shown} board={shown} />}
      <Dialogs />
    </>
  );
}

async function start(): Promise<void> {
  render(
    <App />,
    document.body.appendChild(Object.assign(document.createElement("div"), { id: "app" })),
  );
  ignoreStrayTaps();
  guardAgainstClosing();
  const loading = loadGames().catch(complain);
  await refreshShelf();
  await takeUpUnwritten().then(migrateVersion1).catch(complain);
  await loading;
  followHistory(closeTopDialog);
  takeWhatIsDropped();
  route.subscribe((wanted) => untracked(() => attempt(show(wanted))));
}

attempt(start());

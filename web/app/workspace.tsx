// The screen of an open board: a bar, and below it the tab that the board is on.

import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";

import type { Board } from "./board/board.ts";
import { Editor } from "./edit/editor.tsx";
import { nameOf, type Tab } from "./keep/records.ts";
import { openSharing } from "./keep/share.tsx";
import { Play } from "./play/play.tsx";
import { goTo } from "./routes.ts";
import { Confirm } from "./scan/confirm.tsx";
import { Solution } from "./solve/solution.tsx";
import { attempt, dismissNotice } from "./ui/notices.tsx";
import { IconButton } from "./ui/widgets.tsx";

const TAB_NAMES: Record<Tab, string> = {
  picture: "Picture",
  edit: "Edit",
  solve: "Solve",
  play: "Play",
};

export function Workspace({ board }: { board: Board }): JSX.Element {
  const { work } = board;
  const view = work.reading?.awaitsGoal ? undefined : board.view;
  const tabs: Tab[] = board.picture
    ? ["picture", "edit", "solve", "play"]
    : ["edit", "solve", "play"];
  const wanted = tabs.includes(work.tab) ? work.tab : "edit";
  const shown = view ? wanted : "picture";
  const name = nameOf(board.entry);

  const screen = useRef<HTMLDivElement>(null);
  useEffect(() => {
    document.title = `${name} – Turnwise`;
  }, [name]);
  useEffect(() => {
    // The control that led here is gone, and with it the focus.
    if (document.activeElement === document.body) screen.current?.focus({ preventScroll: true });
  }, [shown]);

  const choose = (tab: Tab): void => {
    dismissNotice();
    attempt(board.showTab(tab));
  };
  return (
    <div class="workspace" tabIndex={-1} ref={screen}>
      <nav aria-label="Board">
        <IconButton name="All boards" icon="boards" onClick={() => goTo()} />
        <div class="tabs">
          {tabs.map((tab) => (
            <button
              key={tab}
              aria-current={tab === shown && "page"}
              disabled={!view && tab !== "picture"}
              onClick={() => choose(tab)}
            >
              {TAB_NAMES[tab]}
            </button>
          ))}
        </div>
        <IconButton
          name="Share and save"
          icon="share"
          isOff={!view}
          onClick={() => view && attempt(openSharing(view))}
        />
      </nav>
      <main>
        {shown === "picture" && <Confirm board={board} />}
        {view && shown === "edit" && <Editor board={board} view={view} />}
        {view && shown === "solve" && <Solution board={board} view={view} />}
        {view && shown === "play" && <Play board={board} view={view} />}
      </main>
    </div>
  );
}

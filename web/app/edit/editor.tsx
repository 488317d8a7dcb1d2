// Editing on the board, with the par and the number of solutions kept up to date.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { Board as Places } from "../../../src/render/player/scene.js";
import type { Mark } from "../../../src/render/player/tiles.js";
import { bestOf, parOf } from "../board/answers.ts";
import type { Board } from "../board/board.ts";
import { HistoryButtons } from "../board/history-buttons.tsx";
import { useSurvey } from "../board/survey.ts";
import { nameOf } from "../keep/records.ts";
import { askForHint } from "../play/play.tsx";
import type { Edit, View } from "../protocol.ts";
import { useBoardView, useKeys, useMarks } from "../ui/hooks.ts";
import { attempt, dismissNotice } from "../ui/notices.tsx";
import { Chip, Mount, Notes } from "../ui/widgets.tsx";
import { counted } from "../ui/words.ts";
import { openSettings } from "./settings.tsx";
import { fillTool, type Tool, toolFor } from "./tools.tsx";
import { LINKS, useWiring } from "./wiring.tsx";

function Summary({ board, view }: { board: Board; view: View }): JSX.Element {
  const survey = useSurvey(view);
  const { status, length } = parOf(board.work.answer, survey);
  const isEmpty = length === 0 || view.form.awaitsPipes;
  const words = (): string => {
    if (isEmpty) return "Nothing to solve yet";
    if (status === "unsolvable") return "No solution as it stands";
    if (length === null) return survey ? "Too hard for a quick look" : "…";
    const par = status === "optimal" ? `Par ${length}` : `Par at most ${length}`;
    const { solutions = 0, solutions_exact: isExact } = survey ?? {};
    if (isExact) {
      return `${par} · ${solutions === 1 ? "unique solution" : counted(solutions, "solution")}`;
    }
    return solutions > 1 ? `${par} · at least ${solutions} solutions` : par;
  };
  return (
    <p class={`summary ${isEmpty ? "" : status}`} role="status">
      {words()}
    </p>
  );
}

/** The tiles that the answer suspects, and over them what the tool marks. */
function marksOf(board: Board, view: View, tool: Tool): Map<number, Mark> {
  const places = new Places(view.scene.board);
  const marks = new Map<number, Mark>();
  for (const tile of bestOf(board.work.answer).wrong) {
    marks.set(places.placeOf(tile), { kind: "wrong" });
  }
  places.markups.forEach((markup, place) => {
    if (markup === null && tool.worksOnHoles) marks.set(place, { kind: "hole" });
  });
  return new Map([...marks, ...(tool.marks ?? [])]);
}

/** Trying moves in the game changes it, so its links are entered before what it shows. */
function firstTool({ work }: Board, { form }: View): string | undefined {
  const hasLinks = form.tools.some(({ kind, isMain }) => kind === "wiring" && isMain);
  return work.isBeingEntered && hasLinks ? LINKS : undefined;
}

/** An empty board leads through each main tool, so that no part of the sample's game is taken on trust. */
function nextTool({ work }: Board, main: Tool[], tool: Tool): Tool | undefined {
  const others = main.filter(({ name }) => name !== LINKS);
  if (tool.name === LINKS) return others.at(0);
  return work.isBeingEntered && others.includes(tool)
    ? others.at(others.indexOf(tool) + 1)
    : undefined;
}

export function Editor({ board, view }: { board: Board; view: View }): JSX.Element {
  const { boardView, cursor } = useBoardView();
  const [toolName, setToolName] = useState(() => firstTool(board, view));
  const [showsAllTools, setShowsAllTools] = useState(false);
  const apply = (edit: Edit): void => {
    dismissNotice();
    attempt(board.edit(edit));
  };
  const editing = { view, cursor, apply };
  const wiring = useWiring(board, editing, toolName === LINKS);
  const tools = view.form.tools.map((offer) => ({
    ...toolFor(offer, editing, wiring),
    isMain: offer.isMain,
  }));
  if (view.scene.board.layout.looks.length > 0) tools.push({ ...fillTool(editing), isMain: false });
  const tool = tools.find(({ name }) => name === toolName) ?? tools[0];
  const shownTools = tools.filter((each) => showsAllTools || each.isMain || each === tool);
  const next = nextTool(
    board,
    tools.filter(({ isMain }) => isMain),
    tool,
  );
  const goOnTo = ({ name }: Tool): void => {
    setToolName(name);
    cursor.goToFirstTile();
  };

  const shownBoard = (tool.layer === "goal" ? view.scene.goal : undefined) ?? view.scene.board;
  const cells = tool.isFine ? view.form.cells : 1;
  useLayoutEffect(() => {
    boardView.show(shownBoard);
    cursor.fit(cells);
  }, [shownBoard, cells]);
  useLayoutEffect(() => {
    const suspect = bestOf(board.work.answer).wrong.at(0);
    if (suspect) cursor.goTo(suspect);
    else cursor.goToFirstTile();
  }, []);
  useMarks(boardView, cursor, marksOf(board, view, tool), () => cursor.mark);
  cursor.onTap = (tap) => {
    boardView.scroller.focus({ preventScroll: true });
    if (cursor.isOnTile || tool.worksOnHoles) tool.tap(tap);
  };

  const keys = useRef<HTMLDivElement>(null);
  useKeys(({ key, ctrlKey, metaKey }) => {
    const typingKeys = [...(keys.current?.querySelectorAll<HTMLElement>(".key") ?? [])];
    const named = (name: string): HTMLElement | undefined =>
      typingKeys.find(({ textContent }) => textContent === name);
    const meant = ctrlKey || metaKey ? undefined : (named(key) ?? named(key.toUpperCase()));
    meant?.click();
    return meant !== undefined;
  });

  return (
    <div
      class={`player editor ${tool.isFine ? "fine" : ""} ${view.form.hasStops ? "sliders" : ""}`}
    >
      <div class="heading" tabIndex={0}>
        <div class="title-row">
          <div>
            <h1>{nameOf(board.entry)}</h1>
            <Summary board={board} view={view} />
          </div>
          <HistoryButtons board={board} />
        </div>
        <Notes notes={view.notes} />
        {view.warnings.map((warning) => (
          <p key={warning} class="aside">
            {warning}
          </p>
        ))}
      </div>
      <div class="stage">
        <div class="tools">
          <div class="tool-names" role="group" aria-label="Tools">
            {shownTools.map(({ name }) => (
              <Chip key={name} isChosen={name === tool.name} onClick={() => setToolName(name)}>
                {name}
              </Chip>
            ))}
            {shownTools.length < tools.length && (
              <button onClick={() => setShowsAllTools(true)}>More</button>
            )}
          </div>
          <Mount nodes={boardView.zoomButtons} />
        </div>
        <Mount nodes={[boardView.element]} />
      </div>
      <div class="dock">
        <p class="aside advice">{tool.advice}</p>
        <div class="keys" key={tool.name} ref={keys}>
          {tool.keys}
        </div>
        <div class="row actions">
          <button onClick={() => openSettings(board)}>Size and rules</button>
          <button onClick={() => attempt(askForHint(board))}>Hint</button>
          {next ? (
            <button class="primary" onClick={() => goOnTo(next)}>
              Next: {next.name.toLowerCase()}
            </button>
          ) : (
            <button class="primary" onClick={() => attempt(board.showTab("solve"))}>
              Solve it
            </button>
          )}
        </div>
      </div>
    </div>
  );
}

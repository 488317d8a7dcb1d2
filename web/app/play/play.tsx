// Playing by hand, against the par.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";

import type { BoardView } from "../../../src/render/player/board-view.js";
import { GoalSwitch } from "../../../src/render/player/goal-switch.js";
import { Board as Places } from "../../../src/render/player/scene.js";
import type { Mark } from "../../../src/render/player/tiles.js";
import type { Board } from "../board/board.ts";
import { movesText, nameOf } from "../keep/records.ts";
import { adviser, quickWorker } from "../library.ts";
import type { Standing, Tile, View } from "../protocol.ts";
import { nameOfTile } from "../ui/cursor.ts";
import { shortcutOf, useBoardView, useKeys, useMarks, useReply } from "../ui/hooks.ts";
import { attempt, dismissNotice, note } from "../ui/notices.tsx";
import { Chip, Mount, Notes } from "../ui/widgets.tsx";
import { type Advice, Game } from "./game.ts";
import { openNewLevel } from "./new-level.tsx";
import { Status } from "./status.tsx";

const TURN_MS = 180;

/** The boards whose game is to begin with a hint. */
const wantingHints = new WeakSet<Board>();

export function askForHint(board: Board): Promise<void> {
  wantingHints.add(board);
  return board.showTab("play");
}

function marksOf(places: Places, advice: Advice | undefined): Map<number, Mark> {
  const marks = new Map<number, Mark>();
  const mark = (tiles: Tile[] | undefined, kind: string): void => {
    for (const tile of tiles ?? []) marks.set(places.placeOf(tile), { kind });
  };
  mark(advice?.hint?.reached, "reached");
  mark(advice?.impasse ? advice.impasse.suspects : advice?.hint?.blamed, "wrong");
  const { chosen, sign, count = 0 } = advice?.hint?.press ?? {};
  if (typeof chosen === "number") {
    marks.set(chosen, { kind: "next", badge: `${sign}${Math.abs(count)}` });
  }
  return marks;
}

/** Turns the tiles on show from the last standing to this one. */
function useTurns(boardView: BoardView, places: Places, standing: Standing | undefined): void {
  const shown = useMemo(() => ({ turns: new Map<number, number>(), milliseconds: 0 }), [places]);
  useLayoutEffect(() => {
    if (!standing) return;
    const turns = new Map(standing.turned.map(([tile, steps]) => [places.placeOf(tile), steps]));
    const changeAt = (place: number): [number, number] => [
      place,
      (turns.get(place) ?? 0) - (shown.turns.get(place) ?? 0),
    ];
    const changes = [...new Set([...turns.keys(), ...shown.turns.keys()])].map(changeAt);
    boardView.turn([changes.filter(([, steps]) => steps !== 0)], shown.milliseconds);
    Object.assign(shown, { turns, milliseconds: TURN_MS });
    boardView.setSolved(standing.isSolved, standing.route);
  }, [standing]);
}

export function Play({ board, view }: { board: Board; view: View }): JSX.Element {
  const { boardView, cursor } = useBoardView();
  const goal = useMemo(() => new GoalSwitch(boardView), []);
  const game = useMemo(() => new Game(board, view), [view]);
  const places = useMemo(() => new Places(view.scene.board), [view]);
  const { played } = board.work;
  const act = (task: () => Promise<void>): void => {
    dismissNotice();
    goal.set(false);
    attempt(task());
  };

  useLayoutEffect(() => {
    boardView.onPress = (name, way) => act(() => game.tap(name, name, way));
    cursor.onTap = ({ isReversed }) => {
      if (!cursor.isOnTile || view.form.moveNames.length > 0) return;
      act(() => game.tap(cursor.place, nameOfTile(cursor.tile), isReversed ? -1 : 1));
    };
    goal.offer(view.scene.goal);
    boardView.show(view.scene.board);
    cursor.goToFirstTile();
    // No tile is singled out until the player chooses one.
    boardView.follow(undefined);
    if (wantingHints.delete(board)) attempt(game.hint());
    return () => adviser.cancel();
  }, [view]);

  const standing = useReply(
    () => quickWorker.ask("play", { puzzle: view.text, moves: movesText(played) }),
    [view, played],
    true,
  );
  useTurns(boardView, places, standing);
  useLayoutEffect(() => attempt(game.lookForImpasse()), [played]);

  const press = game.advice?.hint?.press;
  useMarks(boardView, cursor, marksOf(places, game.advice), () => ({ kind: "focus" }));
  useLayoutEffect(() => {
    const { chosen, sign, count = 0 } = press ?? {};
    boardView.ring(
      typeof chosen === "string" ? { name: chosen, badge: `${sign}${Math.abs(count)}` } : undefined,
    );
    if (typeof chosen === "number") boardView.follow(chosen);
  }, [press]);

  const undo = (): void => act(() => game.takeBack(1));
  useKeys((event) => {
    if (shortcutOf(event) === "undo") undo();
    return shortcutOf(event) === "undo";
  });
  const restart = (): void => {
    if (played.length === 0) return;
    act(() => game.restart());
    note("Back at the start.", ["Bring my moves back", () => attempt(board.undo())]);
  };
  const showSolution = (): void => {
    const show = (): void => attempt(board.showTab("solve"));
    // A player who follows it on the real game has to know where it begins.
    if (played.length === 0) show();
    else note("The solution begins at the start. Hint goes on from here.", ["Show it", show]);
  };

  const [forwards, backwards] = view.scene.board.layout.controls.ways ?? [];
  return (
    <div class="player">
      <div class="heading" tabIndex={0}>
        <h1>{nameOf(board.entry)}</h1>
        <Notes notes={view.notes} />
      </div>
      <div class="stage">
        <div class="tools">
          <button class="first" onClick={() => openNewLevel(view)}>
            New level
          </button>
          <Mount nodes={[goal.button, ...boardView.zoomButtons, ...goal.view.zoomButtons]} />
        </div>
        <Mount nodes={[boardView.element, goal.view.element]} />
      </div>
      <div class="dock">
        <Status board={board} view={view} game={game} standing={standing} />
        {forwards && (
          <div class="keys ways">
            <Chip isChosen={game.way.value < 0} onClick={() => (game.way.value = -1)}>
              {backwards}
            </Chip>
            <Chip isChosen={game.way.value > 0} onClick={() => (game.way.value = 1)}>
              {forwards}
            </Chip>
          </div>
        )}
        <div class="row actions">
          <button aria-disabled={played.length === 0} onClick={undo}>
            Undo
          </button>
          <button aria-disabled={played.length === 0} onClick={restart}>
            Restart
          </button>
          <button class="primary" onClick={() => act(() => game.hint())}>
            Hint
          </button>
          <button onClick={showSolution}>Solution</button>
        </div>
      </div>
    </div>
  );
}

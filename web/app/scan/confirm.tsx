// The tab on which a person compares what was read with their picture, and puts it right.

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";

import type { Mark } from "../../../src/render/player/tiles.js";
import type { Board } from "../board/board.ts";
import { HistoryButtons } from "../board/history-buttons.tsx";
import { useSurvey } from "../board/survey.ts";
import { PieceKeys } from "../edit/keys.tsx";
import type { Tile, View } from "../protocol.ts";
import { games } from "../start/games.ts";
import type { Cursor } from "../ui/cursor.ts";
import { Choice, Stepper, Toggle } from "../ui/fields.tsx";
import { useBoardView, useMarks, useReply } from "../ui/hooks.ts";
import { attempt } from "../ui/notices.tsx";
import { Chip, Mount } from "../ui/widgets.tsx";
import { counted } from "../ui/words.ts";
import { SIDE_RANGE } from "./box.ts";
import { FrameBox } from "./frame-box.ts";
import { GoalQuestion } from "./goal-question.tsx";
import { guessOverPicture } from "./overlay.ts";
import { pictureOf } from "./picture.ts";
import { hasPipes, PictureReader } from "./reader.ts";

const ADVICE = {
  pipes: "Where the dashes differ from the pipe below, tap the tile and pick its piece.",
  lights: "A yellow dot is a tile that has to change. Tap one that is wrong.",
  box: "Drag the box onto the board, and it snaps to the tiles. That reads them all anew.",
  unsolvablePipes:
    "Unsolvable as read. Check the tiles and the Box, or try Wraps, Walls or another game.",
  unsolvableLights: "Unsolvable as read. Check the lights, the Box and the look to end with.",
  edited: "The board has been changed, and no longer fits its picture.",
};

interface Props {
  reader: PictureReader;
}

function Findings({ reader }: Props): JSX.Element {
  const { view, size, reading } = reader;
  const { doubtful = [], doubts = [] } = reading.found ?? {};
  const survey = useSurvey(reading.awaitsGoal ? undefined : view);
  const problems = (): string[] => {
    if (reading.refusal) {
      return [
        `${reading.refusal}. If there is one, mark it with the box, and say its size and game.`,
      ];
    }
    if (!view) return [ADVICE.edited];
    if (survey?.status !== "unsolvable") return doubts;
    return [hasPipes(view) ? ADVICE.unsolvablePipes : ADVICE.unsolvableLights, ...doubts];
  };
  const tiles =
    doubtful.length === 0
      ? "no doubtful tile"
      : `${counted(doubtful.length, "doubtful tile")}, marked ?`;
  return (
    <div role="status">
      {view && (
        <p class="summary">
          {size.join("×")}, {tiles}
        </p>
      )}
      {problems().map((problem) => (
        <p key={problem} class="summary unsolvable">
          {problem}
        </p>
      ))}
    </div>
  );
}

function Box({ reader }: Props): JSX.Element {
  const box = useMemo(() => new FrameBox(reader.picture), []);
  const [isWhole, setIsWhole] = useState(false);
  const isOnBoard = reader.reading.found !== undefined;
  useLayoutEffect(() => box.show(reader, isWhole || !isOnBoard), [reader.reading, isWhole]);
  box.onChange = (frame) =>
    attempt(
      reader.setFrame(frame).finally(() => box.show(reader, isWhole || !reader.reading.found)),
    );
  return (
    <div class="stage">
      <div class="tools">
        {isOnBoard && (
          <Chip isChosen={isWhole} onClick={() => setIsWhole(!isWhole)}>
            Whole picture
          </Chip>
        )}
      </div>
      <Mount nodes={[box.element]} />
    </div>
  );
}

type TilesProps = Props & ReturnType<typeof useBoardView> & { view: View };

function Tiles({ reader, view, boardView, cursor }: TilesProps): JSX.Element {
  const { picture, frame, size, reading } = reader;
  const doubtful = reading.found?.doubtful ?? [];
  const [hidesGuess, setHidesGuess] = useState(false);
  useLayoutEffect(() => {
    boardView.show(guessOverPicture(view.scene.board, picture, { frame, size }));
    cursor.fit(1);
  }, [view, frame.join()]);
  useLayoutEffect(() => cursor.goTo(doubtful[0] ?? [1, 1]), []);

  const placeOf = ([row, column]: Tile): number => (row - 1) * size[1] + column - 1;
  const marks = new Map<number, Mark>(
    doubtful.map((tile) => [placeOf(tile), { kind: "doubt", badge: "?" }]),
  );
  useMarks(boardView, cursor, marks, () => cursor.mark);
  cursor.onTap = () => {
    if (!hasPipes(view) && !reading.awaitsGoal) {
      attempt(reader.mend({ do: "step", layer: "start", at: cursor.tile }));
    }
  };
  const goToDoubt = (): void =>
    cursor.goTo(doubtful.find((tile) => placeOf(tile) > cursor.place) ?? doubtful[0]);
  return (
    <div class={hidesGuess || reading.awaitsGoal ? "stage unguessed" : "stage"}>
      <div class="tools">
        {!reading.awaitsGoal && (
          <Chip isChosen={hidesGuess} onClick={() => setHidesGuess(!hidesGuess)}>
            Hide guess
          </Chip>
        )}
        {doubtful.length > 0 && <button onClick={goToDoubt}>Next doubt</button>}
        <Mount nodes={boardView.zoomButtons} />
      </div>
      <Mount nodes={[boardView.element]} />
    </div>
  );
}

function TileControls({
  reader,
  view,
  cursor,
}: Props & { view: View; cursor: Cursor }): JSX.Element {
  if (!hasPipes(view)) {
    return (
      <>
        <GoalQuestion reader={reader} />
        {!reader.reading.awaitsGoal && <p class="aside">{ADVICE.lights}</p>}
      </>
    );
  }
  const [pieces] = view.form.pipes;
  return (
    <>
      <p class="aside">{ADVICE.pipes}</p>
      <div class="keys">
        {pieces && (
          <PieceKeys
            choices={pieces}
            sides={view.form.sides[0]}
            onPick={(piece) => attempt(reader.mend({ do: "pipe", at: cursor.tile, piece }))}
          />
        )}
      </div>
    </>
  );
}

function BoxControls({ reader }: Props): JSX.Element {
  const [rows, columns] = reader.size;
  return (
    <>
      <p class="aside">{ADVICE.box}</p>
      <div class="keys">
        <Stepper
          label="Rows"
          value={rows}
          range={SIDE_RANGE}
          onChange={(count) => reader.setSide(0, count)}
        />
        <Stepper
          label="Columns"
          value={columns}
          range={SIDE_RANGE}
          onChange={(count) => reader.setSide(1, count)}
        />
      </div>
    </>
  );
}

function GameChoice({ reader }: Props): JSX.Element {
  const scannable = games.value?.examples.filter(({ isScannable }) => isScannable) ?? [];
  const chosen = scannable.findIndex(({ name }) => name === reader.reading.hints.game);
  const options = ["Game…", ...scannable.map(({ title }) => title)];
  const choose = async (index: number): Promise<void> => {
    const game = scannable[index - 1];
    if (index > 0) await reader.setGame(game.name, game.scene.board.layout.isLights);
  };
  return <Choice label="Game" options={options} value={chosen + 1} onChange={choose} />;
}

function Checking({ board, reader }: Props & { board: Board }): JSX.Element {
  const { boardView, cursor } = useBoardView();
  const [wantsBox, setWantsBox] = useState(false);
  const { view, reading } = reader;
  const { hints, keepsPitch, awaitsGoal, found } = reading;
  // A box that has found no board is not to vanish as soon as it does.
  if (!view && !wantsBox) setWantsBox(true);
  const tilesView = wantsBox ? undefined : view;
  return (
    <div class="player confirm">
      <div class="heading" tabIndex={0}>
        <div class="title-row">
          <h1>Your board?</h1>
          <HistoryButtons board={board} />
        </div>
        <Findings reader={reader} />
      </div>
      {tilesView ? (
        <Tiles reader={reader} view={tilesView} boardView={boardView} cursor={cursor} />
      ) : (
        <Box reader={reader} />
      )}
      <div class="dock">
        <div class="row switches">
          <div class="tabs">
            <button
              aria-current={Boolean(tilesView)}
              disabled={!view}
              onClick={() => setWantsBox(false)}
            >
              Tiles
            </button>
            <button aria-current={!tilesView} onClick={() => setWantsBox(true)}>
              Box
            </button>
          </div>
          {tilesView && (
            <Toggle
              label="Wraps"
              value={hints.wraps}
              onChange={(holds) => reader.setRule("wraps", holds)}
            />
          )}
          {hasPipes(tilesView) && (
            <Toggle
              label="Walls"
              value={hints.hasWalls}
              onChange={(holds) => reader.setRule("hasWalls", holds)}
            />
          )}
          {!tilesView && found && (
            <Toggle
              label="Keep tile size"
              value={keepsPitch}
              onChange={(keeps) => reader.setKeepsPitch(keeps)}
            />
          )}
        </div>
        {tilesView ? (
          <TileControls reader={reader} view={tilesView} cursor={cursor} />
        ) : (
          <BoxControls reader={reader} />
        )}
        <div class="row actions">
          <GameChoice reader={reader} />
          {found && !view ? (
            <button onClick={() => attempt(reader.readAnew())}>Read it anew</button>
          ) : (
            <button
              class="primary"
              disabled={!view || awaitsGoal}
              onClick={() => attempt(board.showTab("solve"))}
            >
              Yes, solve it
            </button>
          )}
        </div>
      </div>
    </div>
  );
}

export function Confirm({ board }: { board: Board }): JSX.Element {
  const reader = useReply(async () => {
    if (!board.picture) return undefined;
    const made = new PictureReader(board, await pictureOf(board.picture));
    await made.start();
    return made;
  }, []);
  if (reader) return <Checking board={board} reader={reader} />;
  return (
    <p role="status">
      {board.picture ? "Reading the picture…" : "This board's picture could not be kept."}
    </p>
  );
}

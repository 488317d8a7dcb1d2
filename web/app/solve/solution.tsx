// Solving the open board, and following the answer in the player.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

import { Player } from "../../../src/render/player/player.js";
import { bestOf } from "../board/answers.ts";
import type { Board } from "../board/board.ts";
import { nameOf } from "../keep/records.ts";
import { quickWorker } from "../library.ts";
import type { View } from "../protocol.ts";
import { sceneOnPicture } from "../scan/backdrop.ts";
import { definitions } from "../scan/overlay.ts";
import { useReply } from "../ui/hooks.ts";
import { attempt } from "../ui/notices.tsx";
import { Chip, Mount, Notes } from "../ui/widgets.tsx";
import { VerdictPanel } from "./verdict.tsx";

/** There is one for all boards, since it listens to the whole page's keys. */
const player = new Player();

export function Solution({ board, view }: { board: Board; view: View }): JSX.Element {
  const [wantsPicture, setWantsPicture] = useState(true);
  useLayoutEffect(() => {
    player.view.reset();
    if (bestOf(board.work.answer).status === "unknown") attempt(board.search.start());
    return () => player.pause();
  }, []);

  // A first search finds one solution after another, and none is to be followed before it ends.
  const isSettled = board.search.run.value?.hasAnswerOnShow ?? true;
  const { moves = "", wrong = [] } = (isSettled ? board.work.answer?.verdict : undefined) ?? {};
  const scenes = useReply(async () => {
    const drawn = await quickWorker.ask("follow", { puzzle: view.text, moves, wrong });
    return { drawn, pictured: await sceneOnPicture(board, view, drawn) };
  }, [view, moves, wrong.join()]);
  const scene = (wantsPicture ? scenes?.pictured : undefined) ?? scenes?.drawn ?? view.scene;

  useLayoutEffect(() => {
    player.onStep = () => undefined;
    player.show(scene, board.work.answer?.done);
    if (scene.solution.steps.length === 0) return;
    player.onStep = (done) => {
      const { answer } = board.work;
      if (answer && done !== answer.done) board.amend({ answer: { ...answer, done } });
    };
  }, [scene]);

  return (
    <div class="player">
      <div class="heading" tabIndex={0}>
        <div class="title-row">
          <h1>{nameOf(board.entry)}</h1>
          {scenes?.pictured && (
            <Chip isChosen={wantsPicture} onClick={() => setWantsPicture(!wantsPicture)}>
              On my picture
            </Chip>
          )}
        </div>
        <VerdictPanel board={board} />
        <Notes notes={view.notes} />
      </div>
      <Mount nodes={[player.stage, player.dock, definitions]} />
    </div>
  );
}

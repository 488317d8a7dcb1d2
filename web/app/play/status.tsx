// The score of a game, and what there is to say to its player.

import type { JSX } from "preact";

import { parOf } from "../board/answers.ts";
import type { Board } from "../board/board.ts";
import { useSurvey } from "../board/survey.ts";
import type { AdviceInWords, Standing, View } from "../protocol.ts";
import { attempt } from "../ui/notices.tsx";
import { counted } from "../ui/words.ts";
import type { Game } from "./game.ts";

function hintInWords({ words, status, blamed, press }: AdviceInWords, isBegun: boolean): string {
  if (press && isBegun) return `Tap it ${counted(Math.abs(press.count), "more time")}.`;
  const doubt = status === "bounded" ? " That leads to a solution, perhaps not a best one." : "";
  const blame = blamed.length > 0 ? " Your moves left the crossed ones in the wrong position." : "";
  return words + doubt + blame;
}

interface Props {
  board: Board;
  view: View;
  game: Game;
  standing: Standing | undefined;
}

export function Status({ board, view, game, standing }: Props): JSX.Element {
  const { status, length } = parOf(board.work.answer, useSurvey(view));
  const moves = standing?.moves ?? 0;
  const par = status === "optimal" ? ` · par ${length}` : ` · par at most ${length}`;
  const { isThinking, hint, isBegun = false, impasse } = game.advice ?? {};
  const say = (): [kind: string, words: string] => {
    if (standing?.isSolved && moves === 0) return ["solved", "This board is solved as it stands."];
    if (standing?.isSolved) {
      return [
        "solved",
        status === "optimal" && moves === length ? "Solved in the fewest moves!" : "Solved!",
      ];
    }
    if (impasse) return ["dead-end", impasse.words];
    if (isThinking) return ["hinted", "Thinking…"];
    return hint ? ["hinted", hintInWords(hint, isBegun)] : ["", view.prompt];
  };
  const [kind, words] = say();
  const undo = impasse?.undo;
  return (
    <div class={`now game ${kind}`} role="status">
      <p class="score">
        {counted(moves, "move")}
        {length !== null && par}
      </p>
      <p>
        {words}{" "}
        {typeof undo === "number" && (
          <button onClick={() => attempt(game.takeBack(undo))}>Undo {counted(undo, "move")}</button>
        )}
      </p>
    </div>
  );
}

// The dialog for a puzzle's text.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import type { Board } from "../board/board.ts";
import { openDialog } from "../ui/dialogs.tsx";
import { type Problem, TextBox } from "../ui/text-box.tsx";

/** So long after the last key, the text is read. */
const TYPING_PAUSE_MS = 400;

const UNFINISHED: Problem = {
  error: "This text was left unfinished, and is not on the board.",
  shouldPoint: false,
};

function PuzzleText({ board, close }: { board: Board; close: () => void }): JSX.Element {
  const { typed } = board.entry;
  const isUnfinished = typed?.isOutdated === false;
  const [text, setText] = useState(isUnfinished ? typed.text : board.work.text);
  const [problem, setProblem] = useState(isUnfinished ? UNFINISHED : undefined);
  const unread = useRef<{ text: string; timer: number } | undefined>(undefined);

  const read = async (wanted: string, shouldPoint: boolean): Promise<boolean> => {
    clearTimeout(unread.current?.timer);
    unread.current = undefined;
    try {
      await board.retype(wanted);
      setProblem(undefined);
      return true;
    } catch (error) {
      setProblem({ error, shouldPoint });
      return false;
    }
  };
  useLayoutEffect(() => () => void (unread.current && read(unread.current.text, false)), []);

  const type = (changed: string): void => {
    setText(changed);
    board.keepTyped({ text: changed, isOutdated: false });
    clearTimeout(unread.current?.timer);
    const timer = window.setTimeout(() => void read(changed, false), TYPING_PAUSE_MS);
    unread.current = { text: changed, timer };
  };
  const replaceBy = (other: string): void => {
    setText(other);
    void read(other, false);
  };
  const finish = async (): Promise<void> => {
    // Reading the board's own text again would drop the unfinished one, which is not on show.
    if (typed?.isOutdated || (await read(text, true))) close();
  };
  return (
    <>
      <TextBox name="The puzzle file" text={text} onInput={type} problem={problem} />
      <div class="row">
        {typed?.isOutdated ? (
          <button onClick={() => replaceBy(typed.text)}>Bring back my unfinished text</button>
        ) : (
          <button onClick={() => replaceBy(board.work.text)}>Back to the board's text</button>
        )}
        <button class="primary" onClick={() => void finish()}>
          Done
        </button>
      </div>
    </>
  );
}

export function openText(board: Board): void {
  openDialog("The puzzle as text", (close) => <PuzzleText board={board} close={close} />, {
    isTall: true,
  });
}

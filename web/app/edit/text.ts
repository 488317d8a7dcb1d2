// The dialog for a puzzle's text.

import { button } from "../../../src/render/player/dom.js";
import type { Session } from "../session.ts";
import { openDialog, primary, row, TextBox } from "../ui/widgets.ts";

/** So long after the last key, the text is read. */
const TYPING_PAUSE_MS = 400;

export function openText(session: Session): void {
  const { text, typed, isTypedOutdated } = session.board;
  const box = new TextBox("The puzzle file");
  let timer: number | undefined;
  const read = async (shouldPoint: boolean): Promise<boolean> => {
    clearTimeout(timer);
    timer = undefined;
    try {
      await session.retype(box.input.value);
      box.clearProblem();
      return true;
    } catch (error) {
      box.showProblem(error, shouldPoint);
      return false;
    }
  };
  const replaceBy = (other: string): void => {
    box.input.value = other;
    void read(false);
  };
  box.input.value = isTypedOutdated ? text : (typed ?? text);
  box.input.oninput = () => {
    session.keepTyped(box.input.value);
    clearTimeout(timer);
    timer = window.setTimeout(() => void read(false), TYPING_PAUSE_MS);
  };

  const finish = (): void => {
    // Reading the board's own text again would drop the unfinished one, which is not on show.
    if (session.board.isTypedOutdated) dialog.close();
    else {
      void read(true).then((isRead) => {
        if (isRead) dialog.close();
      });
    }
  };
  const revert = button("Back to the board's text", () => replaceBy(session.board.text));
  const restore = button("Bring back my unfinished text", () => {
    restore.replaceWith(revert);
    replaceBy(typed ?? text);
  });
  const other = isTypedOutdated ? restore : revert;
  const dialog = openDialog("The puzzle as text", box.element, row(other, primary("Done", finish)));
  dialog.classList.add("tall");
  dialog.addEventListener("close", () => {
    if (timer !== undefined) void read(false);
  });
  if (typed !== undefined && !isTypedOutdated) {
    box.showProblem("This text was left unfinished, and is not on the board.", false);
  }
}

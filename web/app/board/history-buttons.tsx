// Undo and Redo, with their keys.

import type { JSX } from "preact";

import { shortcutOf, useKeys } from "../ui/hooks.ts";
import { attempt } from "../ui/notices.tsx";
import { IconButton } from "../ui/widgets.tsx";
import type { Board } from "./board.ts";

export function HistoryButtons({ board }: { board: Board }): JSX.Element {
  useKeys((event) => {
    const shortcut = shortcutOf(event);
    if (shortcut) attempt(board[shortcut]());
    return shortcut !== undefined;
  });
  return (
    <>
      <IconButton
        name="Undo"
        icon="undo"
        isOff={!board.canUndo}
        onClick={() => attempt(board.undo())}
      />
      <IconButton
        name="Redo"
        icon="redo"
        isOff={!board.canRedo}
        onClick={() => attempt(board.redo())}
      />
    </>
  );
}

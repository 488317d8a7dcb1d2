// Ties a screen to the library, to the player's view of a board, and to the keyboard.

import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";

import { BoardView } from "../../../src/render/player/board-view.js";
import type { Mark } from "../../../src/render/player/tiles.js";
import { Cursor } from "./cursor.ts";
import { hasDialog } from "./dialogs.tsx";
import { attempt } from "./notices.tsx";

/** What `ask` gives for these inputs, once it has. With `keepsStale`, the last reply stands in until then. */
export function useReply<Reply>(
  ask: () => Promise<Reply> | undefined,
  inputs: unknown[],
  keepsStale = false,
): Reply | undefined {
  const question = useMemo(() => ({}), inputs);
  const [answered, setAnswered] = useState<{ question: object; reply: Reply }>();
  useLayoutEffect(() => {
    let isWanted = true;
    const asked = ask()?.then((reply) => isWanted && setAnswered({ question, reply }));
    if (asked) attempt(asked);
    return () => {
      isWanted = false;
    };
  }, [question]);
  return keepsStale || answered?.question === question ? answered?.reply : undefined;
}

export function useBoardView(): { boardView: BoardView; cursor: Cursor } {
  return useMemo(() => {
    const boardView = new BoardView();
    return { boardView, cursor: new Cursor(boardView) };
  }, []);
}

/** Shows marks, and joins the cursor's own to whichever it is on. It has to come after the board is shown. */
export function useMarks(
  boardView: BoardView,
  cursor: Cursor,
  marks: Map<number, Mark>,
  ownMark: () => Mark,
): void {
  useLayoutEffect(() => {
    cursor.onMove = () => {
      const own = ownMark();
      const below = marks.get(cursor.place);
      const joined = { ...below, ...own, kind: `${below?.kind ?? ""} ${own.kind}` };
      boardView.setMarks(new Map([...marks, [cursor.place, joined]]));
    };
    cursor.onMove();
  });
}

/** Hears the keys that no dialog and no field takes. `onKey` gives whether it has used one. */
export function useKeys(onKey: (event: KeyboardEvent) => boolean): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const isTyping =
        event.target instanceof Element && event.target.matches("input, textarea, select");
      if (!hasDialog() && !isTyping && latest.current(event)) event.preventDefault();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, []);
}

export function shortcutOf({
  key,
  ctrlKey,
  metaKey,
  shiftKey,
}: KeyboardEvent): "undo" | "redo" | undefined {
  if (!ctrlKey && !metaKey) return undefined;
  if (key.toLowerCase() === "z") return shiftKey ? "redo" : "undo";
  return key.toLowerCase() === "y" ? "redo" : undefined;
}

// Says on every screen what will be gone once the page is closed.

import type { JSX } from "preact";

import { attempt } from "../ui/notices.tsx";
import { counted } from "../ui/words.ts";
import { saveAllBoards } from "./backup.ts";
import { failures } from "./keeper.ts";

export function Unkept(): JSX.Element | null {
  const count = (kind: string): number => failures.value.filter((each) => each === kind).length;
  const parts = [];
  if (count("board") > 0) parts.push(`work on ${counted(count("board"), "board")}`);
  if (count("picture") > 0) parts.push(counted(count("picture"), "picture"));
  if (parts.length === 0) return null;
  return (
    <div class="unkept" role="alert">
      <p>Not kept: {parts.join(" and ")}. This browser's storage is full or off.</p>
      <button onClick={() => attempt(saveAllBoards())}>Save a file</button>
    </div>
  );
}

// One call into the module, which starts when it is first needed.

import { type Engine, loadEngine } from "../engine.ts";
import { movesText, puzzleText, secondsOf } from "./arguments.ts";

/** The bundler fills this in. */
declare const PACKED_MODULE: string;

type Command = "solve" | "hint" | "check" | "analyze";

let loading: Promise<Engine> | undefined;

/** A trap leaves the module's stack and heap as they were at that moment. */
let hasTrapped = false;

function load(): Promise<Engine> {
  loading ??= loadEngine(PACKED_MODULE).catch((cause: unknown) => {
    loading = undefined;
    throw new Error(`Turnwise's WebAssembly module could not be started: ${String(cause)}`, {
      cause,
    });
  });
  return loading;
}

/** Half of a surrogate pair, as `slice` can leave one, has no place in UTF-8. */
const wellFormed = (text: string): string => text.replace(/\p{Surrogate}/gu, "\uFFFD");

export async function call<Reply>(
  command: Command,
  puzzle: unknown,
  moves: unknown,
  options: unknown,
): Promise<Reply> {
  // Read before the first wait, since a game goes on changing its board and its list of moves.
  const request = JSON.stringify({
    puzzle: wellFormed(puzzleText(puzzle)),
    moves: wellFormed(movesText(moves)),
    seconds: secondsOf(options),
  });
  const engine = await load();
  try {
    if (hasTrapped) engine.__wbg_reset_state();
    hasTrapped = false;
    return JSON.parse(engine.command(command, request)) as Reply;
  } catch (cause) {
    if (typeof cause === "string") throw new Error(cause);
    hasTrapped = true;
    throw new Error(`Turnwise ran out of memory, or met a bug of its own: ${String(cause)}`, {
      cause,
    });
  }
}

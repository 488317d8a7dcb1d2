// `turnwise/worker`: the package's functions, with each search on a thread of its own.

import * as direct from "turnwise";

import { type Arguments, type Command, requestOf } from "./arguments.ts";
import { inWorker } from "./pool.ts";
import type * as types from "./types.js";

export type * from "./types.js";

/** The options of a function, and a signal that cancels the call. */
export type Cancellable<Options> = Options & { signal?: AbortSignal | undefined };

async function search<Reply>(command: Command, given: Arguments): Promise<Reply> {
  const [options, signal] = withoutSignal(given.options);
  const reply = await inWorker(command, requestOf(command, { ...given, options }), signal);
  return JSON.parse(reply) as Reply;
}

function withoutSignal<Options>(given: Options): [Options, AbortSignal | undefined] {
  if (typeof given !== "object" || given === null || !("signal" in given)) {
    return [given, undefined];
  }
  const { signal, ...options } = given as { signal?: AbortSignal };
  if (signal !== undefined && typeof signal?.throwIfAborted !== "function") {
    throw new TypeError("options.signal: expected an AbortSignal, such as controller.signal");
  }
  signal?.throwIfAborted();
  return [options as Options, signal];
}

/** Finds the fewest moves, or proves that there is no solution. */
export function solve(
  puzzle: types.Puzzle,
  options?: Cancellable<types.Options>,
): Promise<types.SolveReply> {
  return search("solve", { puzzle, options });
}

/** Gives a best next move after those played. An illegal move among them is an error. */
export function hint(
  puzzle: types.Puzzle,
  moves: types.Moves = [],
  options?: Cancellable<types.Options>,
): Promise<types.HintReply> {
  return search("hint", { puzzle, moves, options });
}

/** Replays the moves, and searches for the par to compare them with. With no moves it only validates the puzzle. */
export function check(
  puzzle: types.Puzzle,
  moves: types.Moves = [],
  options?: Cancellable<types.CheckOptions>,
): Promise<types.CheckReply> {
  return search("check", { puzzle, moves, options });
}

/** Tells whether a level is solvable, its par, and how many solutions it has. */
export function analyze(
  puzzle: types.Puzzle,
  options?: Cancellable<types.AnalyzeOptions>,
): Promise<types.AnalyzeReply> {
  return search("analyze", { puzzle, options });
}

/** Makes solvable puzzles of a kind. With null for the kind, it makes new starts for `options.like`. */
export function generate<
  const Given extends Cancellable<types.GenerateOptions> = { labels: false },
>(
  kind: types.Kind | null | undefined,
  options?: types.Exactly<Cancellable<types.GenerateOptions>, Given>,
): Promise<types.Generated<Given>[]> {
  return search("generate", { kind, options });
}

// The rest never search. They run on the caller's thread, where no search can hold them up.

/** Gives the puzzle as it stands after the moves, and whether it is solved. It never waits for a search. */
export async function apply(
  puzzle: types.Puzzle,
  moves: types.Moves = [],
  options?: Cancellable<types.ApplyOptions>,
): Promise<types.ApplyReply> {
  return direct.apply(puzzle, moves, withoutSignal(options)[0]);
}

/** Draws the board as an SVG, in which each tile has its name in `data-tile`. */
export async function render(
  puzzle: types.Puzzle,
  options?: Cancellable<types.Options>,
): Promise<string> {
  return direct.render(puzzle, withoutSignal(options)[0]);
}

/** Writes the puzzle in another format. */
export async function convert(
  puzzle: types.Puzzle,
  format: types.Format,
  options?: Cancellable<types.ApplyOptions>,
): Promise<string> {
  return direct.convert(puzzle, format, withoutSignal(options)[0]);
}

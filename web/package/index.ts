// The npm package. Each function promises what its command prints under --json.

import { call } from "./call.ts";
import type * as types from "./types.js";

export type * from "./types.js";

/** @internal The worker's script takes the module from here, so that the package holds it once. */
export { compiledModule as _compiledModule } from "./call.ts";

/** Finds the fewest moves, or proves that there is no solution. */
export function solve(puzzle: types.Puzzle, options?: types.Options): Promise<types.SolveReply> {
  return call("solve", { puzzle, options });
}

/** Gives a best next move after those played. An illegal move among them is an error. */
export function hint(
  puzzle: types.Puzzle,
  moves: types.Moves = [],
  options?: types.Options,
): Promise<types.HintReply> {
  return call("hint", { puzzle, moves, options });
}

/** Replays the moves, and searches for the par to compare them with. With no moves it only validates the puzzle. */
export function check(
  puzzle: types.Puzzle,
  moves: types.Moves = [],
  options?: types.CheckOptions,
): Promise<types.CheckReply> {
  return call("check", { puzzle, moves, options });
}

/** Tells whether a level is solvable, its par, and how many solutions it has. */
export function analyze(
  puzzle: types.Puzzle,
  options?: types.AnalyzeOptions,
): Promise<types.AnalyzeReply> {
  return call("analyze", { puzzle, options });
}

/** Gives the puzzle as it stands after the moves, and whether it is solved. It never searches. */
export function apply(
  puzzle: types.Puzzle,
  moves: types.Moves = [],
  options?: types.ApplyOptions,
): Promise<types.ApplyReply> {
  return call("apply", { puzzle, moves, options });
}

/** Makes solvable puzzles of a kind. With null for the kind, it makes new starts for `options.like`. */
export function generate<const Given extends types.GenerateOptions = { labels: false }>(
  kind: types.Kind | null | undefined,
  options?: types.Exactly<types.GenerateOptions, Given>,
): Promise<types.Generated<Given>[]> {
  return call("generate", { kind, options });
}

/** Draws the board as an SVG, in which each tile has its name in `data-tile`. */
export function render(puzzle: types.Puzzle, options?: types.Options): Promise<string> {
  return call("render", { puzzle, options });
}

/** Writes the puzzle in another format. */
export function convert(
  puzzle: types.Puzzle,
  format: types.Format,
  options?: types.ApplyOptions,
): Promise<string> {
  return call("convert", { puzzle, format, options });
}

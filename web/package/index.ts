// The npm package. Each function promises the object that its command prints under --json.

import { call } from "./call.ts";
import type * as replies from "./replies.js";

export type { Limit, Status } from "./replies.js";

/** The objects that the program prints under --json. Later releases may add keys. */
export type SolveReply = replies.SolveReply & { case: number };
export type HintReply = replies.HintReply;
export type CheckReply = replies.CheckReply;
export type AnalyzeReply = replies.AnalyzeReply & { case: number };

/** One puzzle: text in any format, or a puzzle file's JSON as an object. */
export type Puzzle = string | object;

/** Moves such as `r1c2`, `r1c2+3`, `r1c2-1` or a move's name. */
export type Moves = readonly string[];

export interface Options {
  /** In seconds. The default is 10, and 0 is no limit. */
  timeLimit?: number | undefined;
}

/** Finds the fewest moves, or proves that there is no solution. */
export function solve(puzzle: Puzzle, options?: Options): Promise<SolveReply> {
  return call("solve", puzzle, [], options);
}

/** Gives a best next move after those played. An illegal move among them is an error. */
export function hint(puzzle: Puzzle, moves: Moves = [], options?: Options): Promise<HintReply> {
  return call("hint", puzzle, moves, options);
}

/** Replays the moves, and compares them with the par. With no moves it only validates the puzzle. */
export function check(puzzle: Puzzle, moves: Moves = [], options?: Options): Promise<CheckReply> {
  return call("check", puzzle, moves, options);
}

/** Tells whether a level is solvable, its par, and how many solutions it has. */
export function analyze(puzzle: Puzzle, options?: Options): Promise<AnalyzeReply> {
  return call("analyze", puzzle, [], options);
}

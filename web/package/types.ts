// What the package's functions take and give.

import type { Grid, List, PipeRule, PuzzleFile, Shape, Turns } from "./puzzle.js";
import type * as replies from "./replies.js";

export type { Cells, Grid, List, PipeRule, PuzzleFile, Shape, Turns } from "./puzzle.js";
export type { ApplyReply, CheckReply, HintReply, Labelled, Limit, Status } from "./replies.js";

/** The objects that the program prints under --json. Later releases may add keys. */
export type SolveReply = replies.SolveReply & { case: number };
export type AnalyzeReply = replies.AnalyzeReply & {
  case: number;
  /** With the option `traps`: the legal first moves after which there is no solution. */
  traps?: string[] | null;
  /** With the option `distances`: how many positions need each number of moves. */
  distances?: number[] | null;
  /** With the option `distances`: one of those that need the most. */
  farthest?: PuzzleFile | null;
};

/** One puzzle: text in any format, a puzzle file's JSON, or a reply that holds one. With the option `like`, just its grid. */
export type Puzzle =
  string | PuzzleFile | { puzzle: PuzzleFile } | readonly (string | readonly unknown[])[];

/** Moves such as `r1c2`, `r1c2+3`, `r1c2-1` or a move's name. */
export type Moves = readonly string[];

export type Kind = "sudoku" | "gears" | "dials" | "pipes";

/** The name of a format, such as `toml`, `json`, `net` or `zoj3814`. */
export type Format = string;

interface CommonOptions {
  /** In seconds, for each puzzle. The default is 10, and 0 is no limit. */
  timeLimit?: number | undefined;
  /** An example's name, or a puzzle. It gives all but the start. */
  like?: string | PuzzleFile | undefined;
  /** Which way a move may turn, whatever the puzzle says. */
  turns?: Turns | undefined;
  /** For dials, in place of the puzzle's goal. */
  goal?: Grid | number | undefined;
  /** For dials, in place of the puzzle's symbols. */
  symbols?: List | undefined;
}

export interface Options extends CommonOptions {
  /** The format of the text, if its content does not tell. */
  from?: Format | undefined;
  /** Which of several cases to take, from 1. */
  case?: number | undefined;
}

export interface CheckOptions extends Options {
  /** Adds `accepted`, which is true only for a shortest solution. */
  optimal?: boolean | undefined;
}

export interface AnalyzeOptions extends Options {
  /** Adds `traps`. */
  traps?: boolean | undefined;
  /** Adds `distances` and `farthest`. */
  distances?: boolean | undefined;
}

export interface ApplyOptions extends Options {
  /** Gives the grids and lists of a puzzle's JSON as arrays. */
  arrays?: boolean | undefined;
}

export interface GenerateOptions extends CommonOptions {
  /** Rows and columns, as in `5x5`, or a range of growing boards, as in `4x4..8x8`. */
  size?: string | number | undefined;
  shape?: Shape | undefined;
  wrap?: boolean | undefined;
  /** An exact par, a range such as `3..9`, or `max`. */
  par?: number | string | undefined;
  rule?: PipeRule | undefined;
  /** What it takes to settle every tile of pipes. */
  reasoning?: replies.Reasoning | undefined;
  /** Only puzzles with one solution. */
  unique?: boolean | undefined;
  /** Mixes in the cases that break wrong programs. */
  tricky?: boolean | undefined;
  /** How many steps make a full turn of a dial. */
  positions?: number | undefined;
  /** How many to make. The default is one for each par or size. */
  cases?: number | undefined;
  /** The same seed gives the same puzzles as in the program. The default is random. */
  seed?: number | undefined;
  /** Gives each puzzle with its par and its moves. */
  labels?: boolean | undefined;
}

/** `Given`, with no key that `Known` lacks. */
export type Exactly<Known, Given> = Given & Record<Exclude<keyof Given, keyof Known>, never>;

/** What `generate` makes under these options. */
export type Generated<Given> = "labels" extends keyof Given
  ? ByLabels<Given["labels"]>
  : PuzzleFile;

type ByLabels<Labels> = Labels extends true ? replies.Labelled : PuzzleFile;

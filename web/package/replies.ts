// Made from src/service/ by `UPDATE_GENERATED=1 cargo test generated`. Do not edit it.

import type { PuzzleFile } from "./puzzle.js";

/**
 * The keys of a reply to `analyze`.
 */
export type AnalyzeReply = { solvable: boolean | null, 
/**
 * The fewest moves possible.
 */
par: number | null, 
/**
 * The solved boards that can be reached and look different.
 */
solutions: number, 
/**
 * False if there may be more.
 */
solutions_exact: boolean, 
/**
 * The tiles that differ between solutions.
 */
ambiguous: Array<Tile>, 
/**
 * For solvable pipes that turn alone, under any rule but `path` and `sealed`: the least that settles every tile.
 */
reasoning: Reasoning | null, 
/**
 * Why it is unsolvable.
 */
reason: string | null, 
/**
 * The tiles that the reason is about.
 */
tiles?: Array<Tile>, limit: Limit | null, };

/**
 * The keys of a reply to `apply`.
 */
export type ApplyReply = { 
/**
 * As it stands after the moves, or before an illegal one.
 */
puzzle: PuzzleJson, 
/**
 * Whether all moves are legal and end on a solved board.
 */
solved: boolean, 
/**
 * The moves played.
 */
length: number, 
/**
 * The tiles that do not fit.
 */
wrong: Array<Tile>, 
/**
 * The number, from 1, of a move that breaks a rule.
 */
illegal_move: number | null, 
/**
 * Every single move that may be played next. Null if there could be over two million.
 */
legal_moves: Array<Move> | null, 
/**
 * Only there if a limit ended the replay.
 */
limit?: Limit, };

/**
 * The keys of a reply to `check`.
 */
export type CheckReply = { 
/**
 * Whether all moves are legal and end on a solved board. Null if a limit ended the replay.
 */
solved: boolean | null, 
/**
 * The moves played before any illegal one.
 */
length: number, 
/**
 * The fewest moves possible.
 */
par: number | null, 
/**
 * The tiles that do not fit at the end.
 */
wrong: Array<Tile> | null, 
/**
 * The number, from 1, of a move that breaks a rule.
 */
illegal_move: number | null, limit: Limit | null, 
/**
 * Only there where a judge's verdict was asked for.
 */
accepted?: boolean | null, };

/**
 * The keys of a reply to `hint`.
 */
export type HintReply = { 
/**
 * As for `solve`, from where the moves end.
 */
status: Status, 
/**
 * The move to play, unless the board is solved or no solution is known.
 */
next: Move | null, 
/**
 * The fewest moves left.
 */
remaining: number | null, 
/**
 * The number, from 1, of the first move after which the fewest moves left did not drop by one.
 */
first_mistake: number | null, 
/**
 * Only there at a dead end: the fewest moves to take back, after which the board is solvable.
 */
undo?: number, 
/**
 * The tiles that stand turned from the start, in a way that no solution has.
 */
astray: Array<Tile> | null, 
/**
 * Why it is unsolvable.
 */
reason: string | null, 
/**
 * The tiles that the reason is about.
 */
tiles?: Array<Tile>, limit: Limit | null, 
/**
 * The best solution found, with one entry for each move.
 */
moves?: Array<string>, 
/**
 * The limit that left `moves` just a beginning.
 */
cut_off?: Limit, };

/**
 * A puzzle with its answer, as `--labels` has it.
 */
export type Labelled = { puzzle: PuzzleJson, 
/**
 * The fewest moves possible. Null if that is not proven, or if there is no solution.
 */
par: number | null, 
/**
 * The best solution found, with one entry for each move.
 */
moves: Array<Move> | null, };

/**
 * What ended a search before its proof.
 */
export type Limit = "time" | "memory" | "interrupt" | "work" | "bug";

/**
 * A tile or a named move, with a signed count of clockwise steps: `r1c2`, `r1c2-1`, `A+2`.
 *
 * A count of k is one move under [`Turns::Any`], and otherwise k moves in a row.
 */
export type Move = string;

/**
 * A puzzle file's JSON, as part of a reply.
 */
export type PuzzleJson = PuzzleFile;

/**
 * What a player needs to settle every tile of a board of pipes, from the least to the most.
 *
 * Each tile starts with all its turns, and a locked one with the turn that it has. Turns are ruled
 * out until no more can be, and a tile is settled when those that are left look the same.
 */
export type Reasoning = "edges" | "connectivity" | "search";

/**
 * The keys of a reply to `solve`.
 */
export type SolveReply = { status: Status, 
/**
 * The length of the best solution found.
 */
length?: number, 
/**
 * No solution is shorter.
 */
lower_bound?: number, 
/**
 * Why it is unsolvable.
 */
reason?: string, 
/**
 * The tiles that the reason is about.
 */
tiles?: Array<Tile>, limit?: Limit, 
/**
 * The best solution found, with one entry for each move.
 */
moves?: Array<string>, 
/**
 * The limit that left `moves` just a beginning.
 */
cut_off?: Limit, };

/**
 * How much of an answer is proven.
 */
export type Status = "optimal" | "unsolvable" | "bounded" | "unknown";

/**
 * A tile's name, written `r1c2`: its line and its cell in that line, from the top left.
 */
export type Tile = string;

// Made from src/service/ by `UPDATE_GENERATED=1 cargo test generated`. Do not edit it.

import type { Scene } from "../../src/render/player/scene.js";

/**
 * Asks whether a picture of this size may be read, before its pixels are copied.
 */
export type Admit = { width: number, height: number, };

/**
 * A reply to `hint` for a player. It gives away one move, and none of those after it.
 */
export type AdviceInWords = { words: string, press: Press | null, 
/**
 * The tiles that it will turn.
 */
reached: Array<Coordinates>, 
/**
 * The tiles astray, if a mistake left them so.
 */
blamed: Array<Coordinates>, 
/**
 * If no moves solve the board, this stands for all of the above.
 */
impasse: ImpasseInWords | null, 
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

export type Change = { puzzle: PuzzleText, edit: Edit, };

export type Contents = { count: number, cases: Array<ListedCase>, 
/**
 * The wanted case, or else the first, as a puzzle file. Null if it is faulty.
 */
text: string | null, warnings: Array<string>, };

export type Control = { label: string, 
/**
 * As it is now. An edit sends it back with another value: a flag, a number or text.
 */
setting: Setting, 
/**
 * The least and the greatest, if it is a number.
 */
range: [number, number] | null, 
/**
 * Each with its label, if it is a choice.
 */
choices: Array<[Setting, string]>, 
/**
 * Whether it is one of the game's own few.
 */
isMain: boolean, };

/**
 * A tile's row and column, from 1.
 */
export type Coordinates = [number, number];

export type Decode = Record<symbol, never>;

/**
 * The kinds of mechanism, without their particulars.
 */
export type Drive = "free" | "gears" | "cross" | "square" | "diagonal" | "row-column" | "drawn" | "tiles" | "named";

/**
 * A side is given by its index, clockwise from the left.
 */
export type Edit = { "do": "step", layer: Layer, at: Coordinates, } | { "do": "value", layer: Layer, at: Coordinates, value: number | null, } | { "do": "fill", layer: Layer, at: Coordinates, } | { "do": "pipe", at: Coordinates, piece: Array<number>, } | { "do": "opening", at: Coordinates, side: number, } | { "do": "separate", at: Coordinates, side: number, } | { "do": "cell", layer: Layer, at: Coordinates, cell: [number, number], symbol?: string, } | { "do": "teeth", at: Coordinates, side: number, } | { "do": "wall", at: Coordinates, side: number, } | { "do": "terminal", at: Coordinates, side?: number, } | { "do": "lock", at: Coordinates, } | { "do": "hole", at: Coordinates, } | { "do": "wire", handle: string, at: Coordinates, by?: number, } | { "do": "renameMove", handle: string, name: string, } | { "do": "removeMove", handle: string, } | { "do": "resize", size: [number, number], } | { "do": "clear" } | { "do": "set", setting: Setting, };

/**
 * A puzzle as an edit would leave it.
 */
export type Edited = { 
/**
 * What would go with the edit. The app asks before it takes over one that has any.
 */
losses: Array<string>, text: string, title: string | null, notes: Notes, 
/**
 * What to do to make a move.
 */
prompt: string, rules: string, warnings: Array<string>, form: Form, scene: SceneJson, };

/**
 * A light that shows what one shade looks like.
 */
export type ExampleTile = { shade: Shade, tile: Coordinates, };

export type Exhibit = { name: string, title: string, summary: string, shelf: Shelf, 
/**
 * Other names that someone would search for.
 */
keywords: string, text: string, 
/**
 * The puzzle file of an empty board.
 */
empty: string, 
/**
 * The main ones, for the empty board.
 */
sizes: Array<SizeControl>, scene: SceneJson, isScannable: boolean, };

/**
 * Why a request was not answered.
 */
export type Failure = { 
/**
 * As the app gives it. It names a key only in a puzzle file that the user wrote.
 */
message: string, 
/**
 * The line and the column at fault, from 1.
 */
place: [number, number] | null, };

/**
 * A board with moves to play, and tiles to mark as at fault.
 */
export type Follow = { puzzle: PuzzleText, moves: MovesText, wrong: Array<Coordinates>, };

export type Form = { tools: Array<ToolOffer>, controls: Array<Control>, sizes: Array<SizeControl>, size: [number, number], 
/**
 * Whether it is a board of pipes on which none has been entered.
 */
awaitsPipes: boolean, canBeCleared: boolean, hasLevelsOfAnySize: boolean, shape: Shape, 
/**
 * For each tile of the tiling's unit, the names of its sides, clockwise from the left.
 */
sides: Array<Array<string>>, turns: Turns, 
/**
 * The counts with which a tap may play a move.
 */
ways: Array<number>, 
/**
 * What one tile is called, and what several are.
 */
nouns: [string, string], 
/**
 * What each tile is called, if they are few.
 */
tileLabels: Array<[Coordinates, string]>, 
/**
 * Each named move's key, and what it is called.
 */
moveNames: Array<[string, string]>, hasStops: boolean, 
/**
 * The names of a dial's positions, or what a cell may hold.
 */
symbols: Array<string>, 
/**
 * Along a tile.
 */
cells: number, 
/**
 * For each tile of the unit, if they are pipes. One with too many is opened side by side.
 */
pipes: Array<PipeChoices | null>, };

export type Gallery = { examples: Array<Exhibit>, formats: Array<string>, };

/**
 * When a board of dials or of pipes is solved.
 */
export type Goal = "each" | "same" | { "all": number } | PipeRule;

export type Guess = { game: string, frame: [number, number, number, number], doubtful: Array<Coordinates>, 
/**
 * What speaks against the grid as a whole, as sentences for a player.
 */
doubts: Array<string>, examples: Array<ExampleTile>, view: View, };

/**
 * What the user has said about a picture.
 */
export type Hints = { game?: string, 
/**
 * Left, top, width and height.
 */
frame?: [number, number, number, number], size?: [number, number], 
/**
 * The look that all lights have to end with.
 */
goal: Shade, wraps: boolean, hasWalls: boolean, };

export type ImpasseInWords = { words: string, 
/**
 * At a dead end, so many moves taken back lead out of it.
 */
undo: number | null, 
/**
 * The tiles to compare with the game, if it was unsolvable from the start.
 */
suspects: Array<Coordinates>, };

/**
 * An earlier reading of the same grid. The user has seen its tiles, so they stay.
 */
export type Kept = { puzzle: PuzzleText, swapsLights: boolean, };

export type Layer = "start" | "goal";

/**
 * What ended a search before its proof.
 */
export type Limit = "time" | "memory" | "interrupt" | "work" | "bug";

export type ListExamples = Record<symbol, never>;

export type ListedCase = { number: number, description: string, fault: Failure | null, hidesTheRest: boolean, };

/**
 * A tile or a named move, with a signed count of clockwise steps: `r1c2`, `r1c2-1`, `A+2`.
 *
 * A count of k is one move under [`Turns::Any`], and otherwise k moves in a row.
 */
export type Move = string;

/**
 * Moves as `check` takes them.
 */
export type MovesText = string;

export type NewLevel = { puzzle: PuzzleText, wish: Wish, seconds: Seconds, };

export type Notes = { 
/**
 * Always in view: the goal, the first line, and every doubt about the board. Without notes, the rules.
 */
lead: string, 
/**
 * Shown on request.
 */
rest: string, };

/**
 * A question about a puzzle after some moves.
 */
export type OfPosition = { puzzle: PuzzleText, moves: MovesText, seconds: Seconds, };

/**
 * A question about a puzzle as it starts.
 */
export type OfPuzzle = { puzzle: PuzzleText, seconds: Seconds, };

/**
 * The pieces on offer, each as its pipes with a bit for every open side, and a scene that has them in one row.
 */
export type PipeChoices = { pieces: Array<Array<number>>, scene: SceneJson, };

/**
 * When pipes are solved.
 */
export type PipeRule = "tree" | "connected" | "closed" | "path" | "sealed";

export type Play = { puzzle: PuzzleText, moves: MovesText, };

/**
 * What to ring for a move.
 */
export type Press = { 
/**
 * A tile's place, or a move's name.
 */
chosen: number | string, 
/**
 * Signed, as the move is written.
 */
count: number, 
/**
 * What stands before the count on a badge.
 */
sign: string, };

/**
 * A puzzle in any format.
 */
export type PuzzleText = string;

/**
 * How to read a file, and which of its cases is wanted.
 */
export type Read = { format?: string, 
/**
 * The text of a model, if the file holds bare grids.
 */
like?: string, 
/**
 * The file's name. It gives the extension, and the title of a puzzle that has none.
 */
name?: string, case?: number, };

/**
 * What a player needs to settle every tile of a board of pipes, from the least to the most.
 *
 * Each tile starts with all its turns, and a locked one with the turn that it has. Turns are ruled
 * out until no more can be, and a tile is settled when those that are left look the same.
 */
export type Reasoning = "edges" | "connectivity" | "search";

export type Save = { puzzle: PuzzleText, 
/**
 * The name of a format.
 */
format: string, };

/**
 * The bytes are the picture, as red, green, blue and alpha.
 */
export type Scan = { width: number, height: number, hints: Hints, kept: Kept | null, };

/**
 * What the player is given to draw.
 */
export type SceneJson = Scene;

/**
 * How far a search has come. It also shows that the search is alive.
 */
export type SearchProgress = { length: number | null, lowerBound: number, seconds: number, };

/**
 * The time limit of a search, or null for none.
 */
export type Seconds = number | null;

export type Setting = { "title": string } | { "shape": Shape } | { "turns": Turns } | { "drive": Drive } | { "objective": Goal } | { "wrapsPipes": boolean } | { "wrapsPattern": boolean } | { "hasStops": boolean } | { "positions": number } | { "symbols": string } | { "cells": number };

/**
 * One of the two looks of a light in a picture, whatever the game calls on and off.
 */
export type Shade = "dark" | "bright";

/**
 * How a board's tiles lie against each other.
 */
export type Shape = "square" | "hex" | "hex-rows" | "hex-columns" | "octagonal" | "triangular" | "cube" | "elongated-triangular" | "trihexagonal" | "rhombitrihexagonal" | "snub-square";

export type Shelf = "common" | "contest" | "more";

export type Show = { puzzle: PuzzleText, };

export type SizeControl = { label: string, 
/**
 * What it sets: 0 for the rows, and 1 for the columns.
 */
axes: Array<number>, 
/**
 * The least and the greatest.
 */
range: [number, number], isMain: boolean, };

/**
 * A reply to `solve` for a person to follow. It has `counts` in place of `moves`.
 */
export type SolutionInWords = { words: string, 
/**
 * The reason, if the words leave it out.
 */
proof: string | null, 
/**
 * The moves with their counts, as `check` takes them.
 */
counts: string, 
/**
 * The tiles to compare with the game, if it is unsolvable.
 */
suspects: Array<Coordinates>, status: Status, 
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

export type Standing = { moves: number, isSolved: boolean, 
/**
 * All steps since the start, whole turns included, so that a change shows which way it went.
 */
turned: Array<[Coordinates, number]>, 
/**
 * Its pipes, each as its place and the sides that it had at the start.
 */
route: Array<[number, number]>, };

/**
 * How much of an answer is proven.
 */
export type Status = "optimal" | "unsolvable" | "bounded" | "unknown";

/**
 * A reply to `analyze` that also tells of a solution which is not proven best. It gives away no move.
 */
export type SurveyReply = { status: Status, length: number | null, solvable: boolean | null, 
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
 * A tile's name, written `r1c2`: its line and its cell in that line, from the top left.
 */
export type Tile = string;

export type ToolOffer = { 
/**
 * Whether it is for something that this game has.
 */
isMain: boolean, } & ({ "kind": "values", layer: Layer, } | { "kind": "pipes" } | { "kind": "bridges" } | { "kind": "picture", layer: Layer, } | { "kind": "symbols" } | { "kind": "turn" } | { "kind": "teeth" } | { "kind": "wiring" } | { "kind": "walls" } | { "kind": "terminals", hasMiddle: boolean, } | { "kind": "locks" } | { "kind": "holes" });

export type Trial = { 
/**
 * The tiles that it turns, each with its clockwise steps.
 */
effect: Array<[Coordinates, number]>, 
/**
 * How to make it, in the puzzle's words.
 */
instruction: string, };

/**
 * Asks about one forward step of a tile or a name.
 */
export type TryHandle = { puzzle: PuzzleText, handle: string, };

/**
 * Which way a move may turn the tile that is chosen.
 */
export type Turns = "clockwise" | "counterclockwise" | "either" | "any";

export type View = { text: string, title: string | null, notes: Notes, 
/**
 * What to do to make a move.
 */
prompt: string, rules: string, warnings: Array<string>, form: Form, scene: SceneJson, };

export type Wish = { size: [number, number], par: number | null, seed: number, };

/** For each request, its keys and its reply. */
export interface Requests {
  solveInWords: [OfPuzzle, SolutionInWords];
  hintInWords: [OfPosition, AdviceInWords];
  survey: [OfPuzzle, SurveyReply];
  gallery: [ListExamples, Gallery];
  read: [Read, Contents];
  decode: [Decode, string | null];
  save: [Save, string];
  admit: [Admit, null];
  scan: [Scan, Guess];
  view: [Show, View];
  follow: [Follow, SceneJson];
  edit: [Change, Edited];
  wiring: [TryHandle, Trial];
  play: [Play, Standing];
  impasse: [OfPosition, ImpasseInWords | null];
  level: [NewLevel, string];
}

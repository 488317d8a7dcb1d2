// Made from src/formats/file/ by `UPDATE_GENERATED=1 cargo test generated`. Do not edit it.

/** A value, or an array of them. Null is a hole. */
export type Cells = string | number | null | readonly Cells[];

/** Text with a line for each row, or an array of rows. */
export type Grid = string | readonly Cells[];

/** Text with spaces between its items, or an array of them. */
export type List = string | readonly Cells[];

export type Shape = "square" | "hex" | "octagonal" | "triangular" | "cube" | "elongated-triangular" | "trihexagonal" | "rhombitrihexagonal" | "snub-square";

export type Turns = "clockwise" | "counterclockwise" | "either" | "any";

export type PipeRule = "tree" | "connected" | "closed" | "path" | "sealed";

export interface TopLevel {
  /** The version of the file's format */
  format?: number;
  /** The puzzle's name */
  title?: string;
  /** Shown with the board */
  notes?: string;
  /** The shape of the tiles */
  shape?: Shape;
  /** Which way a move may turn */
  turns?: Turns;
  /** Tiles that a move may not choose */
  locked?: List;
  /** Where an editor finds this schema */
  $schema?: string;
}

export interface Sudoku {
  /** All the symbols, row by row */
  grid: Grid;
}

export interface Picture {
  /** The tiles as they begin */
  start: Grid;
  /** The tiles as they have to look */
  goal: Grid;
}

export interface Dials {
  /** How many steps make a full turn */
  positions?: number;
  /** The value of each dial */
  start: Grid;
  /** One value for all, a grid in which * is any value, or same */
  goal: Grid | number;
  /** A name for each position, in order */
  symbols?: List;
  /** Whether the dials have ends, as sliders do */
  stops?: boolean;
}

export interface Pipes {
  /** The open sides of each tile */
  tiles: Grid;
  /** For tiles that are numbers: the side of each bit, from the lowest up, such as URDL */
  bits?: List;
  /** Tiles, each with the side of a wall */
  walls?: List;
  /** Whether pipes join across opposite edges */
  wrap?: boolean;
  /** When the pipes are solved */
  rule?: PipeRule;
  /** Tiles, each perhaps with the side of an inlet */
  terminals?: List;
}

export interface Gears {
  /** The toothed sides of each tile */
  teeth: Grid;
}

export interface Links {
  /** A name such as cross, or a grid of steps around the chosen tile */
  pattern?: Grid;
  /** Whether the pattern reaches across opposite edges */
  wrap?: boolean;
  /** For each name or tile, the tiles that it turns, or a grid of their steps */
  moves?: Readonly<Record<string, List>>;
}

export interface Words {
  /** What one tile is called, such as wheel */
  tile?: string;
  /** What a player does to make a move, such as Pull */
  verb?: string;
  /** The way to a tile's next position, such as down */
  forwards?: string;
  /** The other way */
  backwards?: string;
  /** Tiles and named moves, as the player knows them */
  names?: Readonly<Record<string, string>>;
}

export type Face =
  | { sudoku: Sudoku; picture?: never; dials?: never; pipes?: never }
  | { sudoku?: never; picture: Picture; dials?: never; pipes?: never }
  | { sudoku?: never; picture?: never; dials: Dials; pipes?: never }
  | { sudoku?: never; picture?: never; dials?: never; pipes: Pipes };

export type Drive =
  | { gears?: Gears; links?: never }
  | { gears?: never; links?: Links };

/** A puzzle file of format 1: one face, and at most one drive. */
export type PuzzleFile = TopLevel & Face & Drive & { words?: Words };

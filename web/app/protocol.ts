// What the app asks of the library, and what it gets back. web/src/app/ is the other end.

import type { Scene } from "../../src/render/player/scene.js";
import type { ScanRequests } from "./scan/requests.ts";

/** Row and column, from 1. */
export type Tile = [row: number, column: number];
export type Size = [rows: number, columns: number];
/** In a picture's pixels. */
export type Frame = [left: number, top: number, width: number, height: number];
export type Turns = [Tile, steps: number][];
export type Layer = "start" | "goal";
export type Status = "optimal" | "unsolvable" | "bounded" | "unknown";

export interface Form {
  face: "dials" | "pipes" | "picture" | "sudoku";
  sizing: "rowsAndColumns" | "side";
  size: Size;
  hasLevelsOfAnySize: boolean;
  shape: string;
  sides: string[];
  turns: string;
  ways: number[];
  drive: string;
  moveNames: string[];
  objective: string;
  wrapsPipes: boolean | null;
  wrapsPattern: boolean | null;
  hasStops: boolean;
  symbols: string[];
  cells: number;
  pipes: { pieces: number[]; scene: Scene } | null;
}

export interface View {
  text: string;
  title: string | null;
  notes: string;
  rules: string;
  warnings: string[];
  form: Form;
  scene: Scene;
}

export type Setting =
  | Record<"title", string>
  | Record<"shape", string>
  | Record<"turns", string>
  | Record<"drive", string>
  | Record<"objective", string>
  | Record<"symbols", string>
  | Record<"wrapsPipes", boolean>
  | Record<"wrapsPattern", boolean>
  | Record<"hasStops", boolean>
  | Record<"positions", number>
  | Record<"cells", number>;

export type Edit =
  | { do: "step" | "fill"; layer: Layer; at: Tile }
  | { do: "value"; layer: Layer; at: Tile; value: number | null }
  | { do: "pipe"; at: Tile; piece: number }
  | { do: "cell"; layer: Layer; at: Tile; cell: [number, number]; symbol?: string }
  | { do: "teeth" | "wall"; at: Tile; side: number }
  | { do: "terminal"; at: Tile; side?: number }
  | { do: "lock" | "hole"; at: Tile }
  | { do: "wire"; handle: string; at: Tile; by?: number }
  | { do: "renameMove"; handle: string; name: string }
  | { do: "removeMove"; handle: string }
  | { do: "resize"; size: Size }
  | { do: "clear" }
  | { do: "set"; setting: Setting };

export interface SolutionInWords {
  status: Status;
  length?: number;
  lower_bound?: number;
  limit?: string;
  words: string;
  counts: string;
  suspects: Tile[];
}

export interface Exhibit {
  name: string;
  title: string;
  summary: string;
  text: string;
  scene: Scene;
  isScannable: boolean;
}

export interface Reading {
  format?: string;
  like?: string;
  extension?: string;
  case?: number;
}

export interface Survey {
  status: Status;
  length: number | null;
  solutions: number;
  solutions_exact: boolean;
}

export interface Standing {
  moves: number;
  isSolved: boolean;
  turned: Turns;
  route: Tile[];
}

interface About {
  puzzle: string;
}
interface Search extends About {
  seconds: number;
}

/** For each request, its arguments and its reply. */
export interface Requests extends ScanRequests {
  gallery: [object, { examples: Exhibit[]; formats: string[] }];
  read: [Reading, { count: number; descriptions: string[]; text: string; warnings: string[] }];
  save: [About & { format: string }, string];
  view: [About, View];
  edit: [About & { edit: Edit }, View & { losses: string[] }];
  wiring: [About & { handle: string }, Turns];
  follow: [About & { moves: string; wrong: Tile[] }, Scene];
  play: [About & { moves: string }, Standing];
  solveInWords: [Search, SolutionInWords];
  survey: [Search, Survey];
  isDeadEnd: [Search & { moves: string }, boolean];
  hintInWords: [Search & { moves: string }, { words: string; status: Status; tile: Tile | null; blamed: Tile[] }];
  level: [Search & { wish: { size: Size; par: number | null; seed: number } }, string];
}

export interface News {
  progress?: { length: number | null; lowerBound: number; seconds: number };
  best?: SolutionInWords;
}

export type ToWorker = { module: string } | { id: number; name: string; request: string; bytes?: Uint8Array };

/** All but a crash is JSON. */
export type FromWorker = { id: number } & ({ reply: string } | { failure: string } | { news: string } | { crash: string });

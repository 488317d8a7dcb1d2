// What passes between the page and its workers. The requests and their replies are generated.

import type {
  Coordinates,
  Form,
  Guess,
  Requests,
  SearchProgress,
  SolutionInWords,
} from "./service.ts";

export type * from "./service.ts";

/** Row and column, from 1. */
export type Tile = Coordinates;
/** Rows and columns. */
export type Size = Form["size"];
/** Left, top, width and height, in a picture's pixels. */
export type Frame = Guess["frame"];
/** Tiles, each with its clockwise steps. */
export type Effect = Requests["wiring"][1]["effect"];

export interface News {
  progress?: SearchProgress;
  best?: SolutionInWords;
}

export type ToWorker =
  { module: string } | { id: number; name: keyof Requests; request: string; bytes?: Uint8Array };

/** All but a crash is JSON. */
export type FromWorker = { id: number } & (
  { reply: string } | { failure: string } | { news: string } | { crash: string }
);

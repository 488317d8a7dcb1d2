// What the app asks about a picture. web/src/app/scan.rs is the other end.

import type { Frame, Size, Tile, View } from "../protocol.ts";

/** The darker or the brighter look of a light. */
export type Shade = "dark" | "bright";

/** A light that shows what one shade looks like. */
export interface ExampleTile {
  shade: Shade;
  tile: Tile;
}

/** What the user has said about a picture. */
export interface Hints {
  game?: string;
  frame?: Frame;
  size?: Size;
  /** The look that all lights have to end with. It has no default. */
  goal?: Shade;
  wraps: boolean;
  hasWalls: boolean;
}

export interface Guess {
  game: string;
  frame: Frame;
  doubtful: Tile[];
  /** One for each shade in the picture, and none for pipes. */
  examples: ExampleTile[];
  view: View;
}

interface Dimensions {
  width: number;
  height: number;
}

export interface ScanRequests {
  admit: [Dimensions, null];
  scan: [Dimensions & { hints: Hints & { goal: Shade }; kept: { puzzle: string; swapsLights: boolean } | null }, Guess];
}

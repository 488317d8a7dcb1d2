// What the app asks about a picture. web/src/app/scan.rs is the other end.

import type { Frame, Size, Tile, View } from "../protocol.ts";

/** What the user has said about a picture. */
export interface Hints {
  game?: string;
  frame?: Frame;
  size?: Size;
  isInverted: boolean;
  wraps: boolean;
  hasWalls: boolean;
}

export interface Guess {
  game: string;
  frame: Frame;
  doubtful: Tile[];
  view: View;
}

interface Dimensions {
  width: number;
  height: number;
}

export interface ScanRequests {
  admit: [Dimensions, null];
  scan: [Dimensions & { hints: Hints; kept: { puzzle: string; swapsLights: boolean } | null }, Guess];
}

// The answer on the user's own picture.

import type { Scene } from "../../../src/render/player/scene.js";
import { type Board, viewOf } from "../board/board.ts";
import type { View } from "../protocol.ts";
import { pictureAsBoard } from "./overlay.ts";
import { pictureOf } from "./picture.ts";
import { fitsPicture } from "./reader.ts";

/** Undefined if the board has no picture, or no longer its shape. */
export async function sceneOnPicture(
  board: Board,
  view: View,
  scene: Scene,
): Promise<Scene | undefined> {
  const { reading } = board.work;
  if (!board.picture || !reading?.found || !fitsPicture(view, reading)) return undefined;
  const picture = await pictureOf(board.picture);
  const pictured = (await viewOf(reading.found.text))?.scene.board;
  if (pictured?.layout.positions !== scene.board.layout.positions) return undefined;
  const placing = { frame: reading.found.frame, size: view.form.size };
  return { ...scene, board: pictureAsBoard(scene.board, pictured, picture, placing) };
}

// Changing the box around a board by whole tiles.

import { clamp } from "../../../src/render/player/dom.js";
import type { Frame, Size } from "../protocol.ts";

export const SIDE_RANGE: [number, number] = [1, 100];

export interface Placing {
  frame: Frame;
  size: Size;
}

/** The tiles of a grid that a box covers. */
export function onLattice({ frame, size: [rows, columns] }: Placing, box: Frame): Placing {
  const along = (way: 0 | 1, count: number): [start: number, length: number, tiles: number] => {
    const [origin, pitch] = [frame[way], frame[way + 2] / count];
    const first = Math.round((box[way] - origin) / pitch);
    const end = Math.round((box[way] + box[way + 2] - origin) / pitch);
    const tiles = clamp(end - first, ...SIDE_RANGE);
    return [origin + first * pitch, tiles * pitch, tiles];
  };
  const [left, width, across] = along(0, columns);
  const [top, height, down] = along(1, rows);
  return { frame: [left, top, width, height], size: [down, across] };
}

/** `axis` is 0 for the rows. Whole tiles come and go at the far end, or where that has no room at the near one. */
export function withSide(
  { frame, size }: Placing,
  axis: 0 | 1,
  count: number,
  limit: number,
): Frame {
  const [start, length] = axis === 0 ? [1, 3] : [0, 2];
  const pitch = frame[length] / size[axis];
  const changed: Frame = [...frame];
  changed[length] = count * pitch;
  const excess = Math.round((changed[start] + changed[length] - limit) / pitch);
  changed[start] -= pitch * Math.max(0, excess);
  if (changed[start] < -pitch / 2) {
    throw new Error(
      "The picture has no room for more tiles of this size. Switch off “Keep tile size”.",
    );
  }
  return changed;
}

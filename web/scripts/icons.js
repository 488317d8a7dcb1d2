// Draws the icons for a home screen from the one in the app's template.

import sharp from "sharp";

import { fail } from "./common.js";
import { TEMPLATE } from "./page.js";

const drawing = decodeURIComponent(
  /<link rel="icon" href="data:image\/svg\+xml,([^"]+)"/.exec(TEMPLATE)?.[1] ??
    fail("app/index.html has to hold its icon as SVG"),
);
const background =
  /fill='(#\w+)'/.exec(drawing)?.[1] ?? fail("the app's icon has to begin with its ground");

/** @param {number} side */
const drawn = (side) => sharp(Buffer.from(drawing)).resize(side, side);

/** @param {number} side */
export const plainIcon = (side) => drawn(side).png().toBuffer();

/**
 * Filled to its corners, for a system that cuts out a shape of its own.
 * @param {number} side
 * @param {number} [margin] as a share of the side
 */
export function filledIcon(side, margin = 0) {
  const edge = Math.round(side * margin);
  return drawn(side - 2 * edge)
    .flatten({ background })
    .extend({ top: edge, right: edge, bottom: edge, left: edge, background })
    .png()
    .toBuffer();
}

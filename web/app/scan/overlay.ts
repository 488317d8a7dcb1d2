// Boards whose tiles are cut from the user's picture. They are the library's scenes with other markup, so
// the view and the player treat them like any board.

import { shape } from "../../../src/render/player/dom.js";
import { Board, type BoardData } from "../../../src/render/player/scene.js";
import type { Placing } from "./box.ts";
import type { Picture } from "./picture.ts";

/** So much of the picture is shown around the grid, in units. It tells of a row that was left out. */
const MARGIN = 70;

/** How far a cut-out reaches beyond its tile, in units. */
type Reach = [left: number, top: number, right: number, bottom: number];

/** The value of a light, by its markup. */
const valueOf = (markup: string | null): number =>
  Number(/data-value='(\d+)'/.exec(markup ?? "")?.[1]);

/** The attributes and the content of an element that shows one tile of the picture. */
function cutOut(
  { url, width, height }: Picture,
  { frame, size: [rows, columns] }: Placing,
  place: number,
  reach: Reach = [0, 0, 0, 0],
): string {
  const [toLeft, toTop, toRight, toBottom] = reach.map((units) => units / 100);
  const across = frame[2] / columns;
  const down = frame[3] / rows;
  const left = frame[0] + ((place % columns) - toLeft) * across;
  const top = frame[1] + (Math.floor(place / columns) - toTop) * down;
  const image = `<image href='${url}' width='${width}' height='${height}' preserveAspectRatio='none'/>`;
  const area = [left, top, (toLeft + 1 + toRight) * across, (toTop + 1 + toBottom) * down];
  return `viewBox='${area.join(" ")}' preserveAspectRatio='none'>${image}`;
}

const SQUARE = "x='-50' y='-50' width='100' height='100'";

const tileOf = (picture: Picture, placing: Placing, place: number): string =>
  `<svg ${SQUARE} ${cutOut(picture, placing, place)}</svg>`;

/** One tile of the picture, to stand outside a board. */
export function loneTile(picture: Picture, placing: Placing, place: number): SVGElement {
  const tile = shape("svg", { viewBox: "-50 -50 100 100", "aria-hidden": "true" });
  tile.innerHTML = tileOf(picture, placing, place);
  return tile;
}

function withMarkups(
  data: BoardData,
  change: (markup: string, place: number) => string,
): BoardData {
  const board = new Board(data);
  const markups = board.markups.map((markup, place) =>
    markup === null ? null : change(markup, place),
  );
  return {
    ...data,
    rows: board.rows.map(({ left, lead, first, length }) => ({
      left,
      lead,
      tiles: markups.slice(first, first + length),
    })),
  };
}

/** What lies beyond a tile on the rim of the grid. */
function surroundingsOf(picture: Picture, placing: Placing, place: number): string {
  const [rows, columns] = placing.size;
  const [row, column] = [Math.floor(place / columns), place % columns];
  const isOnRim = [column === 0, row === 0, column === columns - 1, row === rows - 1];
  if (!isOnRim.includes(true)) return "";
  const reach = isOnRim.map((isOnIt) => (isOnIt ? MARGIN : 0)) as Reach;
  const [left, top, right, bottom] = reach;
  const area = `x='${-50 - left}' y='${-50 - top}' width='${left + 100 + right}' height='${top + 100 + bottom}'`;
  return `<g class='surroundings'><svg ${area} ${cutOut(picture, placing, place, reach)}</svg></g>`;
}

/** What was read, drawn lightly over what it was read from, with a margin of that around it. */
export function guessOverPicture(data: BoardData, picture: Picture, placing: Placing): BoardData {
  const { layout, rows } = withMarkups(data, (markup, place) => {
    const below = surroundingsOf(picture, placing, place) + tileOf(picture, placing, place);
    return `${below}<g class='guess'><g class='shadow'>${markup}</g>${markup}</g>`;
  });
  const shift = 50 + MARGIN - layout.origin[0];
  return {
    layout: {
      ...layout,
      width: layout.width + 2 * shift,
      height: layout.height + 2 * shift,
      origin: [layout.origin[0] + shift, layout.origin[1] + shift],
    },
    rows: rows.map((row) => ({ ...row, left: row.left + shift })),
  };
}

/**
 * The picture's own tiles, to turn as the answer is followed. A light that is switched takes the look of one
 * that started that way. So does one that is no longer as in `pictured`, the picture's own board.
 * A pipe that has changed stays a drawing.
 */
export function pictureAsBoard(
  data: BoardData,
  pictured: BoardData,
  picture: Picture,
  placing: Placing,
): BoardData {
  const picturedMarkups = new Board(pictured).markups;
  const values = picturedMarkups.map(valueOf);
  const patterns: string[] = [];
  const looks = data.layout.looks.map(([label, colour], value): [string, string] => {
    const id = `pictured-${value}`;
    const model = values.indexOf(value);
    if (model < 0) return [label, colour];
    patterns.push(
      `<pattern id='${id}' width='1' height='1' ${cutOut(picture, placing, model)}</pattern>`,
    );
    return [label, `url(#${id})`];
  });
  definitions.innerHTML = patterns.join("");

  const cover = (fill = "none"): string =>
    data.layout.isLights ? `<rect class='disc' ${SQUARE} fill='${fill}'/>` : "";
  const scratch = shape("g");
  const faceIn = (markup: string | null | undefined): Element | null => {
    scratch.innerHTML = markup ?? "";
    return scratch.querySelector(".turns");
  };
  const board = withMarkups(data, (markup, place) => {
    const before = faceIn(picturedMarkups[place]);
    const face = faceIn(markup);
    if (face?.isEqualNode(before)) face.innerHTML = tileOf(picture, placing, place) + cover();
    else if (face && data.layout.isLights) face.innerHTML = cover(looks[valueOf(markup)]?.[1]);
    return scratch.innerHTML;
  });
  return { ...board, layout: { ...data.layout, looks } };
}

/** Has to be in the document for a switched light to find its look. */
export const definitions = shape("svg", { class: "unseen", "aria-hidden": "true" });

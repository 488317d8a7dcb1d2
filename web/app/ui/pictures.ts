// Small pictures, put together from the library's drawings of tiles.

import { shape } from "../../../src/render/player/dom.js";
import { Board, type BoardData } from "../../../src/render/player/scene.js";
import boardStyle from "../../../src/render/svg/board.css" with { type: "text" };
import { quickWorker } from "../library.ts";

/** A puzzle file that is longer has too many tiles to make out in a thumbnail. */
const LONGEST_PICTURED = 40_000;

/** Around a tile by itself, in units. */
const PICTURE_MARGIN = 4;

const ofBoards = new WeakMap<BoardData, string>();
const ofPuzzles = new Map<string, Promise<string | undefined>>();
let lastAsked: Promise<unknown> = Promise.resolve();

/** The address of a picture of a whole board. */
export function thumbnailOf(data: BoardData): string {
  const address = ofBoards.get(data) ?? drawn(data);
  ofBoards.set(data, address);
  return address;
}

/** One is asked for at a time, so that a long list does not keep a tap waiting. */
export function thumbnailOfPuzzle(puzzle: string): Promise<string | undefined> | undefined {
  if (puzzle === "" || puzzle.length > LONGEST_PICTURED) return undefined;
  const ask = async (): Promise<string> =>
    drawn((await quickWorker.ask("view", { puzzle })).scene.board);
  const thumbnail = ofPuzzles.get(puzzle) ?? lastAsked.then(ask).catch(() => undefined);
  if (!ofPuzzles.has(puzzle)) lastAsked = thumbnail;
  ofPuzzles.set(puzzle, thumbnail);
  return thumbnail;
}

function drawn(data: BoardData): string {
  const board = new Board(data);
  const tiles = board.markups.map((markup, place) => {
    const { x, y } = board.centre(place);
    return `<g transform="translate(${x} ${y})">${markup ?? ""}</g>`;
  });
  const frame = `xmlns="http://www.w3.org/2000/svg" class="board" viewBox="0 0 ${data.layout.width} ${data.layout.height}"`;
  const svg = `<svg ${frame}><style>${boardStyle}</style>${data.layout.controls.clock?.markup ?? ""}${tiles.join("")}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** Each tile of a board by itself. */
export function tilePictures(data: BoardData): SVGSVGElement[] {
  const board = new Board(data);
  return board.markups.flatMap((markup, place) => {
    if (markup === null) return [];
    const half = PICTURE_MARGIN + Math.max(...board.polygon(place).corners.flat().map(Math.abs));
    const picture = shape("svg", {
      class: "board",
      viewBox: `${-half} ${-half} ${2 * half} ${2 * half}`,
      "aria-hidden": "true",
    });
    picture.innerHTML = markup;
    return [picture];
  });
}

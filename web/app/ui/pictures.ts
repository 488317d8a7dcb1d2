// Small pictures, put together from the library's drawings of tiles.

import { element, shape } from "../../../src/render/player/dom.js";
import { Board, type BoardData } from "../../../src/render/player/scene.js";
import boardStyle from "../../../src/render/svg/board.css" with { type: "text" };

/** A whole board. */
export function thumbnail(data: BoardData): HTMLImageElement {
  const board = new Board(data);
  const tiles = board.markups.map((markup, place) => {
    const { x, y } = board.centre(place);
    return `<g transform="translate(${x} ${y})">${markup ?? ""}</g>`;
  });
  const frame = `xmlns="http://www.w3.org/2000/svg" class="board" viewBox="0 0 ${data.layout.width} ${data.layout.height}"`;
  const svg = `<svg ${frame}><style>${boardStyle}</style>${data.layout.controls.clock?.markup ?? ""}${tiles.join("")}</svg>`;
  return element("img", { alt: "", src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
}

/** Each tile of a board by itself. */
export function tilePictures(data: BoardData): SVGSVGElement[] {
  return new Board(data).markups.map((markup) => {
    const picture = shape("svg", {
      class: "board",
      viewBox: "-56 -56 112 112",
      "aria-hidden": "true",
    });
    picture.innerHTML = markup ?? "";
    return picture;
  });
}

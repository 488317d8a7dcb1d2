// The tiles that are in view, with their marks.
//
// The board is cut into square patches, each an SVG element of its own that exists only while it is in
// view. So a vast board opens at once, and a tile that turns repaints no more than its patch.

import { clamp, shape } from "./dom.js";

/** @typedef {{kind: string, badge?: string, outline?: string}} Mark the kind is a class, which gives it its look */

/** About how many pixels wide a patch is at the board's natural scale. */
const PATCH_PIXELS = 512;

/** How far teeth and inlets reach beyond their place, in units. */
const OVERHANG = 25;

/** A square shrinks by this share as it turns, to keep its corners off its neighbours. */
const SHRINKAGE = 0.2;

/** Marks a wrong tile by its shape, for those who cannot tell its red from the ring's pink. Its middle is open. */
const CROSS = "M-44-44l24 24M44-44l-24 24M-44 44l24-24M44 44l-24-24";

/** In pixels. */
const BADGE_HEIGHT = 18;
const BADGE_LETTER = 8;

export class Tiles {
  /** @type {Map<number, SVGSVGElement>} */
  #patches = new Map();
  /** @type {Map<number, {tile: SVGGElement, patch: SVGSVGElement, mark?: SVGGElement}>} by place */
  #drawn = new Map();
  /** @type {Map<number, Mark>} */
  #marks = new Map();
  /** @type {Map<number, number>} by place, the sides of the pipes on the route */
  #route = new Map();
  #hasText = true;

  /**
   * @param {import("./scene.js").Board} board
   * @param {HTMLElement} sheet as large as the board
   */
  constructor(board, sheet) {
    this.board = board;
    this.sheet = sheet;
    /** Clockwise steps of each place since the start. */
    this.turned = new Float64Array(board.markups.length);
    this.patchSize = 100 * clamp(Math.round(PATCH_PIXELS / 100 / board.layout.naturalScale), 1, 8);
    sheet.replaceChildren();
  }

  /** How many tiles exist as elements. */
  get count() {
    return this.#drawn.size;
  }

  /**
   * Draws the patches that an area needs, and drops all others.
   * @param {import("./scene.js").Area} area
   * @param {boolean} hasText false where text would be too small to read
   */
  cover(area, hasText) {
    const { width, pitch } = this.board.layout;
    const size = this.patchSize;
    const margin = Math.max(...pitch) / 2 + OVERHANG;
    const across = Math.ceil(width / size);
    const reach = {
      left: area.left - margin,
      top: area.top - margin,
      right: area.right + margin,
      bottom: area.bottom + margin,
    };
    const needed = new Set();
    for (const place of this.board.placesIn(reach)) {
      const { x, y } = this.board.centre(place);
      needed.add(Math.floor(y / size) * across + Math.floor(x / size));
    }
    for (const [key, patch] of this.#patches) {
      if (needed.has(key) && hasText === this.#hasText) continue;
      for (const place of this.board.placesIn(this.#areaOf(key, across))) this.#drawn.delete(place);
      patch.remove();
      this.#patches.delete(key);
    }
    this.#hasText = hasText;
    for (const key of needed) {
      if (!this.#patches.has(key)) {
        this.#patches.set(key, this.#drawPatch(this.#areaOf(key, across), key));
      }
    }
  }

  /**
   * @param {number} key
   * @param {number} across
   */
  #areaOf(key, across) {
    const left = (key % across) * this.patchSize;
    const top = Math.floor(key / across) * this.patchSize;
    return { left, top, right: left + this.patchSize, bottom: top + this.patchSize };
  }

  /**
   * @param {import("./scene.js").Area} area
   * @param {number} order a badge may overlap the patches that come before its own
   */
  #drawPatch(area, order) {
    const { board, patchSize } = this;
    const { width, height } = board.layout;
    const patch = shape("svg", {
      class: "board",
      viewBox: `${area.left} ${area.top} ${patchSize} ${patchSize}`,
    });
    Object.assign(patch.style, {
      left: `${(100 * area.left) / width}%`,
      top: `${(100 * area.top) / height}%`,
      width: `${(100 * patchSize) / width}%`,
      height: `${(100 * patchSize) / height}%`,
      zIndex: order,
    });

    const places = [...board.placesIn(area)];
    patch.innerHTML = places.map((place) => this.#markupOf(place)).join("");
    const groups = /** @type {SVGGElement[]} */ ([...patch.children]);
    places.forEach((place, index) => {
      this.#drawn.set(place, { tile: groups[index], patch });
      if (this.turned[place] !== 0) this.draw(place);
      this.#drawMark(place);
      this.#drawRoute(place);
    });
    this.sheet.append(patch);
    return patch;
  }

  /** @param {number} place */
  #markupOf(place) {
    const { x, y } = this.board.centre(place);
    const markup = this.board.markups[place] ?? "";
    const shown = this.#hasText ? markup : markup.replace(/<text .*?<\/text>/g, "");
    return `<g data-place="${place}" transform="translate(${x} ${y})">${shown}</g>`;
  }

  /**
   * Draws a tile as it stands, or on its way there.
   * @param {number} place
   * @param {number} stepsToGo
   * @param {boolean} isDriven
   */
  draw(place, stepsToGo = 0, isDriven = false) {
    const tile = this.#drawn.get(place)?.tile;
    const moving = /** @type {SVGGElement | null | undefined} */ (tile?.querySelector(".turns"));
    if (!tile || !moving) return;
    const { positions, slide, isLights, looks } = this.board.layout;
    const turn = this.turned[place] - stepsToGo;
    const unrest = Math.abs(Math.sin(Math.PI * turn));
    tile.classList.toggle("driven", isDriven);
    if (slide) {
      moving.setAttribute("transform", `translate(${turn * slide[0]} ${turn * slide[1]})`);
    } else {
      const angle = isLights ? 0 : (turn * 360) / Number(moving.dataset.steps ?? positions);
      const shrinks = isLights || moving.querySelector(".plate") !== null;
      moving.setAttribute(
        "transform",
        `rotate(${angle}) scale(${shrinks ? 1 - SHRINKAGE * unrest : 1})`,
      );
      for (const upright of moving.querySelectorAll("text, .marks")) {
        const x = upright.getAttribute("x") ?? 0;
        const y = upright.getAttribute("y") ?? 0;
        upright.setAttribute("transform", `rotate(${-angle} ${x} ${y})`);
      }
    }

    if (moving.dataset.value === undefined) return;
    const value = Number(moving.dataset.value) + Math.round(turn);
    const [text, colour] = looks[((value % positions) + positions) % positions];
    moving.querySelector(".disc")?.setAttribute("fill", colour);
    tile.querySelector(".value")?.replaceChildren(text);
  }

  /** @param {Map<number, Mark>} marks by place */
  setMarks(marks) {
    const before = this.#marks;
    this.#marks = marks;
    for (const place of before.keys()) if (!marks.has(place)) this.#drawMark(place);
    for (const [place, { kind, badge, outline }] of marks) {
      const old = before.get(place);
      if (old?.kind !== kind || old.badge !== badge || old.outline !== outline) {
        this.#drawMark(place);
      }
    }
  }

  /** @param {number} place */
  #drawMark(place) {
    const drawn = this.#drawn.get(place);
    const mark = this.#marks.get(place);
    drawn?.mark?.remove();
    if (!drawn || !mark) return;
    const { x, y } = this.board.centre(place);
    const attributes = {
      class: `mark ${mark.kind}`,
      "data-place": place,
      transform: `translate(${x} ${y})`,
    };
    drawn.mark = shape(
      "g",
      attributes,
      shape("path", { class: "outline", d: mark.outline ?? this.board.polygon(place).outline }),
    );
    if (drawn.mark.matches(".wrong")) {
      drawn.mark.append(shape("path", { class: "cross", d: CROSS }));
    }
    if (mark.badge !== undefined) {
      const [right, down] = this.board.polygon(place).badge;
      drawn.mark.append(
        shape("g", { transform: `translate(${right} ${down})` }, badge(mark.badge)),
      );
    }
    drawn.patch.append(drawn.mark);
  }

  /** @param {import("./scene.js").Route} route if there is one, all other pipes are spare */
  setRoute(route) {
    if (route.length === 0 && this.#route.size === 0) return;
    this.#route = new Map();
    for (const [place, sides] of route) {
      this.#route.set(place, sides | (this.#route.get(place) ?? 0));
    }
    for (const place of this.#drawn.keys()) this.#drawRoute(place);
  }

  /** @param {number} place */
  #drawRoute(place) {
    const tile = this.#drawn.get(place)?.tile;
    const hasRoute = this.#route.size > 0;
    const sides = this.#route.get(place) ?? 0;
    tile?.classList.toggle("spare", hasRoute && sides === 0);
    for (const strand of tile?.querySelectorAll(".strand") ?? []) {
      const isSpare = (sides & Number(strand.getAttribute("data-sides"))) === 0;
      strand.classList.toggle("spare", hasRoute && isSpare);
    }
  }
}

/**
 * A count on a coloured ground, around the origin. It keeps its size on the screen.
 * @param {string} text
 */
export function badge(text) {
  const width = BADGE_HEIGHT + BADGE_LETTER * (text.length - 1);
  const ground = {
    x: -width / 2,
    y: -BADGE_HEIGHT / 2,
    width,
    height: BADGE_HEIGHT,
    rx: BADGE_HEIGHT / 2,
  };
  return shape(
    "g",
    { class: "badge" },
    shape("rect", ground),
    shape("text", { dy: ".35em" }, text),
  );
}

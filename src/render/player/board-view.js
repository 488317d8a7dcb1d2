// A window on a board: it zooms, pans, follows a tile, and shows tiles on the move.

import { Beyond } from "./beyond.js";
import { ClockCase } from "./clock.js";
import { button, clamp, element } from "./dom.js";
import { listenForGestures } from "./gestures.js";
import { Keypad } from "./keypad.js";
import { Ruler } from "./rulers.js";
import { Board, nearestSide } from "./scene.js";
import { Tiles } from "./tiles.js";

/** Text that would be smaller is left out. In pixels, with a little to spare over the promised 11. */
const LEGIBLE_TEXT = 11.4;

/** In pixels to a unit. A board is shown whole down to the first, and otherwise in part at the second. */
const LEAST_WHOLE_SCALE = 0.2;
const PARTIAL_SCALE = 0.4;

/** Beside a board's natural scale: the most that it is given to fill the view, and the most of all. */
const MOST_FITTED = 1.6;
const MOST_ZOOMED = 4;

/** A badge grows with the board by this factor, but stays between its natural size and so many times that. */
const BADGE_GROWTH = 1.3;
const LARGEST_BADGE = 1.4;

const MOST_TILES_IN_VIEW = 12_000;

/** With more tiles drawn, frames take too long for motion, and a tile is too small for it to be seen. */
const MOST_TILES_FOR_MOTION = 2500;

const ZOOM_STEP = 1.5;

export class BoardView {
  /** @type {Tiles | undefined} */
  #tiles;
  /** Pixels to a unit, as asked for and as drawn. */
  #wantedScale = 1;
  #scale = 1;
  #isZoomed = false;
  /** @type {number[]} the places to keep in view */
  #followed = [];
  /** @type {number | undefined} the place whose numbers stand out on the rulers */
  #stressed;
  /** @type {{places: number[], frame: number} | undefined} */
  #motion;

  /** @type {ClockCase | undefined} */
  #clock;
  /**
   * Named moves can be pressed only while this is set.
   * @type {((name: string, way: number) => void) | undefined}
   */
  onPress;

  #keypad = new Keypad();
  #beyond = new Beyond();
  #rows = new Ruler("r");
  #columns = new Ruler("c");
  sheet = element("div", { className: "sheet" });
  scroller = element("div", { className: "scroller", role: "group", tabIndex: 0 }, this.sheet);
  element = element(
    "div",
    { className: "view" },
    this.#columns.element,
    this.#rows.element,
    this.scroller,
    this.#beyond.element,
    this.#keypad.element,
  );
  zoomButtons = [
    button("Zoom out", () => this.zoom(1 / ZOOM_STEP), "M6 12h12"),
    button("Zoom in", () => this.zoom(ZOOM_STEP), "M6 12h12M12 6v12"),
    button("Whole board", () => this.zoom(0), "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5"),
  ];

  constructor() {
    listenForGestures(this.scroller, (factor, around) => this.zoom(factor, around));
    this.scroller.addEventListener("scroll", () => this.#drawVisible(), { passive: true });
    new ResizeObserver(() => this.#refit()).observe(this.scroller);
  }

  get board() {
    return this.#tiles?.board;
  }

  /**
   * Shows a board as it starts. One of the same size as the last keeps the zoom and the position.
   * @param {import("./scene.js").BoardData} data
   */
  show(data) {
    const before = this.board?.layout;
    const after = data.layout;
    this.settle();
    this.#tiles = new Tiles(new Board(data), this.sheet);
    this.#showControls(after);
    [this.#rows.letter, this.#columns.letter] = after.rulers;
    this.#followed = [];
    this.#stressed = undefined;
    this.#isZoomed &&= before?.width === after.width && before.height === after.height;
    this.scroller.ariaLabel = after.name;
    this.element.style.setProperty("--ruler", `${this.#rows.widthFor(data.rows.length)}px`);
    this.#refit();
  }

  /** @param {import("./scene.js").Layout} layout */
  #showControls(layout) {
    const { buttons, clock } = layout.controls;
    const { onPress } = this;
    this.#keypad.show(onPress ? buttons : [], (name) => onPress?.(name, 1));
    this.#clock = clock ? new ClockCase(clock, layout, this.sheet) : undefined;
    if (onPress) this.#clock?.listen(onPress);
  }

  /** @param {import("./scene.js").Ring | undefined} ring */
  ring(ring) {
    this.#keypad.ring(ring);
    this.#clock?.ring(ring);
  }

  /** Drops the zoom and the position, so that the next board does not take them over. */
  reset() {
    this.#isZoomed = false;
    this.scroller.scrollTo(0, 0);
  }

  /** @param {Map<number, import("./tiles.js").Mark>} marks by place */
  setMarks(marks) {
    this.#tiles?.setMarks(marks);
  }

  /**
   * @param {boolean} isSolved
   * @param {import("./scene.js").Route} route
   */
  setSolved(isSolved, route = []) {
    this.element.classList.toggle("solved", isSolved);
    this.#tiles?.setRoute(isSolved ? route : []);
  }

  /**
   * Turns tiles, stage after stage. They count as turned at once, however long they are seen to move.
   * @param {import("./scene.js").Effect[]} effects
   * @param {number} milliseconds for all stages
   * @param {() => void} [onRest] unless another change comes first
   */
  turn(effects, milliseconds, onRest) {
    this.settle();
    const tiles = this.#tiles;
    if (!tiles) return;
    const stages = effects.map((effect) => tiles.board.asSeen(effect));
    const turns = stages.flat();
    for (const [place, steps] of turns) tiles.turned[place] += steps;
    const motion = { places: [...new Set(turns.map(([place]) => place))], frame: 0 };
    this.#motion = motion;

    const began = performance.now();
    const isUnwanted = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const isInstant = milliseconds === 0 || isUnwanted || tiles.count > MOST_TILES_FOR_MOTION;
    const drawFrame = () => {
      const progress = isInstant ? 1 : (performance.now() - began) / milliseconds;
      if (progress >= 1) {
        this.settle();
        onRest?.();
        return;
      }
      for (const [place, steps] of stepsToGo(stages, progress)) tiles.draw(place, steps, true);
      motion.frame = requestAnimationFrame(drawFrame);
    };
    drawFrame();
  }

  /** Ends any motion at once. */
  settle() {
    if (!this.#motion) return;
    cancelAnimationFrame(this.#motion.frame);
    for (const place of this.#motion.places) this.#tiles?.draw(place);
    this.#motion = undefined;
  }

  /**
   * Stresses a place's numbers on the rulers, and unless told otherwise brings it into view.
   * @param {number | undefined} place
   */
  follow(place, shouldReveal = true) {
    this.#stressed = place;
    this.#keepInView(place === undefined ? [] : [place], shouldReveal);
  }

  /**
   * Like `follow`, for tiles of which none stands for the others, such as those that a named move turns.
   * @param {number[]} places
   */
  followGroup(places, shouldReveal = true) {
    this.#stressed = undefined;
    this.#keepInView(places, shouldReveal);
  }

  /**
   * @param {number[]} places
   * @param {boolean} shouldReveal
   */
  #keepInView(places, shouldReveal) {
    this.#followed = places;
    if (shouldReveal) this.#reveal();
    this.#drawVisible();
  }

  #reveal() {
    const { board, scroller } = this;
    if (!board || this.#followed.length === 0) return;
    const wanted = board.areaAround(this.#followed);
    const { left, top, right, bottom } = this.#visibleArea();
    const x = (wanted.left + wanted.right) / 2;
    const y = (wanted.top + wanted.bottom) / 2;
    if (wanted.left < left || wanted.right > right) {
      scroller.scrollLeft = x * this.#scale - scroller.clientWidth / 2;
    }
    if (wanted.top < top || wanted.bottom > bottom) {
      scroller.scrollTop = y * this.#scale - scroller.clientHeight / 2;
    }
  }

  /**
   * @param {number} factor
   * @param {{x: number, y: number}} [around] a point of the window that is to stay where it is
   */
  zoom(factor, around) {
    const view = this.scroller.getBoundingClientRect();
    const { x, y } = around ?? { x: view.left + view.width / 2, y: view.top + view.height / 2 };
    const anchor = this.pointAt(x, y);
    this.#isZoomed = true;
    this.#setScale(this.#wantedScale * factor);
    const sheet = this.sheet.getBoundingClientRect();
    this.scroller.scrollBy(
      sheet.left + anchor.x * this.#scale - x,
      sheet.top + anchor.y * this.#scale - y,
    );
    if (!around) this.#reveal();
    this.#drawVisible();
  }

  /**
   * The point of the board that lies at a point of the window.
   * @param {number} x
   * @param {number} y
   */
  pointAt(x, y) {
    const sheet = this.sheet.getBoundingClientRect();
    return { x: (x - sheet.left) / this.#scale, y: (y - sheet.top) / this.#scale };
  }

  /**
   * The place that is nearest to a point of the window, and the way from its centre to that point.
   * @param {number} clientX
   * @param {number} clientY
   */
  placeAt(clientX, clientY) {
    const { board } = this;
    if (!board) return undefined;
    const { x, y } = this.pointAt(clientX, clientY);
    // A little over half a tile, so that a side on the rim is easy to hit.
    const [across, down] = board.layout.pitch.map((pitch) => 0.7 * Math.max(pitch, 100));
    const near = board.placesIn({
      left: x - across,
      top: y - down,
      right: x + across,
      bottom: y + down,
    });
    const candidates = [...near].map((place) => {
      const centre = board.centre(place);
      const offset = { x: x - centre.x, y: y - centre.y };
      return { place, offset, distance: nearestSide(board.polygon(place), offset).beyond };
    });
    return candidates.sort((one, other) => one.distance - other.distance).at(0);
  }

  #refit() {
    if (!this.board || this.scroller.offsetWidth === 0) return;
    const { fontSize, naturalScale, width } = this.board.layout;
    const legible = fontSize === null ? 0 : LEGIBLE_TEXT / fontSize;
    const whole = this.#wholeScale();
    const least = Math.max(legible, LEAST_WHOLE_SCALE);
    // A board that cannot be whole is at least kept in its full width, if it can be.
    const fullWidth = (this.scroller.clientWidth - 1) / width;
    const partial = fullWidth >= least ? Math.min(fullWidth, PARTIAL_SCALE) : PARTIAL_SCALE;
    const fitted = whole >= least ? Math.min(whole, MOST_FITTED * naturalScale) : partial;
    this.#setScale(this.#isZoomed ? this.#wantedScale : Math.max(fitted, legible));
    this.#reveal();
    this.#drawVisible();
  }

  #wholeScale() {
    const { width = 1, height = 1 } = this.board?.layout ?? {};
    return Math.min(
      (this.scroller.offsetWidth - 1) / width,
      (this.scroller.offsetHeight - 1) / height,
    );
  }

  /** @param {number} wanted */
  #setScale(wanted) {
    if (!this.#tiles) return;
    const { board, patchSize } = this.#tiles;
    const { width, height, pitch, naturalScale, fontSize } = board.layout;
    const viewArea = this.scroller.offsetWidth * this.scroller.offsetHeight;
    const tileArea = (pitch[0] * pitch[1]) / board.layout.unit.length;
    const crowded = Math.sqrt(viewArea / (MOST_TILES_IN_VIEW * tileArea));
    const least =
      board.markups.length > MOST_TILES_IN_VIEW
        ? crowded
        : Math.min(this.#wholeScale(), naturalScale);
    const most = MOST_ZOOMED * Math.max(naturalScale, LEGIBLE_TEXT / (fontSize ?? Infinity));
    this.#wantedScale = clamp(wanted, least, most);

    // Patches of whole pixels meet without a seam.
    this.#scale = Math.max(1, Math.floor(this.#wantedScale * patchSize)) / patchSize;
    this.sheet.style.width = `${width * this.#scale}px`;
    this.sheet.style.height = `${height * this.#scale}px`;
    this.sheet.style.setProperty(
      "--badge",
      String(clamp(BADGE_GROWTH * this.#scale, 1, LARGEST_BADGE) / this.#scale),
    );
    const isRoomy = this.#wantedScale >= PARTIAL_SCALE && this.#wantedScale <= this.#wholeScale();
    this.element.classList.toggle("roomy", isRoomy);
    this.sheet.classList.toggle("far", this.#wantedScale < LEAST_WHOLE_SCALE);
  }

  #visibleArea() {
    const view = this.scroller.getBoundingClientRect();
    const { x: left, y: top } = this.pointAt(view.left, view.top);
    const { clientWidth, clientHeight } = this.scroller;
    return {
      left,
      top,
      right: left + clientWidth / this.#scale,
      bottom: top + clientHeight / this.#scale,
    };
  }

  #drawVisible() {
    if (!this.#tiles || this.scroller.offsetWidth === 0) return;
    const { board } = this.#tiles;
    const { origin, pitch, columns, fontSize } = board.layout;
    const area = this.#visibleArea();
    const scale = this.#scale;
    const current = this.#stressed === undefined ? undefined : board.coordinates(this.#stressed);
    this.#rows.draw({
      count: board.rows.length,
      first: (origin[1] - area.top) * scale,
      pitch: pitch[1] * scale,
      length: (area.bottom - area.top) * scale,
      gap: Math.max(0, -area.left * scale),
      current: current?.row,
    });
    this.#columns.draw({
      count: columns,
      first: (origin[0] - area.left) * scale,
      pitch: pitch[0] * scale,
      length: (area.right - area.left) * scale,
      gap: Math.max(0, -area.top * scale),
      current: current?.column,
    });
    this.#beyond.draw(area, board.layout);
    // Like the rulers, the buttons stay next to a board that does not fill the view.
    const gapBelow = Math.max(0, (area.bottom - board.layout.height) * scale);
    this.#keypad.element.style.translate = `0 ${-gapBelow}px`;
    this.#tiles.cover(area, fontSize === null || this.#wantedScale >= LEGIBLE_TEXT / fontSize);
  }
}

/**
 * The steps that each place has yet to be seen to turn.
 * @param {import("./scene.js").Effect[]} stages
 * @param {number} progress through all stages, from 0 to 1
 */
function stepsToGo(stages, progress) {
  /** @type {Map<number, number>} */
  const toGo = new Map();
  stages.forEach((effect, index) => {
    const done = clamp(progress * stages.length - index, 0, 1);
    const eased = (1 - Math.cos(Math.PI * done)) / 2;
    for (const [place, steps] of effect) {
      toGo.set(place, (toGo.get(place) ?? 0) + steps * (1 - eased));
    }
  });
  return toGo;
}

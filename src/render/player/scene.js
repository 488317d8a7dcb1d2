// The data that the library's `Scene` writes, and where it puts each tile.
//
// A place is an index into the board in reading order, holes included. Lengths are in units, of which
// 100 lie between the centres of two squares.

/**
 * @typedef {object} Layout
 * @property {string} name for screen readers
 * @property {number} width
 * @property {number} height
 * @property {[number, number]} origin of a full row's first unit
 * @property {[number, number]} pitch between the units of a row, and between rows
 * @property {Polygon[]} unit the tiles that repeat along a row
 * @property {number} half from a tile's centre to the edge of its face
 * @property {number} columns
 * @property {[rows: string | null, columns: string | null]} rulers what stands before each number; null for no ruler
 * @property {number} naturalScale pixels to a unit at which the face is easy to read
 * @property {number | null} fontSize of the tiles' text, if they have any
 * @property {number} positions steps in a full turn
 * @property {boolean} isLights
 * @property {[number, number] | null} slide how far a step moves a slider's knob
 * @property {[label: string, colour: string][]} looks for each position of a dial
 * @property {ControlsData} controls
 */

/**
 * @typedef {object} Polygon
 * @property {[number, number]} centre from the origin of its unit; all else is from this
 * @property {[number, number][]} corners where each side begins, clockwise from the left
 * @property {string} outline a path
 * @property {[number, number]} badge where one stands
 */

/**
 * @typedef {object} ControlsData
 * @property {[name: string, label: string][]} buttons
 * @property {ClockData | null} clock
 * @property {[forwards: string, backwards: string] | null} ways null where a player has no choice
 * @property {number[] | boolean} reversed the places that go against their move's count, or whether all do
 */

/**
 * Rubik's Clock. Corners are counted in reading order, as seen from the front.
 * @typedef {object} ClockData
 * @property {string} markup
 * @property {{name: string, side: string, pins: number[], wheel: number}[]} moves
 * @property {[place: number, of: number][]} reverseFaces places that show the other face of a tile
 */

/** @typedef {{layout: Layout, rows: {left: number, lead: number, tiles: (string | number | null)[]}[]}} BoardData */
/** @typedef {[place: number, steps: number][]} Effect */
/** @typedef {[move: string, object: string, phrase: Phrase | number, chosen: Chosen, count: number, moves: number, stages: (Effect | number)[]]} StepData */
/** @typedef {number | string} Chosen a tile's place, or a move's name */
/** @typedef {{name: string, badge: string}} Ring a named move to press */
/** @typedef {{setup: string, verb: string, how: string, sign: string}} Phrase the sign stands before the count on a badge */
/** @typedef {[place: number, sides: number][]} Route the pipes that carry a path, each with a bit for every side that it had at the start */
/** @typedef {{steps: StepData[], isInAnyOrder: boolean, route: Route}} SolutionData */
/** @typedef {{board: BoardData, goal?: BoardData, wrong: number[], solution: SolutionData}} Scene */
/** @typedef {{left: number, top: number, right: number, bottom: number}} Area */

/**
 * The data gives a thing once, and from then on its number. This makes a function that undoes that.
 * @template {string | object} Thing
 * @returns {(entry: Thing | number) => Thing}
 */
export function dereferencer() {
  /** @type {Thing[]} */
  const things = [];
  return (entry) => {
    if (typeof entry === "number") return things[entry];
    things.push(entry);
    return entry;
  };
}

/**
 * The unit of a tile, and its index there. A row may begin with some tiles of unit -1, its lead.
 * @param {Layout} layout
 * @param {{lead: number}} row
 * @param {number} column from 0
 */
export function inUnit({ unit: { length } }, { lead }, column) {
  const unit = Math.floor((column - lead) / length);
  return { unit, index: column - lead - unit * length };
}

/**
 * The side that a point is nearest to, and how far beyond it that lies: below 0 if it is inside.
 * @param {Polygon} polygon
 * @param {{x: number, y: number}} point from the polygon's centre
 */
export function nearestSide({ corners }, { x, y }) {
  const distances = corners.map(([fromX, fromY], side) => {
    const [toX, toY] = corners[(side + 1) % corners.length];
    const [right, down] = [toX - fromX, toY - fromY];
    return ((x - fromX) * down - (y - fromY) * right) / Math.hypot(right, down);
  });
  const beyond = Math.max(...distances);
  return { side: distances.indexOf(beyond), beyond };
}

export class Board {
  /** @param {BoardData} data */
  constructor({ layout, rows }) {
    /** @type {(entry: string | number) => string} */
    const markupOf = dereferencer();
    this.layout = layout;
    /** For each place, the markup of its tile, or null. */
    this.markups = rows.flatMap(({ tiles }) =>
      tiles.map((tile) => (tile === null ? null : markupOf(tile))),
    );
    let places = 0;
    this.rows = rows.map(({ left, lead, tiles: { length } }) => {
      places += length;
      return { left, lead, first: places - length, length };
    });
    this.rowOf = Uint32Array.from(rows.flatMap(({ tiles }, row) => tiles.map(() => row)));
  }

  /** @param {number} place */
  hasTile(place) {
    const reverseFaces = this.layout.controls.clock?.reverseFaces ?? [];
    return typeof this.markups[place] === "string" && !reverseFaces.some(([it]) => it === place);
  }

  /**
   * With the other faces of its tiles, which are seen to turn the other way.
   * @param {Effect} effect
   * @returns {Effect}
   */
  asSeen(effect) {
    const reverseFaces = this.layout.controls.clock?.reverseFaces ?? [];
    const seen = [...effect];
    for (const [place, tile] of reverseFaces) {
      for (const [turned, steps] of effect) if (turned === tile) seen.push([place, -steps]);
    }
    return seen;
  }

  /**
   * Both from 0.
   * @param {number} place
   */
  coordinates(place) {
    const row = this.rowOf[place];
    return { row, column: place - this.rows[row].first };
  }

  /** @param {[row: number, column: number]} tile both from 1, as in its name */
  placeOf([row, column]) {
    return this.rows[row - 1].first + column - 1;
  }

  /** @param {number} place */
  polygon(place) {
    const { row, column } = this.coordinates(place);
    return this.layout.unit[inUnit(this.layout, this.rows[row], column).index];
  }

  /** @param {number} place */
  centre(place) {
    const { row, column } = this.coordinates(place);
    const { origin, pitch } = this.layout;
    const { unit, index } = inUnit(this.layout, this.rows[row], column);
    const [right, down] = this.layout.unit[index].centre;
    return {
      x: this.rows[row].left + unit * pitch[0] + right,
      y: origin[1] + row * pitch[1] + down,
    };
  }

  /**
   * The least area that holds these tiles whole.
   * @param {number[]} places
   * @returns {Area}
   */
  areaAround(places) {
    const [halfWidth, halfHeight] = this.layout.pitch.map((pitch) => Math.max(pitch, 100) / 2);
    const area = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
    for (const place of places) {
      const { x, y } = this.centre(place);
      area.left = Math.min(area.left, x - halfWidth);
      area.top = Math.min(area.top, y - halfHeight);
      area.right = Math.max(area.right, x + halfWidth);
      area.bottom = Math.max(area.bottom, y + halfHeight);
    }
    return area;
  }

  /**
   * The places whose centres lie in an area, but not on its right or lower edge.
   * @param {Area} area
   */
  *placesIn({ left, top, right, bottom }) {
    const { origin, pitch } = this.layout;
    const { length } = this.layout.unit;
    // No centre lies further than one pitch from the origin of its unit.
    const rowAt = (/** @type {number} */ y) => Math.max(0, Math.ceil((y - origin[1]) / pitch[1]));
    for (const row of this.rows.slice(rowAt(top - pitch[1]), rowAt(bottom + pitch[1]))) {
      const columnAt = (/** @type {number} */ x) =>
        Math.max(0, Math.ceil((x - row.left) / pitch[0]) * length + row.lead);
      const end = Math.min(row.length, columnAt(right + pitch[0]));
      for (let column = columnAt(left - pitch[0]); column < end; column++) {
        const { x, y } = this.centre(row.first + column);
        if (x >= left && x < right && y >= top && y < bottom) yield row.first + column;
      }
    }
  }
}

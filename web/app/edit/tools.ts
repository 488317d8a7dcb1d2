// The editor's tools. Each says what a tap on the board does, and has keys that act on the cursor's tile.

import { button, element } from "../../../src/render/player/dom.js";
import type { Mark } from "../../../src/render/player/tiles.js";
import type { Edit, Form, Layer, ToolOffer, View } from "../protocol.ts";
import type { Cursor, Tap } from "../ui/cursor.ts";
import { complain } from "../ui/notices.ts";
import { tilePictures } from "../ui/pictures.ts";

/** A dial of more positions gets a field to type in, and not a key for each. */
const MOST_VALUE_KEYS = 24;

/** A tap within so many units of a tile's centre is on no side. */
const MIDDLE = 24;

export interface Editing {
  /** As it is at the time of asking. */
  readonly view: View;
  cursor: Cursor;
  apply: (edit: Edit, onRefusal?: () => void) => void;
}

export interface Tool {
  name: string;
  advice: string;
  /** Which board it works on. The default is the start. */
  layer?: Layer;
  /** Whether the cursor goes from cell to cell. */
  isFine?: boolean;
  worksOnHoles?: boolean;
  tap: (tap: Tap) => void;
  keys: () => HTMLElement[];
  marks?: () => Promise<Map<number, Mark>>;
}

/** Sides are counted clockwise from the left. */
function sideAt({ sides }: Form, { x, y }: NonNullable<Tap["offset"]>): number {
  const turnsFromLeft = Math.atan2(y, x) / (2 * Math.PI) + 0.5;
  return Math.round(turnsFromLeft * sides.length) % sides.length;
}

/** A key that sets the cursor's tile or cell and moves on, as in typing. */
function typingKey({ cursor, apply }: Editing, name: string, edit: () => Edit): HTMLButtonElement {
  const type = (): void => {
    apply(edit());
    cursor.advance();
  };
  return Object.assign(button(name, type), { className: "key" });
}

/** Takes a value as the board shows it, and moves on. */
function valueField(
  { view, cursor, apply }: Editing,
  setTo: (value: number) => Edit,
): HTMLElement[] {
  const labels = view.scene.board.layout.looks.map(([label]) => label);
  const inputMode = view.form.symbols.length > 0 ? "text" : "numeric";
  const input = element("input", {
    name: "Value",
    ariaLabel: "Value",
    placeholder: "Value",
    inputMode,
    autocomplete: "off",
  });
  const type = (): void => {
    const value = labels.indexOf(input.value.trim());
    if (value < 0) {
      return complain(`Type a value that a dial can show, such as ${labels[1] ?? ""}.`);
    }
    apply(setTo(value));
    cursor.advance();
    input.select();
  };
  input.onkeydown = ({ key }) => {
    if (key === "Enter") type();
  };
  return [input, button("Set", type)];
}

function dialsTool(editing: Editing, layer: Layer): Tool {
  const { view, cursor, apply } = editing;
  const { looks, isLights } = view.scene.board.layout;
  const setTo = (value: number | null): Edit => ({ do: "value", layer, at: cursor.tile, value });
  const valueKey = ([label, colour]: [string, string], value: number): HTMLElement => {
    const key = typingKey(editing, label, () => setTo(value));
    key.prepend(element("i", { className: "swatch" }));
    key.style.setProperty("--swatch", colour);
    return key;
  };
  const nameOfStart = isLights ? "Lights" : "Values";
  return {
    name: layer === "goal" ? "Goal" : nameOfStart,
    advice: isLights
      ? "Tap a light to switch just that one."
      : "Tap a dial to step it on, or type the values in order.",
    layer,
    tap: () => apply({ do: "step", layer, at: cursor.tile }),
    keys: () => [
      ...(looks.length <= MOST_VALUE_KEYS ? looks.map(valueKey) : valueField(editing, setTo)),
      ...(layer === "goal" ? [typingKey(editing, "Any", () => setTo(null))] : []),
      button("All like the last", () => apply({ do: "fill", layer, at: cursor.lastTile })),
    ],
  };
}

/** A key for each piece of pipe, which shows that piece. */
export function pieceKeys(
  { sides }: Form,
  { pieces, scene }: NonNullable<Form["pipes"]>,
  keyFor: (name: string, piece: number) => HTMLElement,
): HTMLElement[] {
  return tilePictures(scene.board).map((picture, index) => {
    const piece = pieces[index] ?? 0;
    const name = sides.filter((_, side) => (piece >> side) & 1).join(" ") || "No pipe";
    const key = keyFor(name, piece);
    key.replaceChildren(picture);
    return Object.assign(key, { className: "piece", ariaLabel: name, title: name });
  });
}

function pipesTool(editing: Editing, areOneWayUp: boolean): Tool {
  const { view, cursor, apply } = editing;
  const { pipes } = view.form;
  const pieceKey = (name: string, piece: number): HTMLElement => {
    const edit = (): Edit => ({ do: "pipe", at: cursor.tile, piece });
    return areOneWayUp ? button(name, () => apply(edit())) : typingKey(editing, name, edit);
  };
  return {
    name: "Pipes",
    advice: areOneWayUp
      ? "Pick a piece for the marked tile, and tap it to turn it."
      : "Pick each piece in order. A tap on the board turns one.",
    tap: () => apply({ do: "step", layer: "start", at: cursor.tile }),
    keys: () => [
      ...(pipes ? pieceKeys(view.form, pipes, pieceKey) : []),
      ...(areOneWayUp ? [button("Next", () => cursor.advance())] : []),
    ],
  };
}

function cellsTool(editing: Editing, layer: Layer, isPicture: boolean): Tool {
  const { view, cursor, apply } = editing;
  const edit = (symbol?: string): Edit => ({
    do: "cell",
    layer,
    at: cursor.tile,
    cell: cursor.cell,
    ...(symbol && { symbol }),
  });
  const other = element("input", {
    name: "Another symbol",
    ariaLabel: "Another symbol",
    placeholder: "Other",
    autocomplete: "off",
  });
  other.onchange = () => {
    if (other.value) apply(edit(other.value));
  };
  const nameOfStart = isPicture ? "Picture" : "Symbols";
  return {
    name: layer === "goal" ? "Goal" : nameOfStart,
    advice: isPicture
      ? "Tap a cell to fill or clear it."
      : "Tap a cell, then type its symbol and those after it.",
    layer,
    isFine: true,
    tap: () => {
      if (isPicture) apply(edit());
    },
    keys: () => [
      ...view.form.symbols.map((symbol) => typingKey(editing, symbol, () => edit(symbol))),
      other,
    ],
  };
}

function sidesTool(
  { view, cursor, apply }: Editing,
  name: string,
  act: "teeth" | "wall" | "terminal",
  advice: string,
  hasMiddle = false,
): Tool {
  const onSide = (side: number): void => apply({ do: act, at: cursor.tile, side });
  const onMiddle = (): void => apply({ do: "terminal", at: cursor.tile });
  return {
    name,
    advice: hasMiddle ? `${advice} Tap a tile's middle for a tap or a drain.` : advice,
    tap: ({ offset }) => {
      if (offset && Math.hypot(offset.x, offset.y) > MIDDLE) onSide(sideAt(view.form, offset));
      else if (hasMiddle) onMiddle();
    },
    keys: () => [
      ...view.form.sides.map((side, index) => button(side, () => onSide(index))),
      ...(hasMiddle ? [button("Middle", onMiddle)] : []),
    ],
  };
}

function placeTool(
  { cursor, apply }: Editing,
  name: string,
  act: "lock" | "hole",
  advice: string,
): Tool {
  return {
    name,
    advice,
    worksOnHoles: act === "hole",
    tap: () => apply({ do: act, at: cursor.tile }),
    keys: () => [],
  };
}

function toolFor(offer: ToolOffer, editing: Editing, wiring: Tool): Tool {
  switch (offer.kind) {
    case "values":
      return dialsTool(editing, offer.layer);
    case "pipes":
      return pipesTool(editing, offer.areOneWayUp);
    case "picture":
      return cellsTool(editing, offer.layer, true);
    case "symbols":
      return cellsTool(editing, "start", false);
    case "teeth":
      return sidesTool(
        editing,
        "Teeth",
        "teeth",
        "Tap a side to give it teeth, or take them away.",
      );
    case "wiring":
      return wiring;
    case "walls":
      return sidesTool(editing, "Walls", "wall", "Tap a side to put up a wall, or take it down.");
    case "terminals":
      return sidesTool(
        editing,
        "Terminals",
        "terminal",
        "Tap an outer side where water comes or goes.",
        offer.hasMiddle,
      );
    case "locks":
      return placeTool(editing, "Locks", "lock", "Tap a tile that a player may not choose.");
    case "holes":
      return placeTool(
        editing,
        "Holes",
        "hole",
        "Tap a place to take its tile away, or to give it one.",
      );
  }
}

export const toolsFor = (editing: Editing, wiring: Tool): Tool[] =>
  editing.view.form.tools.map((offer) => toolFor(offer, editing, wiring));

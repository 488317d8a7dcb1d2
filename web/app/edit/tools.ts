// The editor's tools. Each says what a tap on the board does, and has keys that act on the cursor's tile.

import { button, element } from "../../../src/render/player/dom.js";
import type { Mark } from "../../../src/render/player/tiles.js";
import type { Edit, Form, Layer, View } from "../protocol.ts";
import type { Cursor, Tap } from "../ui/cursor.ts";
import { complain } from "../ui/notices.ts";
import { tilePictures } from "../ui/pictures.ts";

/** A dial of more positions gets a field to type in, and not a key for each. */
const MOST_VALUE_KEYS = 24;

/** A tap within so many units of a tile's centre is on no side. */
const MIDDLE = 24;

export interface Bench {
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
function typingKey({ cursor, apply }: Bench, name: string, edit: () => Edit): HTMLButtonElement {
  const type = (): void => {
    apply(edit());
    cursor.advance();
  };
  return Object.assign(button(name, type), { className: "key" });
}

/** Takes a value as the board shows it, and moves on. */
function valueField({ view, cursor, apply }: Bench, setTo: (value: number) => Edit): HTMLElement[] {
  const labels = view.scene.board.layout.looks.map(([label]) => label);
  const inputMode = view.form.symbols.length > 0 ? "text" : "numeric";
  const input = element("input", { name: "Value", ariaLabel: "Value", placeholder: "Value", inputMode, autocomplete: "off" });
  const type = (): void => {
    const value = labels.indexOf(input.value.trim());
    if (value < 0) return complain(`Type a value that a dial can show, such as ${labels[1] ?? ""}.`);
    apply(setTo(value));
    cursor.advance();
    input.select();
  };
  input.onkeydown = ({ key }) => void (key === "Enter" && type());
  return [input, button("Set", type)];
}

function dialsTool(bench: Bench, layer: Layer): Tool {
  const { view, cursor, apply } = bench;
  const { looks, isLights } = view.scene.board.layout;
  const setTo = (value: number | null): Edit => ({ do: "value", layer, at: cursor.tile, value });
  const valueKey = ([label, colour]: [string, string], value: number): HTMLElement => {
    const key = typingKey(bench, label, () => setTo(value));
    key.prepend(element("i", { className: "swatch" }));
    key.style.setProperty("--swatch", colour);
    return key;
  };
  return {
    name: layer === "goal" ? "Goal" : isLights ? "Lights" : "Values",
    advice: isLights ? "Tap a light to switch just that one." : "Tap a dial to step it on, or type the values in order.",
    layer,
    tap: () => apply({ do: "step", layer, at: cursor.tile }),
    keys: () => [
      ...(looks.length <= MOST_VALUE_KEYS ? looks.map(valueKey) : valueField(bench, setTo)),
      ...(layer === "goal" ? [typingKey(bench, "Any", () => setTo(null))] : []),
      button("All like the last", () => apply({ do: "fill", layer, at: cursor.lastTile })),
    ],
  };
}

/** A key for each piece of pipe, which shows that piece. */
export function pieceKeys({ sides }: Form, { pieces, scene }: NonNullable<Form["pipes"]>, keyFor: (name: string, piece: number) => HTMLElement): HTMLElement[] {
  return tilePictures(scene.board).map((picture, index) => {
    const piece = pieces[index] ?? 0;
    const name = sides.filter((_, side) => (piece >> side) & 1).join(" ") || "No pipe";
    const key = keyFor(name, piece);
    key.replaceChildren(picture);
    return Object.assign(key, { className: "piece", ariaLabel: name, title: name });
  });
}

function pipesTool(bench: Bench, pipes: NonNullable<Form["pipes"]>): Tool {
  const { view, cursor, apply } = bench;
  const { shape } = view.form;
  const pieceKey = (name: string, piece: number): HTMLElement => {
    const edit = (): Edit => ({ do: "pipe", at: cursor.tile, piece });
    // A hexagon's piece comes one way up, so the cursor stays for it to be turned.
    return shape === "hex" ? button(name, () => apply(edit())) : typingKey(bench, name, edit);
  };
  return {
    name: "Pipes",
    advice: shape === "hex" ? "Pick a piece for the marked tile, and tap it to turn it." : "Pick each piece in order. A tap on the board turns one.",
    tap: () => apply({ do: "step", layer: "start", at: cursor.tile }),
    keys: () => [...pieceKeys(view.form, pipes, pieceKey), ...(shape === "hex" ? [button("Next", () => cursor.advance())] : [])],
  };
}

function cellsTool(bench: Bench, layer: Layer): Tool {
  const { view, cursor, apply } = bench;
  const isPicture = view.form.face === "picture";
  const edit = (symbol?: string): Edit => ({ do: "cell", layer, at: cursor.tile, cell: cursor.cell, ...(symbol && { symbol }) });
  const other = element("input", { name: "Another symbol", ariaLabel: "Another symbol", placeholder: "Other", autocomplete: "off" });
  other.onchange = () => other.value && apply(edit(other.value));
  return {
    name: layer === "goal" ? "Goal" : isPicture ? "Picture" : "Symbols",
    advice: isPicture ? "Tap a cell to fill or clear it." : "Tap a cell, then type its symbol and those after it.",
    layer,
    isFine: true,
    tap: () => isPicture && apply(edit()),
    keys: () => [...view.form.symbols.map((symbol) => typingKey(bench, symbol, () => edit(symbol))), other],
  };
}

function sidesTool({ view, cursor, apply }: Bench, name: string, act: "teeth" | "wall" | "terminal", advice: string): Tool {
  const hasMiddle = act === "terminal" && view.form.objective === "path";
  const onSide = (side: number): void => apply({ do: act, at: cursor.tile, side });
  const onMiddle = (): void => apply({ do: "terminal", at: cursor.tile });
  return {
    name,
    advice: hasMiddle ? `${advice} Tap a tile's middle for a tap or a drain.` : advice,
    tap: ({ offset }) => {
      if (offset && Math.hypot(offset.x, offset.y) > MIDDLE) onSide(sideAt(view.form, offset));
      else if (hasMiddle) onMiddle();
    },
    keys: () => [...view.form.sides.map((side, index) => button(side, () => onSide(index))), ...(hasMiddle ? [button("Middle", onMiddle)] : [])],
  };
}

function placeTool({ cursor, apply }: Bench, name: string, act: "lock" | "hole", advice: string): Tool {
  return { name, advice, worksOnHoles: act === "hole", tap: () => apply({ do: act, at: cursor.tile }), keys: () => [] };
}

/** Those that this puzzle has a use for. */
export function toolsFor(bench: Bench, wiring: Tool): Tool[] {
  const { face, drive, pipes, shape } = bench.view.form;
  const faceTool = face === "dials" ? dialsTool : cellsTool;
  const canBeWired = drive !== "gears" && !shape.startsWith("hex-") && (face === "dials" || drive !== "free");
  const tools = [
    pipes ? pipesTool(bench, pipes) : faceTool(bench, "start"),
    bench.view.scene.goal && faceTool(bench, "goal"),
    drive === "gears" && sidesTool(bench, "Teeth", "teeth", "Tap a side to give it teeth, or take them away."),
    canBeWired && wiring,
    pipes && sidesTool(bench, "Walls", "wall", "Tap a side to put up a wall, or take it down."),
    pipes && sidesTool(bench, "Terminals", "terminal", "Tap an outer side where water comes or goes."),
    drive !== "named" && placeTool(bench, "Locks", "lock", "Tap a tile that a player may not choose."),
    face !== "sudoku" && placeTool(bench, "Holes", "hole", "Tap a place to take its tile away, or to give it one."),
  ];
  return tools.filter((tool) => !!tool);
}

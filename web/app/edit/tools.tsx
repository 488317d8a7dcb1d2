// The editor's tools. Each says what a tap on the board does, and has keys that act on the cursor's tile.

import type { ComponentChildren, JSX } from "preact";

import { clamp } from "../../../src/render/player/dom.js";
import { nearestSide } from "../../../src/render/player/scene.js";
import type { Mark } from "../../../src/render/player/tiles.js";
import type { Edit, Form, Layer, View } from "../protocol.ts";
import type { Cursor, Tap } from "../ui/cursor.ts";
import { complain } from "../ui/notices.tsx";
import { capitalized } from "../ui/words.ts";
import { PieceKeys, SideKeys, TypingKey, ValueEntry } from "./keys.tsx";

/** A dial of more positions gets a field to type in, and not a key for each. */
const MOST_VALUE_KEYS = 24;

/** A tap within this share of the way from a tile's centre to a side is on no side. */
const MIDDLE = 0.45;

export interface Editing {
  view: View;
  cursor: Cursor;
  apply: (edit: Edit) => void;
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
  keys?: ComponentChildren;
  marks?: Map<number, Mark>;
}

type Offset = NonNullable<Tap["offset"]>;

/** How many steps along a slider's track a point lies from its middle. */
export function stepsAlong([right, down]: [number, number], { x, y }: Offset): number {
  return (x * right + y * down) / (right * right + down * down);
}

/** Sets the cursor's tile or cell and moves on, as in typing. */
function type({ cursor, apply }: Editing, edit: Edit): void {
  apply(edit);
  cursor.advance();
}

function valuesAdvice({ form, scene }: View, layer: Layer): string {
  const [one] = form.nouns;
  const { isLights, slide } = scene.board.layout;
  if (layer === "goal") return `Pick what each ${one} has to show in the end, in order.`;
  if (isLights) return `Tap each ${one} that differs in your game. Only that one switches.`;
  if (slide) return `Tap the place where each ${one} stands now.`;
  return `Pick what each ${one} shows now, in order. A tap on one steps it on.`;
}

function valuesTool(editing: Editing, layer: Layer): Tool {
  const { view, cursor, apply } = editing;
  const { looks, isLights, slide, positions } = view.scene.board.layout;
  const setTo = (value: number | null): Edit => ({ do: "value", layer, at: cursor.tile, value });
  const valueKey = ([label, colour]: [string, string], value: number): ComponentChildren => (
    <TypingKey key={value} onClick={() => type(editing, setTo(value))}>
      <i class="swatch" style={{ background: colour }} />
      {label}
    </TypingKey>
  );
  const enter = (text: string): boolean => {
    const value = looks.findIndex(([label]) => label === text);
    if (value < 0) complain(`Type a value that can be shown, such as ${looks[1][0]}.`);
    else type(editing, setTo(value));
    return value >= 0;
  };
  const tap = ({ offset }: Tap): void => {
    if (!slide || !offset) return apply({ do: "step", layer, at: cursor.tile });
    const nearest = Math.round(stepsAlong(slide, offset) + (positions - 1) / 2);
    apply(setTo(clamp(nearest, 0, positions - 1)));
  };
  const hasKeys = looks.length <= MOST_VALUE_KEYS;
  // A tap does it all for lights and sliders, which leaves the board their keys' room.
  const isTapEnough = isLights || (slide !== null && hasKeys && layer === "start");
  return {
    name: layer === "goal" ? "Goal" : capitalized(view.form.nouns[1]),
    advice: valuesAdvice(view, layer),
    layer,
    tap,
    keys: (
      <>
        <span class={isTapEnough ? "for-keyboard" : "mount"}>{hasKeys && looks.map(valueKey)}</span>
        {!hasKeys && (
          <ValueEntry name="Value" isNumeric={view.form.symbols.length === 0} onEnter={enter} />
        )}
        {layer === "goal" && <TypingKey onClick={() => type(editing, setTo(null))}>Any</TypingKey>}
      </>
    ),
  };
}

/** The pieces that the cursor's tile can hold or, if those are too many, its sides. */
function PipeKeys({ editing }: { editing: Editing }): JSX.Element {
  const { view, cursor, apply } = editing;
  const index = cursor.indexInUnit(view.scene.board);
  const choices = view.form.pipes[index];
  if (choices) {
    const enter = (piece: number[]): void => type(editing, { do: "pipe", at: cursor.tile, piece });
    return <PieceKeys choices={choices} sides={view.form.sides[index]} onPick={enter} />;
  }
  const toggle = (side: number): void => apply({ do: "opening", at: cursor.tile, side });
  return (
    <>
      <SideKeys view={view} cursor={cursor} onPick={toggle} />
      <button onClick={() => cursor.advance()}>Next</button>
    </>
  );
}

function pipesTool(editing: Editing): Tool {
  const { view, cursor, apply } = editing;
  const goesBySides = view.form.pipes.includes(null);
  return {
    name: view.form.nouns[0] === "mirror" ? "Mirrors" : "Pipes",
    advice: goesBySides
      ? "Tap a side to open or shut it. A tap in the middle turns the piece."
      : "Pick each piece in order. A tap on the board turns one.",
    tap: ({ offset }) => {
      const side = goesBySides && offset ? sideAt(editing, offset) : undefined;
      if (side === undefined) apply({ do: "step", layer: "start", at: cursor.tile });
      else apply({ do: "opening", at: cursor.tile, side });
    },
    keys: (
      <>
        <PipeKeys editing={editing} />
        {view.form.pipes.length > 1 && <i class="varying" hidden />}
      </>
    ),
  };
}

function cellsTool(
  editing: Editing,
  layer: Layer,
  name: string,
  advice: string,
  isPicture: boolean,
): Tool {
  const { view, cursor, apply } = editing;
  const edit = (symbol?: string): Edit => ({
    do: "cell",
    layer,
    at: cursor.tile,
    cell: cursor.cell,
    symbol,
  });
  const enter = (symbol: string): boolean => {
    type(editing, edit(symbol));
    return true;
  };
  return {
    name,
    advice,
    layer,
    isFine: true,
    tap: () => isPicture && apply(edit()),
    keys: (
      <>
        {view.form.symbols.map((symbol) => (
          <TypingKey key={symbol} onClick={() => enter(symbol)}>
            {symbol}
          </TypingKey>
        ))}
        <ValueEntry name="Other" isNumeric={false} onEnter={enter} />
      </>
    ),
  };
}

/** Counted clockwise from the left. The middle of a tile is on none. */
function sideAt({ view, cursor }: Editing, offset: Offset): number | undefined {
  const polygon = view.scene.board.layout.unit[cursor.indexInUnit(view.scene.board)];
  const { side, beyond } = nearestSide(polygon, offset);
  const depth = beyond / nearestSide(polygon, { x: 0, y: 0 }).beyond;
  return depth < 1 - MIDDLE ? side : undefined;
}

function sidesTool(
  editing: Editing,
  name: string,
  act: "teeth" | "wall" | "terminal" | "separate",
  advice: string,
  hasMiddle = false,
): Tool {
  const { view, cursor, apply } = editing;
  const onSide = (side: number): void => apply({ do: act, at: cursor.tile, side });
  const onMiddle = (): void => apply({ do: "terminal", at: cursor.tile });
  return {
    name,
    advice: hasMiddle ? `${advice} An end can also be in a tile's middle.` : advice,
    tap: ({ offset }) => {
      const side = offset && sideAt(editing, offset);
      if (side !== undefined) onSide(side);
      else if (hasMiddle) onMiddle();
    },
    keys: (
      <>
        <SideKeys view={view} cursor={cursor} onPick={onSide} />
        {hasMiddle && <button onClick={onMiddle}>Middle</button>}
      </>
    ),
  };
}

export function fillTool({ view, cursor, apply }: Editing): Tool {
  return {
    name: "Fill",
    advice: `Tap any ${view.form.nouns[0]} to make all others like it.`,
    tap: () => apply({ do: "fill", layer: "start", at: cursor.tile }),
  };
}

export function toolFor(offer: Form["tools"][number], editing: Editing, wiring: Tool): Tool {
  const { view, cursor, apply } = editing;
  const [one] = view.form.nouns;
  switch (offer.kind) {
    case "values":
      return valuesTool(editing, offer.layer);
    case "pipes":
      return pipesTool(editing);
    case "bridges":
      return sidesTool(
        editing,
        "Bridges",
        "separate",
        "Tap an open side to move it to another pipe. Left and then right make a cross a bridge.",
      );
    case "picture":
      return offer.layer === "goal"
        ? cellsTool(
            editing,
            "goal",
            "Draw",
            "Draw the finished picture: a tap fills or clears a cell.",
            true,
          )
        : cellsTool(
            editing,
            "start",
            "Start only",
            "Change a cell of the start, and leave the goal as it is.",
            true,
          );
    case "symbols":
      return cellsTool(
        editing,
        "start",
        "Symbols",
        "Tap a cell, then type its symbol and those after it.",
        false,
      );
    case "turn":
      return {
        name: "Turn",
        advice: `Tap any ${one} to turn just that one, as it is to start.`,
        tap: () => apply({ do: "step", layer: "start", at: cursor.tile }),
      };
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
        "Ends",
        "terminal",
        one === "mirror"
          ? "Tap the outer side where the beam comes in, and then where it goes out."
          : "Tap an outer side where water comes or goes. Tap a wrong end to take it away.",
        offer.hasMiddle,
      );
    case "locks":
      return {
        name: "Locks",
        advice: `Tap any ${one} that a player may not choose.`,
        tap: () => apply({ do: "lock", at: cursor.tile }),
      };
    case "holes":
      return {
        name: "Gaps",
        advice: `Tap a place to take its ${one} away, or to give it one.`,
        worksOnHoles: true,
        tap: () => apply({ do: "hole", at: cursor.tile }),
      };
  }
}

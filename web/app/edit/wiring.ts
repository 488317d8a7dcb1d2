// The tool for linked tiles. It follows what a player does to find out: choose a handle, see what moves.

import { button } from "../../../src/render/player/dom.js";
import { Board } from "../../../src/render/player/scene.js";
import type { Mark } from "../../../src/render/player/tiles.js";
import { quickWorker } from "../library.ts";
import type { Effect, View } from "../protocol.ts";
import { nameOf } from "../ui/cursor.ts";
import { chip, primary, textField } from "../ui/widgets.ts";
import type { Editing, Tool } from "./tools.ts";

function freeName(names: string[]): string {
  let number = names.length + 1;
  while (names.includes(`M${number}`)) number++;
  return `M${number}`;
}

export class Wiring {
  /** The tile or the name whose move is being marked. A new name is no move until it turns a tile. */
  handle: string | undefined;
  #isNamed = false;
  readonly #redraw: () => void;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  /** A name is no handle where moves sit on tiles, nor the other way round. */
  fit({ form }: View): void {
    const isNamed = form.moveNames.length > 0;
    if (isNamed !== this.#isNamed) this.handle = undefined;
    this.#isNamed = isNamed;
  }

  #choose(handle: string | undefined): void {
    this.handle = handle;
    this.#redraw();
  }

  tool(editing: Editing): Tool {
    const { view, cursor, apply } = editing;
    const { handle } = this;
    const isNamed = this.#isNamed;
    if (handle === undefined) {
      return {
        name: "Wiring",
        advice: isNamed
          ? "Choose a move, and try it once in your game."
          : "Tap a tile, and try it once in your game.",
        tap: () => {
          if (!isNamed) this.#choose(nameOf(cursor.tile));
        },
        keys: () => (isNamed ? this.#nameKeys(view.form.moveNames) : []),
      };
    }

    const { isLights } = view.scene.board.layout;
    const turned = (): Promise<Effect> =>
      quickWorker.ask("wiring", { puzzle: editing.view.text, handle });
    // The name is read at the time of a tap, which may be the very one that ends a renaming.
    const wire = (amount: { by?: number }): void =>
      apply({ do: "wire", handle: this.handle ?? handle, at: cursor.tile, ...amount });
    const addSteps = (name: string, by: number): HTMLElement => button(name, () => wire({ by }));
    const rename = (name: string): void => {
      apply({ do: "renameMove", handle, name }, () => this.#choose(handle));
      this.handle = name;
      if (!view.form.moveNames.includes(handle)) this.#redraw();
    };
    return {
      name: "Wiring",
      advice: isLights
        ? `Mark just the lights that ${handle} switched. A tap sets or clears a mark.`
        : `Mark just the tiles that ${handle} moved. Taps give +1, then −1, then no mark.`,
      tap: () => wire({}),
      keys: () => [
        primary("Done", () => this.#choose(undefined)),
        ...(isLights ? [] : [addSteps("A step more", 1), addSteps("A step less", -1)]),
        button("Clear the marks", () => apply({ do: "removeMove", handle })),
        ...(isNamed ? [textField("Name", handle, rename)] : []),
      ],
      marks: async () => {
        const board = new Board(view.scene.board);
        const signed = (steps: number): string => (steps > 0 ? `+${steps}` : `−${-steps}`);
        const mark = (steps: number): Mark => ({
          kind: "reached",
          badge: isLights ? "✓" : signed(steps),
        });
        const effect = await turned();
        return new Map(effect.map(([tile, steps]) => [board.placeOf(tile), mark(steps)]));
      },
    };
  }

  #nameKeys(names: string[]): HTMLElement[] {
    const keys = names.map((name) => chip(name, false, () => this.#choose(name)));
    return [button("New move", () => this.#choose(freeName(names))), ...keys];
  }
}

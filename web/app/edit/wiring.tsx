// The tool for linked tiles. It follows what a player does to find out: make one move, see what changes.

import { useState } from "preact/hooks";

import { Board as Places } from "../../../src/render/player/scene.js";
import type { Mark } from "../../../src/render/player/tiles.js";
import type { Board } from "../board/board.ts";
import { quickWorker } from "../library.ts";
import type { Edit, Effect, Tile, View } from "../protocol.ts";
import { nameOfTile, type Tap } from "../ui/cursor.ts";
import { Stepper, TextField } from "../ui/fields.tsx";
import { useReply } from "../ui/hooks.ts";
import { attempt } from "../ui/notices.tsx";
import { Chip } from "../ui/widgets.tsx";
import { capitalized } from "../ui/words.ts";
import { type Editing, stepsAlong, type Tool } from "./tools.tsx";

export const LINKS = "Links";

function freeName(names: string[]): string {
  let number = names.length + 1;
  while (names.includes(`M${number}`)) number++;
  return `M${number}`;
}

function marksOf({ scene }: View, effect: Effect): Map<number, Mark> {
  const { isLights, slide } = scene.board.layout;
  const sliderSigns = slide?.[1] ? "↓↑" : "←→";
  const [back, forth] = slide ? sliderSigns : "↺↻";
  const badgeOf = (steps: number): string =>
    isLights ? "✓" : `${steps > 0 ? forth : back}${Math.abs(steps)}`;
  const places = new Places(scene.board);
  return new Map(
    effect.map(([tile, steps]) => [
      places.placeOf(tile),
      { kind: "reached", badge: badgeOf(steps) },
    ]),
  );
}

function markingAdvice({ form, scene }: View): string {
  const [one] = form.nouns;
  const { isLights, slide } = scene.board.layout;
  if (!slide) return `Mark each ${one} that ${isLights ? "switched" : "turned"}, and no other.`;
  return `(If it is stuck, go the other way first.) Tap each other ${one} that moved, on the side that it went to.`;
}

const stepsOf = (effect: Effect, at: Tile): number =>
  effect.find(([tile]) => nameOfTile(tile) === nameOfTile(at))?.[1] ?? 0;

/** An edit that gives a tile other steps, from those that it has when the edit's turn comes. */
function marking(handle: string, at: Tile, change: (steps: number) => number) {
  return async (view: View): Promise<Edit> => {
    const { effect } = await quickWorker.ask("wiring", { puzzle: view.text, handle });
    const steps = stepsOf(effect, at);
    return { do: "wire", handle, at, by: change(steps) - steps };
  };
}

export function useWiring(board: Board, { view, cursor, apply }: Editing, isInUse: boolean): Tool {
  const { moveNames, tileLabels, nouns } = view.form;
  const { isLights, slide, positions } = view.scene.board.layout;
  const isNamed = moveNames.length > 0;
  const listed = isNamed ? moveNames : tileLabels.map(([tile, label]) => [nameOfTile(tile), label]);

  // A new name is no move until it turns a tile, so it need not be among those listed.
  const [choice, setChoice] = useState<{ handle: string | undefined; isNamed: boolean }>();
  const choose = (handle?: string): void => setChoice({ handle, isNamed });
  const handle = (choice?.isNamed === isNamed ? choice.handle : undefined) ?? listed.at(0)?.[0];
  const at = isInUse ? cursor.visited.value : cursor.tile;
  const tried = useReply(
    () =>
      isInUse && handle ? quickWorker.ask("wiring", { puzzle: view.text, handle }) : undefined,
    [view, handle, isInUse],
    true,
  );
  if (handle === undefined) {
    const advice = `Tap any ${nouns[0]}, to say what its move changes.`;
    return { name: LINKS, advice, tap: () => choose(nameOfTile(cursor.tile)) };
  }

  const tap = ({ offset }: Tap): void => {
    if (!slide || !offset) return apply({ do: "wire", handle, at: cursor.tile });
    // A slider is marked by the half that is tapped, and another tap there clears it.
    const way = stepsAlong(slide, offset) < 0 ? -1 : 1;
    attempt(board.edit(marking(handle, cursor.tile, (steps) => (steps === way ? 0 : way))));
  };
  const rename = async (name: string): Promise<void> => {
    choose(name);
    await board.edit({ do: "renameMove", handle, name }).catch((error: unknown) => {
      choose(handle);
      throw error;
    });
  };
  const effect = tried?.effect ?? [];
  const label = tileLabels.find(([tile]) => nameOfTile(tile) === nameOfTile(at))?.[1];
  return {
    name: LINKS,
    advice: `In your game: ${tried?.instruction ?? "…"}. ${markingAdvice(view)}`,
    tap,
    marks: marksOf(view, effect),
    keys: (
      <>
        <div class="handles">
          {listed.map(([key, label]) => (
            <Chip key={key} isChosen={key === handle} onClick={() => choose(key)}>
              {capitalized(label)}
            </Chip>
          ))}
          {listed.length === 0 && <button onClick={() => choose()}>Try another</button>}
          {isNamed && (
            <button onClick={() => choose(freeName(moveNames.map(([key]) => key)))}>
              New move
            </button>
          )}
          {isNamed && <TextField label="Name" value={handle} onChange={rename} />}
        </div>
        <button onClick={() => apply({ do: "removeMove", handle })}>No such move</button>
        {!isLights && (
          <Stepper
            label={`Steps of ${label ?? nameOfTile(at)}`}
            value={stepsOf(effect, at)}
            range={[1 - positions, positions - 1]}
            onChange={(steps) => board.edit(marking(handle, at, () => steps))}
          />
        )}
      </>
    ),
  };
}

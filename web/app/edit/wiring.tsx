// The tool for linked tiles. It follows what a player does to find out: make one move, see what changes.

import { useState } from "preact/hooks";

import { Board as Places } from "../../../src/render/player/scene.js";
import type { Mark } from "../../../src/render/player/tiles.js";
import type { Board } from "../board/board.ts";
import { quickWorker } from "../library.ts";
import type { Edit, Effect, Tile, View } from "../protocol.ts";
import { nameOfTile, type Tap } from "../ui/cursor.ts";
import { TextField } from "../ui/fields.tsx";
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
  if (isLights) return `Mark each ${one} that switched.`;
  if (slide) return `Tap each other ${one} that moved, on the side that it went to.`;
  return `Mark each ${one} that turned: tap it again if it went back.`;
}

/** A slider is marked by the half that is tapped, and another tap there clears it. */
async function sliderMark(view: View, handle: string, at: Tile, way: number): Promise<Edit> {
  const { effect } = await quickWorker.ask("wiring", { puzzle: view.text, handle });
  const [, steps = 0] = effect.find(([tile]) => nameOfTile(tile) === nameOfTile(at)) ?? [];
  return { do: "wire", handle, at, by: (steps === way ? 0 : way) - steps };
}

export function useWiring(board: Board, { view, cursor, apply }: Editing, isInUse: boolean): Tool {
  const { moveNames, tileLabels, nouns } = view.form;
  const { isLights, slide } = view.scene.board.layout;
  const isNamed = moveNames.length > 0;
  const listed = isNamed ? moveNames : tileLabels.map(([tile, label]) => [nameOfTile(tile), label]);

  // A new name is no move until it turns a tile, so it need not be among those listed.
  const [choice, setChoice] = useState<{ handle: string | undefined; isNamed: boolean }>();
  const choose = (handle?: string): void => setChoice({ handle, isNamed });
  const handle = (choice?.isNamed === isNamed ? choice.handle : undefined) ?? listed.at(0)?.[0];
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

  const wire = (by?: number): void => apply({ do: "wire", handle, at: cursor.tile, by });
  const tap = ({ offset }: Tap): void => {
    if (!slide || !offset) return wire();
    const [at, way] = [cursor.tile, stepsAlong(slide, offset) < 0 ? -1 : 1];
    attempt(board.edit((now) => sliderMark(now, handle, at, way)));
  };
  const rename = async (name: string): Promise<void> => {
    choose(name);
    await board.edit({ do: "renameMove", handle, name }).catch((error: unknown) => {
      choose(handle);
      throw error;
    });
  };
  return {
    name: LINKS,
    advice: `In your game: ${tried?.instruction ?? "…"}. ${markingAdvice(view)}`,
    tap,
    marks: marksOf(view, tried?.effect ?? []),
    keys: (
      <>
        {listed.map(([key, label]) => (
          <Chip key={key} isChosen={key === handle} onClick={() => choose(key)}>
            {capitalized(label)}
          </Chip>
        ))}
        {listed.length === 0 && (
          <button class="primary" onClick={() => choose()}>
            Done
          </button>
        )}
        {isNamed && (
          <button onClick={() => choose(freeName(moveNames.map(([key]) => key)))}>New move</button>
        )}
        {!isLights && <button onClick={() => wire(1)}>A step more</button>}
        {!isLights && <button onClick={() => wire(-1)}>A step less</button>}
        <button onClick={() => apply({ do: "removeMove", handle })}>Clear the marks</button>
        {isNamed && <TextField label="Name" value={handle} onChange={rename} />}
      </>
    ),
  };
}

// Asks which look all lights have to end with. Games differ in that, and the swapped board is often solvable too.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import type { Shade } from "../protocol.ts";
import { attempt } from "../ui/notices.tsx";
import { Chip, Mount } from "../ui/widgets.tsx";
import { loneTile } from "./overlay.ts";
import type { PictureReader } from "./reader.ts";

const QUESTION = "Which look do all tiles have to end with?";

const NAMES: Record<Shade, string> = { dark: "Dark", bright: "Bright" };

export function GoalQuestion({ reader }: { reader: PictureReader }): JSX.Element {
  return (
    <div class="goal-question" role="group" aria-label={QUESTION}>
      <p>{QUESTION}</p>
      <Look reader={reader} shade="dark" />
      <Look reader={reader} shade="bright" />
    </div>
  );
}

/** Where all lights are alike, one look has no tile to show, and which of the two is darker is not known. */
function Look({ reader, shade }: { reader: PictureReader; shade: Shade }): JSX.Element {
  const { picture, frame, size, reading } = reader;
  const { examples = [], hints } = reading;
  const example = examples.find((each) => each.shade === shade);
  const tiles = useMemo(() => {
    if (!example) return [];
    const [row, column] = example.tile;
    return [loneTile(picture, { frame, size }, (row - 1) * size[1] + column - 1)];
  }, [example?.tile.join(), frame.join(), size.join()]);
  const nameAmongAlike = example ? "This one" : "The other";
  return (
    <Chip isChosen={hints.goal === shade} onClick={() => attempt(reader.setGoal(shade))}>
      {example && <Mount nodes={tiles} />}
      {examples.length === 1 ? nameAmongAlike : NAMES[shade]}
    </Chip>
  );
}

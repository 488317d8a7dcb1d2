// Asks which look all lights have to end with. Games differ in that, and the swapped board is often solvable too.

import { element } from "../../../src/render/player/dom.js";
import type { Shade } from "../protocol.ts";
import { chip } from "../ui/widgets.ts";
import { loneTile } from "./overlay.ts";
import type { PictureReader } from "./reader.ts";

const QUESTION = "Which look do all tiles have to end with?";

const NAMES: Record<Shade, string> = { dark: "Dark", bright: "Bright" };

export function goalQuestion(reader: PictureReader): HTMLElement {
  const answers = [answer(reader, "dark"), answer(reader, "bright")];
  return element(
    "div",
    { className: "goal-question", role: "group", ariaLabel: QUESTION },
    element("p", {}, QUESTION),
    ...answers,
  );
}

/** Where all lights are alike, one look has no tile to show, and which of the two is darker is not known. */
function answer(reader: PictureReader, shade: Shade): HTMLElement {
  const { picture, frame, size, notes } = reader;
  const { examples = [], hints } = notes;
  const example = examples.find((each) => each.shade === shade);
  const nameAmongAlike = example ? "This one" : "The other";
  const name = examples.length === 1 ? nameAmongAlike : NAMES[shade];
  const made = chip(name, hints.goal === shade, () => reader.setGoal(shade));
  if (example) {
    const [row, column] = example.tile;
    const place = (row - 1) * size[1] + column - 1;
    made.prepend(loneTile(picture, { frame, size }, place));
  }
  return made;
}

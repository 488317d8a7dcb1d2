// The dialog that makes a new level of the game at hand.

import { element } from "../../../src/render/player/dom.js";
import { sizeSteppers } from "../edit/settings.ts";
import { Cancelled, searcher } from "../library.ts";
import type { View } from "../protocol.ts";
import { openPuzzle } from "../routes.ts";
import { messageOf } from "../ui/notices.ts";
import { field, openDialog, primary, row } from "../ui/widgets.ts";

const SECONDS = 15;

export function openNewLevel({ text: puzzle, form }: View): void {
  let { size } = form;
  const steppers = form.hasLevelsOfAnySize
    ? sizeSteppers(form, (chosen) => {
        size = chosen;
      })
    : [];
  const par = element("input", {
    name: "Par",
    type: "number",
    inputMode: "numeric",
    min: "0",
    max: "1000000",
    placeholder: "Any",
  });
  const status = element("p", { role: "status" });

  const make = async (): Promise<void> => {
    if (!par.reportValidity()) return;
    const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
    const wish = { size, par: par.value === "" ? null : par.valueAsNumber, seed };
    status.textContent = "Making a level, and proving its par…";
    searcher.cancel();
    try {
      const level = await searcher.ask("level", { puzzle, wish, seconds: SECONDS });
      await openPuzzle(level, "play");
    } catch (error) {
      if (!(error instanceof Cancelled)) {
        status.textContent = `No such level was made: ${messageOf(error)}.`;
      }
    }
  };
  const fields = element("div", { className: "fields" }, ...steppers, field("Par", par));
  const dialog = openDialog(
    "New level",
    fields,
    status,
    row(primary("Make it", () => void make())),
  );
  const stop = (): void => {
    if (status.textContent !== "") searcher.cancel();
  };
  dialog.addEventListener("cancel", stop);
  dialog.querySelector("button")?.addEventListener("click", stop);
}

// The question before an edit that takes more with it than was asked.

import { button, element } from "../../../src/render/player/dom.js";
import { openDialog, primary, row } from "../ui/widgets.ts";

/** Closing the dialog in any other way than by agreeing is a no. */
export function agreesToLose(losses: string[]): Promise<boolean> {
  return new Promise((resolve) => {
    const agree = (): void => {
      resolve(true);
      dialog.close();
    };
    const list = element(
      "ul",
      { className: "losses" },
      ...losses.map((loss) => element("li", {}, loss)),
    );
    const answers = row(
      button("Leave it as it is", () => dialog.close()),
      primary("Change it", agree),
    );
    const dialog = openDialog(
      "Change the board?",
      element("p", {}, "With this change, the board loses:"),
      list,
      answers,
    );
    dialog.addEventListener("close", () => resolve(false));
  });
}

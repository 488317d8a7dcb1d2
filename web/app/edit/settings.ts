// The dialog for a puzzle's size and rules.

import { button, element } from "../../../src/render/player/dom.js";
import type { Edit, Form, Setting, Size } from "../protocol.ts";
import type { Session } from "../session.ts";
import { complain, dismissNotice, note } from "../ui/notices.ts";
import { choice, openDialog, primary, refill, row, stepper, textField, toggle } from "../ui/widgets.ts";

const LONGEST_SIDE = 316;
const SUDOKU_SIDES: [number, number] = [2, 16];

const TURNS = { clockwise: "Clockwise", counterclockwise: "Counterclockwise", either: "Either way", any: "By any amount" };
const DIAL_GOALS = { each: "Each shows its goal", same: "All show the same" };
const PIPE_RULES = { tree: "All joined, no loop", connected: "All joined", closed: "No loose end", path: "Terminals joined" };
const DRIVES = {
  free: "Just its tile",
  gears: "All that mesh, as gears",
  cross: "Its tile and those beside it",
  square: "Its tile and all around it",
  diagonal: "Its tile and those at its corners",
  "row-column": "Its row and column",
  tiles: "Own wiring, by tile",
  named: "Own wiring, by name",
};
const OWN_WIRINGS = ["tiles", "named", "drawn"];

export function sizeSteppers({ sizing, face, size: [...size] }: Form, onChange: (size: Size) => void): HTMLElement[] {
  const range: [number, number] = face === "sudoku" ? SUDOKU_SIDES : [1, LONGEST_SIDE];
  const along = (name: string, ...axes: (0 | 1)[]): HTMLElement =>
    stepper(name, size[axes[0] ?? 0], range, (length) => {
      for (const axis of axes) size[axis] = length;
      onChange([...size]);
    });
  return sizing === "side" ? [along("Tiles along a side", 0, 1)] : [along("Rows", 0), along("Columns", 1)];
}

function settingsOf(session: Session, apply: (edit: Edit) => void): (HTMLElement | false)[] {
  const { form, title, scene } = session.view;
  const set = (setting: Setting): void => apply({ do: "set", setting });
  const [isDials, isPipes] = [form.face === "dials", form.face === "pipes"];
  const drives = form.drive === "drawn" ? { ...DRIVES, drawn: "A drawn pattern" } : DRIVES;
  return [
    ...sizeSteppers(form, (size) => apply({ do: "resize", size })),
    form.face === "picture" && stepper("Cells along a tile", form.cells, [1, 32], (cells) => set({ cells })),
    isDials && stepper("Positions", scene.board.layout.positions, [2, 3600], (positions) => set({ positions })),
    isDials && textField("Names of the positions", form.symbols.join(" "), (symbols) => set({ symbols })),
    (isDials || isPipes) && choice("Solved when", isDials ? DIAL_GOALS : PIPE_RULES, form.objective, (objective) => set({ objective })),
    choice("A move goes", TURNS, form.turns, (turns) => set({ turns })),
    choice("A move turns", drives, form.drive, (drive) => set({ drive })),
    (isDials || isPipes) && form.sizing !== "side" && toggle("Hexagons", form.shape === "hex", (isHex) => set({ shape: isHex ? "hex" : "square" })),
    form.wrapsPipes !== null && toggle("Pipes join across opposite edges", form.wrapsPipes, (wrapsPipes) => set({ wrapsPipes })),
    form.wrapsPattern !== null && toggle("A move reaches across opposite edges", form.wrapsPattern, (wrapsPattern) => set({ wrapsPattern })),
    isDials && toggle("End stops, as on sliders", form.hasStops, (hasStops) => set({ hasStops })),
    textField("Title", title ?? "", (text) => set({ title: text })),
  ];
}

/** What a change of settings has taken off the board. */
function lossBetween(before: Form, after: Form): string | undefined {
  if (before.face === "pipes" && before.shape !== after.shape) return "The pipes are cleared, since they do not fit the new shape.";
  if (before.drive === after.drive) return undefined;
  if (before.drive === "named" && after.drive === "tiles") return "Moves that are not named after a tile are gone.";
  if (before.drive === "tiles" && after.drive === "named") return "The moves have names now, and no longer belong to tiles.";
  if (before.drive === "gears") return "The teeth are gone.";
  return OWN_WIRINGS.includes(before.drive) && !OWN_WIRINGS.includes(after.drive) ? "The wiring is gone." : undefined;
}

export function openSettings(session: Session): void {
  const fields = element("div", { className: "fields" });
  let inProgress = 0;
  const follow = (change: Promise<void>): void => {
    inProgress++;
    // Drawn anew after a refusal too, so that no field shows what the puzzle does not have.
    void change.catch(complain).then(() => --inProgress === 0 && draw());
  };
  const undo = (): void => {
    dismissNotice();
    follow(session.undo());
  };
  const apply = (edit: Edit): void => {
    const before = session.view.form;
    const tellOfLoss = (): void => {
      const loss = lossBetween(before, session.view.form);
      if (loss) note(loss, button("Undo", undo));
    };
    dismissNotice();
    follow(session.edit(edit).then(tellOfLoss));
  };
  const draw = (): void => refill(fields, ...settingsOf(session, apply));
  const clear = (): void => {
    apply({ do: "clear" });
    dialog.close();
  };
  const clearing = session.view.form.face === "sudoku" ? [] : [button("Clear the board", clear)];
  draw();
  const dialog = openDialog("Size and rules", fields, row(...clearing, primary("Done", () => dialog.close())));
}

// The dialog for a puzzle's size and rules.

import { button, element } from "../../../src/render/player/dom.js";
import type { Edit, Form, Setting, Size } from "../protocol.ts";
import type { Session } from "../session.ts";
import { complain, dismissNotice } from "../ui/notices.ts";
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

export function openSettings(session: Session): void {
  const fields = element("div", { className: "fields" });
  let inProgress = 0;
  const apply = (edit: Edit): void => {
    dismissNotice();
    inProgress++;
    // Drawn anew after a refusal too, so that no field shows what the puzzle does not have.
    void session.edit(edit).catch(complain).then(() => --inProgress === 0 && draw());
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

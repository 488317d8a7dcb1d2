// The dialog for a puzzle's size and rules.

import { button, element } from "../../../src/render/player/dom.js";
import type { Control, Edit, Form, Setting, Size } from "../protocol.ts";
import type { Session } from "../session.ts";
import { complain, dismissNotice } from "../ui/notices.ts";
import {
  choice,
  openDialog,
  primary,
  refill,
  row,
  stepper,
  textField,
  toggle,
} from "../ui/widgets.ts";

export function sizeSteppers(
  { sizing, sideRange: range, size: [...size] }: Form,
  onChange: (size: Size) => void,
): HTMLElement[] {
  const along = (name: string, ...axes: (0 | 1)[]): HTMLElement =>
    stepper(name, size[axes[0] ?? 0], range, (length) => {
      for (const axis of axes) size[axis] = length;
      onChange([...size]);
    });
  return sizing === "side"
    ? [along("Tiles along a side", 0, 1)]
    : [along("Rows", 0), along("Columns", 1)];
}

function widgetFor(
  { label, setting, range, choices }: Control,
  set: (setting: Setting) => void,
): HTMLElement {
  const [[key, value]] = Object.entries(setting) as [[string, string | number | boolean]];
  const setTo = (changed: typeof value): void => set({ [key]: changed } as Setting);
  if (typeof value === "boolean") return toggle(label, value, setTo);
  if (typeof value === "number") return stepper(label, value, range ?? [value, value], setTo);
  if (choices.length === 0) return textField(label, value, setTo);
  const labels = Object.fromEntries(
    choices.map(([each, name]) => [String(Object.values(each)[0]), name]),
  );
  return choice(label, labels, value, setTo);
}

function settingsOf({ view: { form } }: Session, apply: (edit: Edit) => void): HTMLElement[] {
  const sizes = sizeSteppers(form, (size) => apply({ do: "resize", size }));
  const set = (setting: Setting): void => apply({ do: "set", setting });
  return [...sizes, ...form.controls.map((control) => widgetFor(control, set))];
}

export function openSettings(session: Session): void {
  const fields = element("div", { className: "fields" });
  let inProgress = 0;
  const apply = (edit: Edit): void => {
    dismissNotice();
    inProgress++;
    // Drawn anew after a refusal too, so that no field shows what the puzzle does not have.
    void session
      .edit(edit)
      .catch(complain)
      .then(() => {
        inProgress--;
        if (inProgress === 0) draw();
      });
  };
  const draw = (): void => refill(fields, ...settingsOf(session, apply));
  const clear = (): void => {
    apply({ do: "clear" });
    dialog.close();
  };
  const clearing = session.view.form.canBeCleared ? [button("Clear the board", clear)] : [];
  draw();
  const dialog = openDialog(
    "Size and rules",
    fields,
    row(
      ...clearing,
      primary("Done", () => dialog.close()),
    ),
  );
}

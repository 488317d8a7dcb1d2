// The dialog for a puzzle's size and rules: the game's own few, and the rest under "More".

import { dequal } from "dequal";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

import type { Board } from "../board/board.ts";
import type { Control, Form, Setting } from "../protocol.ts";
import { openDialog } from "../ui/dialogs.tsx";
import { Choice, LiveTextField, Stepper, TextField, Toggle } from "../ui/fields.tsx";
import { attempt } from "../ui/notices.tsx";
import { SizeSteppers } from "./sizes.tsx";
import { openText } from "./text.tsx";

const keyOf = ({ setting }: Control): string => Object.keys(setting)[0];

function SettingField({ board, control }: { board: Board; control: Control }): JSX.Element {
  const { label, setting, range, choices } = control;
  const [value] = Object.values(setting) as unknown[];
  const set = (changed: Setting): Promise<void> => board.edit({ do: "set", setting: changed });
  const setTo = (changed: unknown): Promise<void> => set({ [keyOf(control)]: changed } as Setting);
  if (choices.length > 0) {
    const chosen = choices.findIndex(([choice]) => dequal(choice, setting));
    const options = choices.map(([, name]) => name);
    return (
      <Choice
        label={label}
        options={options}
        value={chosen}
        onChange={(index) => set(choices[index][0])}
      />
    );
  }
  if (typeof value === "boolean") return <Toggle label={label} value={value} onChange={setTo} />;
  if (typeof value === "number") {
    return <Stepper label={label} value={value} range={range ?? [value, value]} onChange={setTo} />;
  }
  const Text = "title" in setting ? LiveTextField : TextField;
  return <Text label={label} value={String(value)} onChange={setTo} />;
}

function Settings({ board, close }: { board: Board; close: () => void }): JSX.Element | null {
  const form = board.view?.form;
  // Nothing moves between the two parts while the dialog is open, or it would leave from under the finger.
  const mainAtFirst = useMemo(() => mainParts(form), []);
  if (!form) return null;

  const fields = (isMain: boolean): JSX.Element => (
    <div class="fields">
      <SizeSteppers
        controls={form.sizes.filter(({ axes }) => mainAtFirst.includes(axes.join()) === isMain)}
        size={form.size}
        onChange={(resized) =>
          board.edit((view) => ({ do: "resize", size: resized(view.form.size) }))
        }
      />
      {form.controls
        .filter((control) => mainAtFirst.includes(keyOf(control)) === isMain)
        .map((control) => (
          <SettingField key={keyOf(control)} board={board} control={control} />
        ))}
    </div>
  );
  const closeAnd = (act: () => void) => (): void => {
    close();
    act();
  };
  return (
    <>
      {fields(true)}
      <details class="more">
        <summary>More</summary>
        {fields(false)}
        <div class="row">
          <button onClick={closeAnd(() => attempt(board.inTurn(() => openText(board))))}>
            Text
          </button>
          {form.canBeCleared && (
            <button onClick={closeAnd(() => attempt(board.edit({ do: "clear" })))}>
              Clear the board
            </button>
          )}
        </div>
      </details>
      <div class="row">
        <button class="primary" onClick={close}>
          Done
        </button>
      </div>
    </>
  );
}

function mainParts(form: Form | undefined): string[] {
  const sizes = form?.sizes.filter(({ isMain }) => isMain).map(({ axes }) => axes.join());
  const controls = form?.controls.filter(({ isMain }) => isMain).map(keyOf);
  return [...(sizes ?? []), ...(controls ?? [])];
}

export function openSettings(board: Board): void {
  openDialog("Size and rules", (close) => <Settings board={board} close={close} />);
}

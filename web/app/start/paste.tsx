// The dialog in which text is pasted, and in which a slip in it or in a file is corrected.

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { readLocal, writeLocal } from "../keep/local.ts";
import type { Read } from "../protocol.ts";
import { closeAllDialogs, openDialog } from "../ui/dialogs.tsx";
import { Field } from "../ui/fields.tsx";
import { attempt } from "../ui/notices.tsx";
import { type Problem, ProblemText, TextBox } from "../ui/text-box.tsx";
import { games } from "./games.ts";
import { isPicture, readPicture } from "./intake.ts";
import { openInput, openPasted } from "./reading.tsx";

/** What was left unfinished in the box. */
const PASTED = "turnwise.pasted";

const PLACEHOLDER =
  "A puzzle file, a game ID, a saved game, a scramble, contest input, a link, or just a grid";

/** What could not be read. */
interface Input {
  error?: unknown;
  /** Of a file. */
  name?: string;
  text?: string;
  /** Of a file that is too large to show. */
  bytes?: Uint8Array;
}

/** Phones have no paste outside a text field, and some give a text field no pictures. */
async function pastePicture(): Promise<void> {
  const items = await navigator.clipboard.read().catch(() => {
    throw new Error("The browser did not give Turnwise the clipboard. Use “Read a screenshot”.");
  });
  for (const item of items) {
    const type = item.types.find(isPicture);
    if (type) return readPicture(await item.getType(type));
  }
  throw new Error("There is no picture on the clipboard.");
}

function ReadAs({ onChange }: { onChange: (reading: Read) => void }): JSX.Element {
  const { examples = [], formats = [] } = games.value ?? {};
  const readings = [
    {},
    ...examples.map(({ text }) => ({ like: text })),
    ...formats.map((format) => ({ format })),
  ];
  return (
    <Field label="Read as">
      <select
        name="Read as"
        onChange={({ currentTarget }) => onChange(readings[currentTarget.selectedIndex])}
      >
        <option>Whatever it looks like</option>
        <optgroup label="Just the grid of">
          {examples.map(({ title }) => (
            <option key={title}>{title}</option>
          ))}
        </optgroup>
        <optgroup label="The format">
          {formats.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </optgroup>
      </select>
    </Field>
  );
}

function PasteBox({ input }: { input: Input }): JSX.Element {
  const { name, bytes, error } = input;
  const [text, setText] = useState(input.text ?? readLocal(PASTED) ?? "");
  const [reading, setReading] = useState<Read>({});
  const [problem, setProblem] = useState<Problem | undefined>(
    error === undefined ? undefined : { error, shouldPoint: true },
  );
  const type = (changed: string): void => {
    setText(changed);
    writeLocal(PASTED, changed);
  };
  const open = (): void => {
    const onSlip = (slip: unknown): void => setProblem({ error: slip, shouldPoint: true });
    const outcomes = { onSlip, onOpened: () => writeLocal(PASTED) };
    const how = { ...reading, name };
    (bytes ? openInput(bytes, how, outcomes) : openPasted(text, how, outcomes)).catch(onSlip);
  };
  return (
    <>
      {bytes ? (
        <ProblemText error={problem?.error} />
      ) : (
        <TextBox
          name="A puzzle as text"
          text={text}
          onInput={type}
          problem={problem}
          placeholder={PLACEHOLDER}
          selectsAll={error === undefined}
        />
      )}
      <ReadAs onChange={setReading} />
      <div class="row">
        {name === undefined && (
          <button onClick={() => attempt(pastePicture())}>Paste a picture</button>
        )}
        <button class="primary once" onClick={open}>
          Open
        </button>
      </div>
    </>
  );
}

export function openPasteBox(input: Input = {}): void {
  closeAllDialogs();
  const title = input.name === undefined ? "Paste a puzzle" : `Cannot read ${input.name}`;
  openDialog(title, () => <PasteBox input={input} />, { isTall: !input.bytes });
}

// The dialog that makes a new level of the game at hand.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { openPuzzle } from "../board/opening.ts";
import { SizeSteppers } from "../edit/sizes.tsx";
import { adviser, Cancelled } from "../library.ts";
import type { View } from "../protocol.ts";
import { openDialog } from "../ui/dialogs.tsx";
import { Field } from "../ui/fields.tsx";
import { messageOf } from "../ui/notices.tsx";

const SECONDS = 15;
const MAKING = "Making a level, and proving its par…";

function NewLevel({ view: { text: puzzle, form } }: { view: View }): JSX.Element {
  const [size, setSize] = useState(form.size);
  const [status, setStatus] = useState("");
  const par = useRef<HTMLInputElement>(null);
  const isMaking = useRef(false);
  useLayoutEffect(() => () => void (isMaking.current && adviser.cancel()), []);

  const make = async (): Promise<void> => {
    if (isMaking.current || !par.current?.reportValidity()) return;
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    const wish = { size, par: par.current.value === "" ? null : par.current.valueAsNumber, seed };
    setStatus(MAKING);
    isMaking.current = true;
    adviser.cancel();
    try {
      await openPuzzle(await adviser.ask("level", { puzzle, wish, seconds: SECONDS }), "play");
    } catch (error) {
      if (!(error instanceof Cancelled)) setStatus(`No such level was made: ${messageOf(error)}.`);
    }
    isMaking.current = false;
  };
  const sizes = form.hasLevelsOfAnySize ? form.sizes.filter(({ isMain }) => isMain) : [];
  return (
    <>
      <div class="fields">
        <SizeSteppers controls={sizes} size={size} onChange={setSize} />
        <Field label="Fewest moves">
          <input
            ref={par}
            name="Par"
            type="number"
            inputMode="numeric"
            min="1"
            max="1000000"
            placeholder="Any"
          />
        </Field>
      </div>
      <p role="status">{status}</p>
      <div class="row">
        <button class="primary once" onClick={() => void make()}>
          Make it
        </button>
      </div>
    </>
  );
}

export const openNewLevel = (view: View): void =>
  openDialog("New level", () => <NewLevel view={view} />);

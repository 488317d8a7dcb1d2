// Opening text as a board: its one puzzle, a case that the user picks, or a link within it.

import type { JSX } from "preact";
import { useState } from "preact/hooks";

import { openPuzzle } from "../board/opening.ts";
import { linkIn, puzzleIn } from "../keep/link.ts";
import { quickWorker, Refusal } from "../library.ts";
import type { Contents, Read } from "../protocol.ts";
import { openDialog } from "../ui/dialogs.tsx";
import { Stepper } from "../ui/fields.tsx";
import { attempt, note } from "../ui/notices.tsx";

interface Outcomes {
  /** The user has picked a case that cannot be read, to correct it. */
  onSlip: (error: unknown) => void;
  /** All of the input has become a board, so it is needed no more. */
  onOpened?: () => void;
}

function Cases({
  contents: { count, cases },
  pick,
}: {
  contents: Contents;
  pick: (number: number) => void;
}): JSX.Element {
  const [wanted, setWanted] = useState(1);
  const faults = cases.filter(({ fault }) => fault);
  return (
    <>
      {faults.length > 0 && (
        <p>
          Cannot be read: {faults.map(({ number }) => `case ${number}`).join(", ")}. Pick it to
          correct it.
        </p>
      )}
      {cases.at(-1)?.hidesTheRest && (
        <p>
          <strong>
            All that follows case {count} is unread, since that slip leaves it unclear where the
            next case begins.
          </strong>
        </p>
      )}
      {count > cases.length && (
        <div class="row">
          <Stepper label="Case" value={wanted} range={[1, count]} onChange={setWanted} />
          <button class="primary" onClick={() => pick(wanted)}>
            Open this case
          </button>
        </div>
      )}
      <ul class="cases">
        {cases.map(({ number, description, fault }) => (
          <li key={number}>
            <button class={fault ? "entry faulty" : "entry"} onClick={() => pick(number)}>
              <strong>Case {number}</strong>
              <span>{fault?.message.split("\n")[0] ?? description}</span>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}

export async function openInput(
  bytes: Uint8Array,
  reading: Read,
  outcomes: Outcomes,
): Promise<void> {
  const contents = await quickWorker.ask("read", reading, { bytes });
  const { count, cases, text, warnings } = contents;
  if (text !== null && (count === 1 || reading.case !== undefined)) {
    await openPuzzle(text, "edit");
    if (count === 1) outcomes.onOpened?.();
    if (warnings.length > 0) note(warnings.join("\n"));
    return;
  }
  openDialog(`Pick one of ${count} cases`, (close) => {
    const pick = (number: number): void => {
      const fault = cases.find((each) => each.number === number)?.fault;
      if (!fault) return attempt(openInput(bytes, { ...reading, case: number }, outcomes));
      close();
      outcomes.onSlip(new Refusal(fault));
    };
    return <Cases contents={contents} pick={pick} />;
  });
}

/** A puzzle may have a link in its notes, so a link counts only in text that is no puzzle. */
export async function openPasted(text: string, reading: Read, outcomes: Outcomes): Promise<void> {
  try {
    await openInput(new TextEncoder().encode(text), reading, outcomes);
  } catch (error) {
    const link = linkIn(text);
    if (link === undefined) throw error;
    await openPuzzle(await puzzleIn(link), "play");
    outcomes.onOpened?.();
  }
}

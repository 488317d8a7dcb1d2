// A place to type a puzzle, with the numbers of its lines, and the library's complaint below it.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

import { Refusal } from "../library.ts";
import { messageOf } from "./notices.tsx";

/** In pixels, as the style sheet has them. */
const LINE_HEIGHT = 22;
const LETTER_WIDTH = 9.6;

/** More than any screen shows. */
const NUMBERED_LINES = 80;

export interface Problem {
  error: unknown;
  /** Whether to select the character at fault, which would disturb someone who is typing. */
  shouldPoint: boolean;
}

interface Props {
  name: string;
  text: string;
  onInput: (text: string) => void;
  problem: Problem | undefined;
  placeholder?: string;
  /** Whether a paste is to replace all of the text that it opens with. */
  selectsAll?: boolean;
}

function pointAt(area: HTMLTextAreaElement, [line, column]: [number, number]): void {
  const lines = area.value.split("\n").slice(0, line);
  const before = [...(lines.pop() ?? "")].slice(0, column - 1).join("");
  const offset = [...lines, before].join("\n").length;
  area.focus({ preventScroll: true });
  area.setSelectionRange(offset, offset + 1);
  area.scrollTo(
    column * LETTER_WIDTH - area.clientWidth / 2,
    line * LINE_HEIGHT - area.clientHeight / 2,
  );
}

export function TextBox({
  name,
  text,
  onInput,
  problem,
  placeholder,
  selectsAll,
}: Props): JSX.Element {
  const area = useRef<HTMLTextAreaElement>(null);
  const [scrolled, setScrolled] = useState(0);
  const place = problem?.error instanceof Refusal ? problem.error.place : null;
  // A frame later, since a dialog takes the focus as it opens.
  useLayoutEffect(() => {
    const frame = requestAnimationFrame(() => {
      if (!area.current) return;
      if (place && problem?.shouldPoint) pointAt(area.current, place);
    });
    return () => cancelAnimationFrame(frame);
  }, [problem]);
  useLayoutEffect(() => {
    if (selectsAll) area.current?.select();
  }, []);

  const lineCount = text.split("\n").length;
  const first = Math.floor(scrolled / LINE_HEIGHT);
  const numbers = Array.from(
    { length: Math.min(NUMBERED_LINES, lineCount - first) },
    (_, index) => first + index + 1,
  );
  return (
    <div class="text-box">
      <div class="lines">
        <ol
          aria-hidden="true"
          style={{
            translate: `0 ${first * LINE_HEIGHT - scrolled}px`,
            width: `${String(lineCount).length}ch`,
          }}
        >
          {numbers.map((number) => (
            <li key={number} class={number === place?.[0] ? "slip" : ""}>
              {number}
            </li>
          ))}
        </ol>
        <textarea
          ref={area}
          aria-label={name}
          aria-invalid={problem !== undefined}
          autofocus={selectsAll}
          value={text}
          placeholder={placeholder}
          spellcheck={false}
          autocapitalize="off"
          wrap="off"
          onInput={({ currentTarget }) => onInput(currentTarget.value)}
          onScroll={({ currentTarget }) => setScrolled(Math.max(0, currentTarget.scrollTop))}
        />
      </div>
      <div role="alert">{problem && <ProblemText error={problem.error} />}</div>
    </div>
  );
}

export function ProblemText({ error }: { error: unknown }): JSX.Element {
  return (
    <pre class="problem" tabIndex={0}>
      {messageOf(error)}
    </pre>
  );
}

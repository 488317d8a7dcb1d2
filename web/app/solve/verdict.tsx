// What is known of the answer, and what can be done about it.

import type { JSX } from "preact";

import { bestOf } from "../board/answers.ts";
import type { Board } from "../board/board.ts";
import type { Verdict } from "../keep/records.ts";
import { attempt } from "../ui/notices.tsx";
import { counted } from "../ui/words.ts";

const PROOF_NAMES = {
  optimal: "Proven",
  unsolvable: "Proven",
  bounded: "Not proven",
  unknown: "Not proven",
};

const LIMIT_NOTES: Record<string, string | undefined> = {
  time: "The time ran out.",
  memory: "The memory ran out.",
  interrupt: "The search was stopped.",
  bug: "A result failed Turnwise's own check, and was dropped. Please report this puzzle.",
};

/** The library's words for a solution have the bound of the moment when it was found, which may have risen since. */
function standingOf({ length, lowerBound }: Verdict): string {
  const best = length ? `Best so far: ${counted(length, "move")}` : "No solution yet";
  return `${best} · at least ${lowerBound ?? 0}`;
}

function Searching({ board, seconds }: { board: Board; seconds: number }): JSX.Element {
  const { search, work } = board;
  return (
    <div class="verdict-row">
      <div class="verdict searching">
        <p role="status">
          <span class="proof">Searching</span>
        </p>
        <p class="progress">
          {standingOf(bestOf(work.answer))} · {search.secondsSpent.value} of {seconds} s
        </p>
      </div>
      <button class="primary" onClick={() => search.stop()}>
        Stop
      </button>
    </div>
  );
}

/** Whoever has made moves in the real game decides whether a shorter answer is worth starting again. */
function BetterAnswer({ board, better }: { board: Board; better: Verdict }): JSX.Element {
  const take = (): void => board.commit({ answer: { verdict: better, done: 0 } });
  const proven = better.status === "optimal" ? ", which is the fewest" : "";
  return (
    <div class="verdict-row choice">
      <p>
        From the start, {counted(better.length ?? 0, "move")} will do{proven}. Go on with this
        answer, or:
      </p>
      <button onClick={() => attempt(board.inTurn(take))}>Start that one</button>
    </div>
  );
}

export function VerdictPanel({ board }: { board: Board }): JSX.Element {
  const { search, work } = board;
  const run = search.run.value;
  if (run) return <Searching board={board} seconds={run.seconds} />;
  if (work.answer?.better) return <BetterAnswer board={board} better={work.answer.better} />;

  const verdict = bestOf(work.answer);
  const { status, limit, proof } = verdict;
  const limitNote = search.trouble.value || (LIMIT_NOTES[limit ?? ""] ?? "");
  const words = limit === null ? verdict.words : `${standingOf(verdict)}. ${limitNote}`;
  const [first, ...others] = words.trim().split("\n");
  const isAsPictured = work.reading?.found?.text === work.text;
  return (
    <div class="verdict-row">
      <div class={`verdict ${status}`} role="status">
        <p>
          <span class="proof">{PROOF_NAMES[status]}</span> {first}
        </p>
        {others.map((line) => (
          <p key={line}>{line}</p>
        ))}
        {proof && (
          <details>
            <summary>The proof</summary>
            <p>Proof: {proof}.</p>
          </details>
        )}
      </div>
      {limit !== null && limit !== "memory" && (
        <button onClick={() => attempt(search.keepGoing())}>Keep going</button>
      )}
      {status === "unsolvable" && (
        <button
          class="primary"
          onClick={() => attempt(board.showTab(isAsPictured ? "picture" : "edit"))}
        >
          Check the board
        </button>
      )}
    </div>
  );
}

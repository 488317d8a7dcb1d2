// What is known of a board's answer, as searches add to it.

import type { Answer, Verdict } from "../keep/records.ts";
import type { SolutionInWords, SurveyReply } from "../protocol.ts";

export const NOTHING_FOUND: Verdict = {
  status: "unknown",
  length: null,
  lowerBound: null,
  limit: "interrupt",
  words: "",
  moves: "",
  wrong: [],
};

export function verdictOf(reply: SolutionInWords): Verdict {
  const { status, length = null, lower_bound: lowerBound = null, limit = null, words } = reply;
  const { proof, counts: moves, suspects: wrong } = reply;
  return { status, length, lowerBound, limit, words, proof, moves, wrong };
}

export const bestOf = (answer: Answer | undefined): Verdict =>
  answer?.better ?? answer?.verdict ?? NOTHING_FOUND;

export const stepsIn = ({ moves }: Verdict): number => (moves === "" ? 0 : moves.split(" ").length);

/** A search that starts again finds long solutions first. Of two that are as long, the known one stays. */
function combined(known: Verdict, found: Verdict): Verdict {
  const lowerBound = Math.max(known.lowerBound ?? 0, found.lowerBound ?? 0);
  const isShorter = (found.length ?? Infinity) < (known.length ?? Infinity);
  if (found.status === "unsolvable") return found;
  if (isShorter) return { ...found, lowerBound };
  if (found.status === "optimal") return { ...found, moves: known.moves };
  return {
    ...known,
    lowerBound: Math.min(lowerBound, known.length ?? Infinity),
    limit: found.limit,
  };
}

/** With `isFollowed`, the moves on show stay, and shorter ones wait beside them. */
export function withFinding(
  answer: Answer | undefined,
  found: Verdict,
  isFollowed: boolean,
): Answer {
  const best = combined(bestOf(answer), found);
  if (best.moves === answer?.verdict.moves) return { verdict: best, done: answer.done };
  return answer && isFollowed ? { ...answer, better: best } : { verdict: best, done: 0 };
}

/** The best of what Solve and a quick survey have found. */
export function parOf(
  answer: Answer | undefined,
  survey: SurveyReply | undefined,
): Pick<Verdict, "status" | "length"> {
  const findings = [bestOf(answer), survey ?? NOTHING_FOUND];
  const proven = findings.find(({ status }) => status === "optimal" || status === "unsolvable");
  const [shortest] = findings.sort(
    (one, other) => (one.length ?? Number.MAX_VALUE) - (other.length ?? Number.MAX_VALUE),
  );
  return proven ?? shortest;
}

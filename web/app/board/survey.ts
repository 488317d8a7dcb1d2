// A quick look at the par and the number of solutions, beside whatever else goes on.

import { useEffect, useState } from "preact/hooks";

import { surveyor } from "../library.ts";
import type { SurveyReply, View } from "../protocol.ts";
import { attempt } from "../ui/notices.tsx";

/** After so long without a change the puzzle is surveyed, for at most so many seconds. */
const PAUSE_MS = 200;
const SECONDS = 3;

const surveys = new WeakMap<View, SurveyReply>();

export function useSurvey(view: View | undefined): SurveyReply | undefined {
  const [, announce] = useState<SurveyReply>();
  useEffect(() => {
    if (!view || surveys.has(view)) return;
    const survey = async (): Promise<void> => {
      const found = await surveyor.ask("survey", { puzzle: view.text, seconds: SECONDS });
      surveys.set(view, found);
      announce(found);
    };
    const timer = window.setTimeout(() => attempt(survey()), PAUSE_MS);
    return () => {
      clearTimeout(timer);
      surveyor.cancel();
    };
  }, [view]);
  return view && surveys.get(view);
}

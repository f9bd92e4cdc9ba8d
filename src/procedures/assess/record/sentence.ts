import type { ViewerContext } from "../../../engine/record/rules.ts";
import { phrase } from "../../../engine/text/phrase.ts";
import type { Sentence } from "../../../engine/view/sentence.ts";
import { titleOf } from "../../../engine/view/subtitle.ts";
import { assessmentLines } from "./assessment.ts";
import type { Assess } from "./types.ts";

export function assessSentence({ knows, state, record, viewer }: ViewerContext<Assess>): Sentence | null {
  if (!knows.reason || !state.assessment) return null;
  const [answer, ...why] = assessmentLines(state.assessment);
  return {
    words: phrase("sentences.named", { name: titleOf(record, viewer), words: answer! }),
    short: answer,
    why,
    dice: [],
  };
}

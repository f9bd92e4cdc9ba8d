import type { Sight } from "../../../engine/record/sight.ts";
import { phrase } from "../../../engine/text/phrase.ts";
import type { Sentence } from "../../../engine/view/sentence.ts";
import { assessmentLines } from "./assessment.ts";
import type { Assess } from "./types.ts";

export function assessSentence({ name, reason, title, facts: { assessment } }: Sight<Assess>): Sentence | null {
  if (!reason || !assessment) return null;
  const [answer, ...rest] = assessmentLines(assessment);
  return {
    words: phrase("sentences.named", { name: title, words: answer! }),
    short: answer,
    why: reason.attribute ? [phrase("sentences.assessedBy", { name, attribute: reason.attribute })] : [],
    aftermath: rest.map((words) => ({ kind: "plain", words, isQuote: true })),
    dice: [],
  };
}

import { figure, phrase } from "../../../engine/text/phrase.ts";
import type { Sentence } from "../../../engine/view/sentence.ts";
import { grit } from "../../../rules/index.ts";
import { trialOf } from "./state.ts";
import type { TrialSight } from "./types.ts";

export function trialSentence({ name, title, reason, outcome, facts: { course } }: TrialSight): Sentence | null {
  if (!course || !outcome) return null;
  const trial = trialOf(course);
  const { failedAt, pressure, grit: total, cameToPass } = grit.resolve(trial);
  const names = { name, what: title };
  const failed = failedAt && !reason?.isOverruled;
  return {
    words: failed
      ? phrase("sentences.grit.failedAt", { ...names, challenge: phrase(`grit.challenges.${failedAt}`) })
      : phrase(`sentences.grit.${outcome}`, names),
    why: [phrase(`sentences.grit.pressure.${outcome}`, { pressure, grit: figure(total) })],
    sequel: cameToPass.map((risk) => phrase("sentences.grit.risk", { risk: course.risks[risk]!.name })),
    dice: trial.dice.map((face) => ({ kind: "adversity", sides: 6, face })),
  };
}

import { figure, phrase } from "../../../engine/text/phrase.ts";
import type { AftermathLine, Sentence } from "../../../engine/view/sentence.ts";
import { grit } from "../../../rules/index.ts";
import { trialOf } from "./state.ts";
import type { TrialSight } from "./types.ts";

export function trialSentence(sight: TrialSight): Sentence | null {
  const { name, title, reason, outcome } = sight;
  const { course } = sight.facts;
  if (!course || !outcome) return null;
  const trial = trialOf(course);
  const { failedAt, pressure, grit: total, cameToPass } = grit.resolve(trial);
  const notes = grit.CHALLENGES.slice(0, trial.dice.length).flatMap((challenge, index): AftermathLine[] => {
    const words = course.notes[index];
    const data = { challenge: phrase(`grit.challenges.${challenge}`), words: words ?? "" };
    return words ? [{ kind: "plain", words: phrase("sentences.grit.note", data) }] : [];
  });
  const risks = cameToPass.map((risk): AftermathLine => ({
    kind: "cost",
    words: phrase("sentences.grit.risk", { name, risk: course.risks[risk]!.name }),
  }));
  const names = { name, what: title };
  const failed = failedAt && !reason?.isOverruled;
  return {
    words: failed
      ? phrase("sentences.grit.failedAt", { ...names, challenge: phrase(`grit.challenges.${failedAt}`) })
      : phrase(`sentences.grit.${outcome}`, names),
    why: [phrase(`sentences.grit.pressure.${outcome}`, { pressure, grit: figure(total) })],
    aftermath: [...notes, ...risks],
    tells: sight.landings.filter(({ slot }) => cameToPass.includes(slot)),
    dice: trial.dice.map((face) => ({ kind: "adversity", sides: 6, face })),
  };
}

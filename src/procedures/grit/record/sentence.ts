import { figure, type Phrase, phrase } from "../../../engine/text/phrase.ts";
import type { AftermathLine, Sentence } from "../../../engine/view/sentence.ts";
import { grit } from "../../../rules/index.ts";
import { trialOf } from "./state.ts";
import type { Course, TrialSight } from "./types.ts";

function notesOn(course: Course): Phrase[] {
  return grit.CHALLENGES.slice(0, trialOf(course).dice.length).flatMap((challenge, index) => {
    const words = course.notes[index];
    return words ? phrase("sentences.grit.note", { challenge: phrase(`grit.challenges.${challenge}`), words }) : [];
  });
}

export function trialCourse({
  name,
  outcome,
  facts: { course },
}: TrialSight): { quotes: Phrase[]; open: Phrase | null } | null {
  if (!course) return null;
  const risks = course.risks.map((risk) => phrase("writeUp.risked", { name, risk: risk.name }));
  const challenge = phrase(`grit.challenges.${grit.CHALLENGES[trialOf(course).dice.length] ?? "ending"}`);
  return {
    quotes: [...risks, ...notesOn(course)],
    open: outcome ? null : phrase("writeUp.toFace", { name, challenge }),
  };
}

export function trialSentence(sight: TrialSight): Sentence | null {
  const { name, title, reason, outcome } = sight;
  const { course } = sight.facts;
  if (!course || !outcome) return null;
  const trial = trialOf(course);
  const { failedAt, pressure, grit: total, cameToPass } = grit.resolve(trial);
  const notes = notesOn(course).map((words): AftermathLine => ({ kind: "plain", words }));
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

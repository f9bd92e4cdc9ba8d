import { figure, type Phrase, phrase } from "../../../engine/text/phrase.ts";
import type { AftermathLine, Sentence } from "../../../engine/view/sentence.ts";
import { grit } from "../../../rules/index.ts";
import { trialOf } from "./state.ts";
import type { TrialSight } from "./types.ts";
import { challengeName, notesOn } from "./words.ts";

export function trialCourse({ name, outcome, facts }: TrialSight): { quotes: Phrase[]; open: Phrase | null } | null {
  const { course } = facts;
  if (!course) return null;
  const risks = course.risks.map((risk) => phrase("writeUp.risked", { name, risk: risk.name }));
  const notes = notesOn(course).map((note) => phrase("writeUp.noted", { name, ...note }));
  const open = outcome ? null : phrase("writeUp.toFace", { name, challenge: challengeName(course.dice.length) });
  return { quotes: [...risks, ...notes], open };
}

export function trialSentence(sight: TrialSight): Sentence | null {
  const { name, title, reason, outcome } = sight;
  const { course } = sight.facts;
  if (!course || !outcome) return null;
  const trial = trialOf(course);
  const { failedAt, pressure, grit: total, cameToPass } = grit.resolve(trial);
  const notes = notesOn(course).map((note): AftermathLine => ({
    kind: "plain",
    words: phrase("sentences.grit.note", note),
  }));
  const risks = cameToPass.map((risk): AftermathLine => ({
    kind: "cost",
    words: phrase("sentences.grit.risk", { name, risk: course.risks[risk]!.name }),
  }));
  const names = { name, what: title };
  const failed = failedAt && !reason?.isOverruled;
  return {
    words: failed
      ? phrase("sentences.grit.failedAt", { ...names, challenge: challengeName(trial.dice.length - 1) })
      : phrase(`sentences.grit.${outcome}`, names),
    why: [phrase(`sentences.grit.pressure.${outcome}`, { pressure, grit: figure(total) })],
    aftermath: [...notes, ...risks],
    tells: sight.landings.filter(({ slot }) => cameToPass.includes(slot)),
    dice: trial.dice.map((face) => ({ kind: "adversity", sides: 6, face })),
  };
}

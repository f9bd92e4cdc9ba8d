import type { ChronicleLine } from "../../../engine/record/chronicle-line.ts";
import { phrase } from "../../../engine/text/phrase.ts";
import { grit } from "../../../rules/index.ts";
import { trialOf } from "./state.ts";
import { courseSummary } from "./summary.ts";
import type { TrialSight } from "./types.ts";

/** A trial is its character's own item, so a chronicle reads this from there, and no copy is written. */
export function trialChronicleLines({ reason, outcome: final, facts: { course } }: TrialSight): ChronicleLine[] {
  if (!course) return [];
  const { outcome, status, kind, cameToPass, ...totals } = courseSummary(course, reason?.isOverruled ? final : null);
  if (!outcome) return [];
  const notes = grit.CHALLENGES.slice(0, trialOf(course).dice.length).flatMap((challenge, index) => {
    const words = course.notes[index];
    return words ? phrase("chronicle.labelled", { label: phrase(`grit.challenges.${challenge}`), words }) : [];
  });
  const pressure = phrase("sheet.pressure", { pressure: totals.pressure, grit: totals.grit });
  return [
    {
      slot: 0,
      actor: null,
      kind: "test",
      heading: phrase("chronicle.withOutcome", { what: phrase("procedures.trial"), outcome: status }),
      tone: outcome,
      words: [
        ...notes,
        ...cameToPass.map((risk) => phrase("sheet.cameToPass", { risk })),
        kind ? phrase("chronicle.labelled", { label: kind, words: pressure }) : pressure,
      ],
    },
  ];
}

import type { ChronicleLine } from "../../../engine/record/chronicle-line.ts";
import type { ViewerContext } from "../../../engine/record/rules.ts";
import { phrase } from "../../../engine/text/phrase.ts";
import { grit } from "../../../rules/index.ts";
import { trialOf } from "./state.ts";
import { summaryOf } from "./summary.ts";
import type { Trial } from "./types.ts";

/** A trial is its character's own item, so a chronicle reads this from there, and no copy is written. */
export function trialChronicleLines(context: ViewerContext<Trial>): ChronicleLine[] {
  const { outcome, status, kind, cameToPass, ...totals } = summaryOf(context.record);
  if (!outcome || !context.knows.reason) return [];
  const notes = grit.CHALLENGES.slice(0, trialOf(context).dice.length).flatMap((challenge, index) => {
    const words = context.state.notes[index];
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

import { overruling } from "../../../engine/record/context.ts";
import type { ViewerContext } from "../../../engine/record/rules.ts";
import { figure, phrase } from "../../../engine/text/phrase.ts";
import type { Sentence } from "../../../engine/view/sentence.ts";
import { titleOf } from "../../../engine/view/subtitle.ts";
import { grit } from "../../../rules/index.ts";
import { trialOf } from "./state.ts";
import { summaryOf } from "./summary.ts";
import type { Trial } from "./types.ts";

export function trialSentence(context: ViewerContext<Trial>): Sentence | null {
  const { knows, seat, record, viewer } = context;
  const { outcome, pressure, grit: total, cameToPass } = summaryOf(record);
  if (!knows.reason || !outcome) return null;
  const { dice } = trialOf(context);
  const { failedAt } = grit.resolve(trialOf(context));
  const names = { name: seat.name, what: titleOf(record, viewer) };
  const failed = outcome === "failure" && failedAt && !overruling(context);
  return {
    words: failed
      ? phrase("sentences.grit.failedAt", { ...names, challenge: phrase(`grit.challenges.${failedAt}`) })
      : phrase(`sentences.grit.${outcome}`, names),
    why: [phrase(`sentences.grit.pressure.${outcome}`, { pressure, grit: figure(total) })],
    sequel: cameToPass.map((risk) => phrase("sentences.grit.risk", { risk })),
    dice: dice.map((face) => ({ kind: "adversity", sides: 6, face })),
  };
}

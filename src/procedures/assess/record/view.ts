import type { Intent } from "../../../engine/record/rules.ts";
import type { Sight } from "../../../engine/record/sight.ts";
import { phrase, signed } from "../../../engine/text/phrase.ts";
import { type FormSpec, numberIn } from "../../../engine/view/controls.ts";
import type { SeatBuilder } from "../../../engine/view/seat-builder.ts";
import type { Sentence } from "../../../engine/view/sentence.ts";
import { addSubtitle } from "../../../engine/view/subtitle.ts";
import { lots } from "../../../rules/index.ts";
import { assessmentForm, assessmentLines } from "./assessment.ts";
import { type Approach, type Assess, ASSESS_MINUTES, COMMITMENTS } from "./types.ts";

function approachForm(builder: SeatBuilder<Assess>, suggested: Approach): FormSpec {
  const options = COMMITMENTS.map((value) => ({
    value,
    label: phrase("dialogs.assess.committed", {
      how: phrase(`assess.commitments.${value}`),
      shift: signed(lots.COMMITMENTS[value]),
    }),
  }));
  const how = builder.select("commitment", phrase("assess.how"), options, suggested.commitment);
  const minutes = builder.field("minutes", phrase("assess.minutes"), `${suggested.minutes}`, "number");
  const make = (): Intent<Assess> => ({
    kind: "approach",
    data: { commitment: how.value as lots.Commitment, minutes: numberIn(minutes, ASSESS_MINUTES) },
  });
  return { fields: [how, minutes], submit: [builder.move("approach", phrase("assess.begin"), make)] };
}

export function assessView(builder: SeatBuilder<Assess>): null {
  const { reason, rating, standsIn, facts } = builder.sight;
  const { approach, subject, assessment, tier } = facts;
  // The answer has the last word on the Tier, and an exact one tells it itself.
  addSubtitle(builder, assessment ? { difficulty: assessment.exact ? null : (tier ?? "concealed") } : {});
  if (reason && approach?.isStated) {
    const { commitment, minutes } = approach;
    builder.subtitle.push(phrase(`assess.commitments.${commitment}`), phrase("assess.offered", { minutes }));
  }
  if (approach && builder.can("approach")) {
    const build = (): FormSpec => approachForm(builder, approach);
    if (standsIn) builder.buttons.push(builder.form("approaches", phrase("assess.approaches"), {}, build));
    else builder.showForm(phrase("assess.approach"), build);
  }
  if (subject && rating !== null && builder.can("assess"))
    builder.showForm(phrase("procedures.assess"), () => assessmentForm(builder, rating, { ...subject, ...approach }));
  if (assessment) {
    const [headline = null, ...rest] = assessmentLines(assessment);
    builder.headline = headline;
    builder.remarks.push(...rest);
  }
  return null;
}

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

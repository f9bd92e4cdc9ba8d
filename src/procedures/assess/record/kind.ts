import * as v from "valibot";
import { byGM } from "../../../engine/record/move-parts.ts";
import { textSchema, wholeSchema } from "../../../engine/record/schemas.ts";
import { phrase } from "../../../engine/text/phrase.ts";
import type { RecordKind } from "../../../engine/view/record-kind.ts";
import { SeatBuilder } from "../../../engine/view/seat-builder.ts";
import { addSubtitle } from "../../../engine/view/subtitle.ts";
import { assessmentForm, assessmentLines, assessmentSchema } from "./assessment.ts";
import { assessSentence } from "./sentence.ts";
import { type Assess, ASSESS_MINUTES, COMMITMENTS } from "./types.ts";

function assessView(builder: SeatBuilder<Assess>): null {
  const { knows, details, rating, state } = builder.context;
  const { commitment, minutes } = details;
  // The answer has the last word on the Tier, and an exact one tells it itself.
  const answered = state.assessment && {
    difficulty: state.assessment.answer === "exact" ? null : state.assessment.tier,
  };
  addSubtitle(builder, null, answered ?? {});
  if (knows.reason)
    builder.subtitle.push(phrase(`assess.commitments.${commitment}`), phrase("assess.offered", { minutes }));
  if (builder.can("assess"))
    builder.showForm(phrase("procedures.assess"), () => assessmentForm(builder, rating, details));
  if (state.assessment && knows.outcome) {
    const [headline = null, ...rest] = assessmentLines(state.assessment);
    builder.headline = headline;
    builder.remarks.push(...rest);
  }
  return null;
}

export const ASSESS_RECORD: RecordKind<Assess> = {
  id: "assess",
  procedure: "assess",
  details: v.object({
    commitment: v.picklist(COMMITMENTS),
    minutes: wholeSchema(ASSESS_MINUTES),
    living: v.boolean(),
    qualities: v.optional(textSchema, ""),
    gear: v.optional(v.nullable(textSchema), null),
    unassessed: v.optional(v.boolean(), true),
  }),
  moves: {
    assess: {
      schema: assessmentSchema,
      open: ({ state }) => !state.assessment,
      may: byGM,
      apply: (_, assessment) => ({ assessment }),
      line: ({ viewer }, _, { move }) => (viewer.reader ? phrase("assess.history", { who: move.who }) : null),
    },
  },
  outcomes: [],
  start: () => ({ assessment: null }),
  rollKey: () => "",
  outcome: () => null,
  nextStep: ({ state }) => (state.assessment ? null : { step: phrase("steps.answer"), gm: true }),
  consequences: ({ details: { gear, unassessed }, state }) =>
    gear && unassessed && state.assessment?.answer === "exact"
      ? [{ type: "knownGear", seat: 0, slot: 0, target: gear, data: {} }]
      : [],
  view: assessView,
  sentence: assessSentence,
};

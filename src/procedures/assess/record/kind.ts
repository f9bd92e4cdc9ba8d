import * as v from "valibot";
import { always, byGM, byPlayer } from "../../../engine/record/move-parts.ts";
import { textSchema } from "../../../engine/record/schemas.ts";
import { phrase } from "../../../engine/text/phrase.ts";
import type { FormSpec } from "../../../engine/view/controls.ts";
import type { RecordKind } from "../../../engine/view/record-kind.ts";
import { SeatBuilder } from "../../../engine/view/seat-builder.ts";
import { addSubtitle } from "../../../engine/view/subtitle.ts";
import { approachEntries, approachForm, approachOf } from "./approach.ts";
import { assessmentForm, assessmentLines, assessmentSchema } from "./assessment.ts";
import { assessChronicleLines } from "./chronicle.ts";
import { assessSentence } from "./sentence.ts";
import type { Assess } from "./types.ts";

function assessView(builder: SeatBuilder<Assess>): null {
  const { knows, details, rating, state, standsIn } = builder.context;
  const approach = approachOf(builder.context);
  // The answer has the last word on the Tier, and an exact one tells it itself.
  const answered = state.assessment && {
    difficulty: state.assessment.answer === "exact" ? null : state.assessment.tier,
  };
  addSubtitle(builder, null, answered ?? {});
  if (knows.reason && approach) {
    const { commitment, minutes } = approach;
    builder.subtitle.push(phrase(`assess.commitments.${commitment}`), phrase("assess.offered", { minutes }));
  }
  if (builder.can("approach")) {
    const build = (): FormSpec => approachForm(builder);
    if (standsIn) builder.buttons.push(builder.form("approaches", phrase("assess.approaches"), {}, build));
    else builder.showForm(phrase("assess.approach"), build);
  }
  if (builder.can("assess"))
    builder.showForm(phrase("procedures.assess"), () => assessmentForm(builder, rating, { ...details, ...approach }));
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
    ...approachEntries,
    living: v.boolean(),
    qualities: v.optional(textSchema, ""),
    gear: v.optional(v.nullable(textSchema), null),
    unassessed: v.optional(v.boolean(), true),
  }),
  moves: {
    approach: {
      schema: v.object(approachEntries),
      open: (context) => !approachOf(context),
      may: byPlayer,
      apply: ({ state }, approach) => ({ ...state, approach }),
      line: ({ viewer, seat }, _, { move }) =>
        viewer.reader ? phrase("assess.approached", { who: move.who, name: seat.name }) : null,
      playerCanUndo: always,
    },
    assess: {
      schema: assessmentSchema,
      open: (context) => !!approachOf(context) && !context.state.assessment,
      may: byGM,
      apply: ({ state }, assessment) => ({ ...state, assessment }),
      line: ({ viewer }, _, { move }) => (viewer.reader ? phrase("assess.history", { who: move.who }) : null),
    },
  },
  outcomes: [],
  start: () => ({ approach: null, assessment: null }),
  rollKey: () => "",
  outcome: () => null,
  nextStep(context) {
    if (!approachOf(context)) return { step: phrase("assess.approach") };
    return context.state.assessment ? null : { step: phrase("steps.answer"), gm: true };
  },
  consequences: ({ details: { gear, unassessed }, state }) =>
    gear && unassessed && state.assessment?.answer === "exact"
      ? [{ type: "knownGear", seat: 0, slot: 0, target: gear, data: {} }]
      : [],
  chronicleLines: assessChronicleLines,
  view: assessView,
  sentence: assessSentence,
};

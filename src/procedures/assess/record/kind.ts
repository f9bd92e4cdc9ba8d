import * as v from "valibot";
import { always, byGM, byPlayer } from "../../../engine/record/move-parts.ts";
import { textSchema } from "../../../engine/record/schemas.ts";
import { fact } from "../../../engine/record/secrets.ts";
import { phrase } from "../../../engine/text/phrase.ts";
import type { FormSpec } from "../../../engine/view/controls.ts";
import type { RecordKind } from "../../../engine/view/record-kind.ts";
import { SeatBuilder } from "../../../engine/view/seat-builder.ts";
import { addSubtitle } from "../../../engine/view/subtitle.ts";
import { approachEntries, approachForm, approachOf } from "./approach.ts";
import { assessmentForm, assessmentLines, assessmentSchema, knownAssessment } from "./assessment.ts";
import { assessChronicleLines } from "./chronicle.ts";
import { assessSentence } from "./sentence.ts";
import type { Assess } from "./types.ts";

function assessView(builder: SeatBuilder<Assess>): null {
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
      knownWith: "name",
      line: "assess.approached",
      playerCanUndo: always,
    },
    assess: {
      schema: assessmentSchema,
      open: (context) => !!approachOf(context) && !context.state.assessment,
      may: byGM,
      apply: ({ state }, assessment) => ({ ...state, assessment }),
      knownWith: "name",
      line: "assess.history",
    },
  },
  facts: {
    approach: fact("name", (context) => {
      const stated = approachOf(context);
      const { commitment, minutes } = stated ?? context.details;
      return { commitment, minutes, isStated: !!stated };
    }),
    subject: fact(byGM, ({ details }) => details),
    assessment: fact("outcome", ({ state }) => state.assessment && knownAssessment(state.assessment)),
    // It is a secret even on a card that had no number of its own.
    tier: fact(
      (context) => byGM(context) || (context.knows.reason && context.record.rulings.state.conceal === "nothing"),
      ({ state }) => state.assessment?.tier ?? null,
    ),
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

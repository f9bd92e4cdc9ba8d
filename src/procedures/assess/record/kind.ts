import * as v from "valibot";
import { always, byGM, byPlayer } from "../../../engine/record/move-parts.ts";
import type { SeatContext } from "../../../engine/record/rules.ts";
import { textSchema, wholeSchema } from "../../../engine/record/schemas.ts";
import { fact } from "../../../engine/record/secrets.ts";
import { phrase } from "../../../engine/text/phrase.ts";
import type { RecordKind } from "../../../engine/view/record-kind.ts";
import { assessmentChronicleLine, assessmentSchema, knownAssessment } from "./assessment.ts";
import { type Approach, type Assess, ASSESS_MINUTES, COMMITMENTS } from "./types.ts";
import { assessSentence, assessView } from "./view.ts";

const approachEntries = { commitment: v.picklist(COMMITMENTS), minutes: wholeSchema(ASSESS_MINUTES) };

/** Null while the player has yet to say. */
function approachOf({ record, details, state }: SeatContext<Assess>): Approach | null {
  return record.setup.asked ? state.approach : details;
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
  chronicleLines: ({ actor, facts }) => (facts.assessment ? [assessmentChronicleLine(facts.assessment, actor, 0)] : []),
  view: assessView,
  sentence: assessSentence,
};

import * as v from "valibot";
import { characterIn } from "../../../engine/record/conditions.ts";
import type { Consequence } from "../../../engine/record/consequence.ts";
import { textSchema } from "../../../engine/record/schemas.ts";
import { fact } from "../../../engine/record/secrets.ts";
import { phrase, verbatim } from "../../../engine/text/phrase.ts";
import { signedOptions } from "../../../engine/view/controls.ts";
import type { RecordKind } from "../../../engine/view/record-kind.ts";
import { musterSchema, TRIAL_MOVES } from "./moves.ts";
import { trialCourse, trialSentence } from "./sentence.ts";
import { knownCourse, resolutionOf } from "./state.ts";
import { trialChronicleLines } from "./summary.ts";
import { BOXES, type Trial } from "./types.ts";
import { trialView } from "./view.ts";

/** A message that shows a trial. A private trial's own is whispered, so a reveal takes another that everyone is sent. */
export interface TrialCard {
  revealed: boolean;
}

/** One Test of Grit. */
export const TRIAL_RECORD: RecordKind<Trial> = {
  id: "trial",
  procedure: "grit",
  details: v.object({
    kind: v.optional(textSchema, ""),
    muster: musterSchema,
    words: v.optional(v.record(v.picklist(BOXES), textSchema), {}),
  }),
  moves: TRIAL_MOVES,
  facts: {
    course: fact("reason", knownCourse),
    // They are from the sheet, which the rest of the table may not be allowed to read.
    words: fact(
      ({ plays, viewer }) => plays || viewer.gm,
      ({ details }) => details.words,
    ),
  },
  outcomes: ["success", "failure"],
  correction: {
    label: phrase("grit.mustered"),
    options: () => signedOptions(5).filter(({ value }) => value !== "0"),
  },
  start: ({ muster }) => ({ muster, risks: [], dice: [], rollKey: "", notes: ["", "", ""] }),
  // It takes the GM's modifiers. The roller's own are lines of the muster.
  ownModifiers: () => [],
  rollKey: ({ state }) => state.rollKey,
  outcome: (context) => resolutionOf(context).outcome,
  // A trial can rest for weeks, and the sheet lists it anyway.
  nextStep: () => null,
  conditionOffers: (context) =>
    resolutionOf(context).cameToPass.map((risk) => ({
      id: `risk${risk}`,
      key: `risk${risk}`,
      about: context.state.risks[risk]?.name,
      name: verbatim(context.state.risks[risk]?.name ?? ""),
      concerns: characterIn(context.seat),
      landsIn: risk,
      isKnown: ({ reason }) => reason,
    })),
  consequences({ record }) {
    const card = { type: "trialCard", seat: 0, target: "" };
    const reveal = record.rulings.standing.find(({ move }) => move.kind === "reveal");
    const own: Consequence<TrialCard> = { ...card, slot: 0, data: { revealed: false } };
    return reveal ? [own, { ...card, slot: 1, origin: reveal.key, data: { revealed: true } }] : [own];
  },
  chronicleLines: trialChronicleLines,
  view: trialView,
  sentence: trialSentence,
  course: trialCourse,
};

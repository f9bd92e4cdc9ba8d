import * as v from "valibot";
import { effectSchema } from "../../../engine/record/effect.ts";
import { modifiersSchema } from "../../../engine/record/modifier.ts";
import { textSchema } from "../../../engine/record/schemas.ts";
import { phrase } from "../../../engine/text/phrase.ts";
import type { RecordKind } from "../../../engine/view/record-kind.ts";
import { lotsChronicleLines } from "./chronicle.ts";
import { lotsConditionOffers } from "./conditions.ts";
import { LOTS_FACTS } from "./facts.ts";
import { LOTS_MOVES } from "./moves.ts";
import { lotsSentence, lotsTitle } from "./sentence.ts";
import { checksOn, LOT_DICE, resolutionOf } from "./state.ts";
import { CHECK_KINDS, type Lots, LOTS_SCALES } from "./types.ts";
import { lotsView } from "./view.ts";

export const LOTS_RECORD: RecordKind<Lots> = {
  id: "lots",
  procedure: "lots",
  details: v.object({
    check: v.optional(v.picklist(CHECK_KINDS), "other"),
    d12: v.optional(v.boolean(), false),
    opposing: modifiersSchema,
    effect: v.nullish(effectSchema, null),
    harm: v.optional(textSchema, ""),
  }),
  moves: LOTS_MOVES,
  facts: LOTS_FACTS,
  outcomes: ["success", "failure", "stalled"],
  scales: LOTS_SCALES,
  correction: {
    label: phrase("lots.check"),
    options: () => CHECK_KINDS.map((value) => ({ value, label: phrase(`lots.checks.${value}`) })),
  },
  stub: true,
  start: () => ({
    chosen: null,
    telling: null,
    replaced: null,
    earlier: [],
    blotted: false,
    written: [],
    writings: 0,
    offered: false,
    assessment: null,
  }),
  opening: (_, { modifiers = [], answer = "" }) => ({
    kind: "roll",
    data: { modifiers, answer },
    diceCounts: LOT_DICE,
  }),
  ownModifiers: ({ state }) => state.chosen?.modifiers ?? null,
  answerIn: ({ chosen }) => chosen?.answer ?? "",
  // A Blot-out leaves no dice to overrule.
  rollKey: ({ state }) => (state.blotted ? "" : (state.telling?.key ?? "")),
  outcome: (context) => resolutionOf(context)?.outcome ?? null,
  attempts: checksOn,
  nextStep({ state }) {
    if (!state.telling) return { step: phrase("steps.cast") };
    return state.written.some(({ verdict }) => !verdict) ? { step: phrase("steps.judge"), gm: true } : null;
  },
  conditionOffers: lotsConditionOffers,
  chronicleLines: lotsChronicleLines,
  view: lotsView,
  sentence: lotsSentence,
  title: lotsTitle,
};

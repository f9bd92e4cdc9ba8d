import * as v from "valibot";
import { LIMITS } from "../../../engine/limits.ts";
import { effectSchema } from "../../../engine/record/effect.ts";
import { listSchema, textSchema } from "../../../engine/record/schemas.ts";
import { modifiersOf } from "../../../engine/record/situation.ts";
import { phrase, verbatim } from "../../../engine/text/phrase.ts";
import type { RecordKind } from "../../../engine/view/record-kind.ts";
import { pool } from "../../../rules/index.ts";
import { poolConditionOffers } from "./conditions.ts";
import { handWith, missingDice, refitIntent, standingDiceOf } from "./dice.ts";
import { POOL_FACTS } from "./facts.ts";
import { handSizeEntries, POOL_MOVES } from "./moves.ts";
import { poolSentence, poolTitle } from "./sentence.ts";
import { awaitsScene, awaitsSpending, isDecided, outcomeOf, pickOf, resolvedPickOf, usualEffectOf } from "./state.ts";
import { type Pool, POOL_SCALES } from "./types.ts";
import { poolView } from "./view.ts";

const OPPOSITES: Record<string, pool.Outcome> = { win: "fail", fail: "win" };

const handSchema = v.object({
  ...handSizeEntries,
  suited: v.optional(v.boolean(), true),
  effects: listSchema(effectSchema, LIMITS.lines),
  instead: v.optional(listSchema(v.object({ ...handSizeEntries, attribute: textSchema }), LIMITS.choices)),
});

export const POOL_RECORD: RecordKind<Pool> = {
  id: "pool",
  procedure: "pool",
  details: v.object({
    sides: v.picklist(pool.SIDES),
    contest: v.optional(v.boolean(), false),
    hands: listSchema(handSchema, LIMITS.seats, 1),
    npcsSpend: v.optional(v.boolean(), false),
  }),
  moves: POOL_MOVES,
  facts: POOL_FACTS,
  outcomes: ["win", "match", "fail"],
  scales: POOL_SCALES,
  correction: {
    label: phrase("pool.effect"),
    options: ({ details, index }) =>
      (details.hands[index]?.effects ?? []).map(({ name }, effect) => ({
        value: String(effect),
        label: verbatim(name),
      })),
  },
  concealsDice: true,
  contest: {
    isIn: ({ contest }) => contest,
    oppositeOf: (outcome) => OPPOSITES[outcome] ?? outcome,
    builtOnSince: ({ record, index }, order) =>
      !!record.seats[index]?.standing.some((step) => step.order > order && ["spend", "scene"].includes(step.move.kind)),
  },
  start: () => ({ roll: null, pick: null, suggested: false, spendings: [], sceneSpendings: [] }),
  opening(context, choices) {
    const standing = standingDiceOf(context);
    const { focus = standing.focus, burden = standing.burden, effect = usualEffectOf(context) } = choices;
    const { modifiers = [], answer = "" } = choices;
    const base = handWith({ focus, burden }, []);
    const all = handWith(base, modifiersOf(context, modifiers));
    return { kind: "roll", data: { effect, modifiers, base, answer }, diceCounts: [all.focus, all.burden] };
  },
  ownModifiers: ({ state }) => state.roll?.modifiers ?? null,
  answerIn: ({ roll }) => roll?.answer ?? "",
  followUp: refitIntent,
  rollKey: ({ state }) => state.roll?.key ?? "",
  outcome: outcomeOf,
  score: (context) => (isDecided(context) ? (resolvedPickOf(context)?.result ?? null) : null),
  nextStep(context) {
    if (!context.state.roll) return { step: phrase("steps.roll") };
    if (missingDice(context)) return { step: phrase("steps.refit"), gm: true };
    if (!pickOf(context)) return { step: phrase("steps.pick") };
    if (awaitsSpending(context)) return { step: phrase("steps.spend") };
    return awaitsScene(context) ? { step: phrase("steps.scene"), gm: true } : null;
  },
  conditionOffers: poolConditionOffers,
  view: poolView,
  sentence: poolSentence,
  title: poolTitle,
};

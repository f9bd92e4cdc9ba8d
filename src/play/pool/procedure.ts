import { pool } from "../../rules/index.ts";
import { LIMITS } from "../limits.ts";
import { phrase, verbatim } from "../phrase.ts";
import type { Procedure } from "../procedure.ts";
import { RULINGS } from "../record.ts";
import { SCALES } from "../scales.ts";
import { fields, flag, listOf, oneOf, whole } from "../shape.ts";
import type { Choices } from "../terms.ts";
import { isEffect, POOL_MOVES } from "./moves.ts";
import { forScene, handOf, isDecided, isEmpty, outcomeOf, pickOf, type PoolSeat, resolutionOf } from "./test.ts";
import { poolView } from "./view.ts";

const count = whole({ min: 1, max: pool.MAX_DICE });

export const POOL: Procedure<"pool", PoolSeat> = {
  terms: fields({
    sides: oneOf<number>(pool.SIDES),
    contest: flag,
    hands: listOf(fields({ focus: count, burden: count, effects: listOf(isEffect, LIMITS.lines) }), LIMITS.seats, 1),
  }),
  moves: POOL_MOVES,
  outcomes: ["win", "match", "fail"],
  scales: SCALES.pool,
  correction: {
    label: phrase("pool.effect"),
    options: ({ terms, index }) =>
      (terms.hands[index]?.effects ?? []).map(({ name }, at) => ({
        value: String(at),
        label: verbatim(name),
      })),
  },
  veilsDice: true,
  start: () => ({ roll: null, pick: null, spent: [], scene: null }),
  opening({ terms, index }, choices: Choices["pool"]) {
    const hand = terms.hands[index];
    // Nobody asks a defender what they fight with, so they take their first Effect.
    const usual = terms.contest ? hand?.effects[0] : null;
    const { focus = hand?.focus ?? 1, burden = hand?.burden ?? 1, effect = usual ?? null } = choices;
    return { kind: "roll", data: { effect }, throws: [focus, burden].map((n) => Math.min(n, pool.MAX_DICE)) };
  },
  thrown: ({ now }) => now.roll?.key ?? "",
  outcome: outcomeOf,
  score: (place) => (isDecided(place) ? (resolutionOf(place)?.result ?? null) : null),
  awaiting(place) {
    if (!place.now.roll) return { step: phrase("steps.roll") };
    if (!pickOf(place)) return { step: phrase("steps.pick") };
    if (!isEmpty(handOf(place))) return { step: phrase("steps.spend") };
    return place.now.scene || isEmpty(forScene(place)) ? null : { step: phrase("steps.scene"), gm: true };
  },
  spentSince: ({ state, index, terms }, order, chain) =>
    (terms.contest || chain === RULINGS) &&
    !!state.seats[index]?.standing.some((step) => step.order > order && ["spend", "scene"].includes(step.move.kind)),
  view: poolView,
};

import { characterIn, opponentOf } from "../../../engine/record/conditions.ts";
import type { ConditionOffer } from "../../../engine/record/consequence.ts";
import { finalOutcome } from "../../../engine/record/context.ts";
import { deliveryOf, raisedBy } from "../../../engine/record/effect.ts";
import { phrase, verbatim } from "../../../engine/text/phrase.ts";
import { effectLevelOf, extraordinaryOf, knowsExtraordinary, testOf } from "./state.ts";
import type { TaskContext } from "./types.ts";

/** One for each full 2 Levels beyond the Task Level. */
function riseOf(context: TaskContext): number {
  const level = effectLevelOf(context) ?? 0;
  return Math.max(Math.floor((level - (context.difficulty ?? level)) / 2), 0);
}

/** Its Ranks tell by how much the Task Level was passed. One for its own user waits, or their sheet would show them. */
function concealingTaskLevel(offer: ConditionOffer): ConditionOffer {
  return { ...offer, tellsDifficulty: true, isKnown: (knows) => (offer.isHit ? knows.reason : knows.difficulty) };
}

export function taskConditionOffers(context: TaskContext): ConditionOffer[] {
  const { seat, state, details } = context;
  const test = testOf(context);
  const outcome = test && finalOutcome(context);
  if (!test || !outcome) return [];
  const [own, others] = [characterIn(seat), opponentOf(context)];
  const delivery = { key: `effect ${test.key}`, slot: 0, user: own, target: others, unseen: !!seat.unseen };
  const effect = outcome === "success" && details.effect;
  const delivered = effect ? deliveryOf(raisedBy(effect, riseOf(context)), delivery).map(concealingTaskLevel) : [];
  // An older card does not say whether it was an attack, so it offers the GM any success against someone.
  const mayBeHit = details.effect === undefined && outcome === "success" && others.length > 0;
  const result: ConditionOffer = {
    id: "result",
    key: `result ${test.key} ${outcome}`,
    name: phrase(mayBeHit ? "conditionOffers.hit" : "conditionOffers.result"),
    naming: mayBeHit ? "optional" : "needed",
    gmOnly: true,
    rare: !mayBeHit,
    concerns: outcome === "success" ? [...others, ...own] : own,
    isKnown: ({ reason }) => reason,
  };
  if (!state.description || !extraordinaryOf(context)) return [...delivered, result];
  const extraordinary: ConditionOffer = {
    id: "extraordinary",
    key: `extraordinary ${test.key} ${state.description.slice(0, 100)}`,
    name: verbatim(state.description),
    isQuoted: true,
    concerns: [...own, ...others],
    isKnown: (knows) => knowsExtraordinary({ knows, state }),
  };
  return [...delivered, result, extraordinary];
}

import { characterIn } from "../../../engine/record/conditions.ts";
import type { ConditionOffer } from "../../../engine/record/consequence.ts";
import { finalOutcome } from "../../../engine/record/context.ts";
import { phrase, verbatim } from "../../../engine/text/phrase.ts";
import { extraordinaryOf, knowsExtraordinary, testOf } from "./state.ts";
import type { TaskContext } from "./types.ts";

export function taskConditionOffers(context: TaskContext): ConditionOffer[] {
  const { seat, state, record } = context;
  const test = testOf(context);
  const outcome = test && finalOutcome(context);
  if (!test || !outcome) return [];
  const own = characterIn(seat);
  const others = record.setup.opponent ? [record.setup.opponent] : [];
  // Nothing says whether a Task was an attack, so only a success against someone puts the offer in sight.
  const isHit = outcome === "success" && others.length > 0;
  const result: ConditionOffer = {
    key: `result ${test.key} ${outcome}`,
    name: phrase(isHit ? "conditionOffers.hit" : "conditionOffers.result"),
    naming: isHit ? "optional" : "needed",
    gmOnly: true,
    rare: !isHit,
    concerns: outcome === "success" ? [...others, ...own] : own,
    isKnown: ({ reason }) => reason,
  };
  if (!state.description || !extraordinaryOf(context)) return [result];
  const extraordinary: ConditionOffer = {
    key: `extraordinary ${test.key} ${state.description.slice(0, 100)}`,
    name: verbatim(state.description),
    concerns: [...own, ...others],
    isKnown: (knows) => knowsExtraordinary({ knows, state }),
  };
  return [result, extraordinary];
}

import { characterIn } from "../../../engine/record/conditions.ts";
import type { ConditionOffer } from "../../../engine/record/consequence.ts";
import { deliveryOf, type EffectFeature } from "../../../engine/record/effect.ts";
import type { Knowledge } from "../../../engine/record/viewer.ts";
import { phrase, verbatim } from "../../../engine/text/phrase.ts";
import { sumOf } from "./spending.ts";
import { awaitsSpending, effectOf, isDecided, isDelivered, outcomeOf, rivalOf, spentOf } from "./state.ts";
import type { PoolContext } from "./types.ts";

export const EFFECT_SLOT = 0;

/** The Effect's Features with all that has been spent on them. */
export function deliveredFeatures(context: PoolContext): EffectFeature[] {
  const spent = spentOf(context);
  return (effectOf(context)?.features ?? []).map((feature, index) => ({
    ...feature,
    rank: feature.rank + sumOf(spent.map(({ features }) => features[index] ?? 0)),
  }));
}

export function hasDoneSpending(context: PoolContext): boolean {
  return isDecided(context) && (context.skipped || !awaitsSpending(context));
}

/** After a Match, dice can still come across until the rival has spent too. */
function isSpendingFinal(context: PoolContext): boolean {
  const rival = rivalOf(context);
  return (
    hasDoneSpending(context) && (!rival || rival.skipped || outcomeOf(context) !== "match" || hasDoneSpending(rival))
  );
}

/** The bonus Effects and complications that dice were spent on. A name may be blank. */
export function eventsOf(context: PoolContext): { kind: "bonus" | "complication"; name: string }[] {
  const listed = effectOf(context)?.bonuses ?? [];
  return spentOf(context).flatMap(({ bonuses, boons, complications }) => [
    ...[...bonuses.map((index) => listed[index] ?? ""), ...boons].map((name) => ({ kind: "bonus" as const, name })),
    ...complications.map((name) => ({ kind: "complication" as const, name })),
  ]);
}

function isKnown({ reason }: Knowledge): boolean {
  return reason;
}

export function poolConditionOffers(context: PoolContext): ConditionOffer[] {
  const { seat, state } = context;
  const effect = effectOf(context);
  const rival = rivalOf(context);
  const [own, others] = [characterIn(seat), rival ? characterIn(rival.seat) : []];
  const events = eventsOf(context).map(({ kind, name }, index): ConditionOffer => ({
    id: `event${index}`,
    key: `event${index} ${state.roll?.key} ${outcomeOf(context)} ${kind} ${name.slice(0, 100)}`,
    name: name ? verbatim(name) : phrase(`pool.unnamed.${kind}`),
    naming: name ? undefined : "needed",
    minor: true,
    concerns: kind === "bonus" && !effect?.self ? [...others, ...own] : [...own, ...others],
    isKnown,
  }));
  if (!effect || !isDelivered(context) || !isSpendingFinal(context)) return events;
  // An Effect that is corrected into a ward does not stay on the token that it was applied to, nor the other way round.
  const key = `effect ${state.roll?.key}${effect.self ? " self" : ""}`;
  const delivered = { ...effect, features: deliveredFeatures(context) };
  return [
    ...deliveryOf(delivered, { key, slot: EFFECT_SLOT, user: own, target: others, unseen: !!seat.unseen }),
    ...events,
  ];
}

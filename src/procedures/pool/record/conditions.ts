import { characterIn } from "../../../engine/record/conditions.ts";
import type { ConditionOffer } from "../../../engine/record/consequence.ts";
import type { Knowledge } from "../../../engine/record/viewer.ts";
import type { Feature } from "../../../engine/text/features.ts";
import { phrase, verbatim } from "../../../engine/text/phrase.ts";
import { isEmpty, sumOf } from "./spending.ts";
import { effectOf, isDecided, isDelivered, outcomeOf, rivalOf, spendableOf, spentOf } from "./state.ts";
import type { PoolContext } from "./types.ts";

/** The Effect's Features with all that has been spent on them. */
export function deliveredFeatures(context: PoolContext): Feature[] {
  const spent = spentOf(context);
  return (effectOf(context)?.features ?? []).map(({ name, rank }, index) => ({
    name,
    rank: rank + sumOf(spent.map(({ features }) => features[index] ?? 0)),
  }));
}

export function hasDoneSpending(context: PoolContext): boolean {
  return isDecided(context) && (context.skipped || isEmpty(spendableOf(context)));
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
    key: `event${index} ${state.roll?.key} ${outcomeOf(context)} ${kind} ${name.slice(0, 100)}`,
    name: name ? verbatim(name) : phrase(`pool.unnamed.${kind}`),
    naming: name ? undefined : "needed",
    minor: true,
    concerns: kind === "bonus" && !effect?.self ? [...others, ...own] : [...own, ...others],
    isKnown,
  }));
  if (!effect || !isDelivered(context) || !isSpendingFinal(context)) return events;
  const delivered: ConditionOffer = {
    // An Effect that is corrected into a ward does not stay on the token that it was applied to, nor the other way round.
    key: `effect ${state.roll?.key}${effect.self ? " self" : ""}`,
    name: verbatim(effect.name),
    img: effect.img,
    features: deliveredFeatures(context),
    concerns: effect.self ? own : others,
    landsIn: 0,
    isKnown,
  };
  return [delivered, ...events];
}

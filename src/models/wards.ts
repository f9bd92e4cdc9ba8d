import { isSameName } from "../engine/text/attribute-list.ts";
import type { Feature } from "../engine/text/features.ts";
import { type Condition, conditionsOf } from "./conditions.ts";
import { isDuration, isProtection } from "./feature-words.ts";
import { itemsOf } from "./items.ts";

/** A ward gives Protection, or was left by one of the Effects that its bearer has for themselves. */
function wardRankOf({ name, system }: Condition, actor: Actor.Implementation): number {
  const isOwn = itemsOf(actor, "effect").some((one) => one.system.self && isSameName(one.name, name));
  const first = isOwn ? system.features.find((feature) => !isDuration(feature)) : undefined;
  return (system.features.find(isProtection) ?? first)?.rank ?? 0;
}

export function strongestWardOf(actor: Actor.Implementation): Feature | undefined {
  return conditionsOf(actor)
    .filter(({ parent }) => parent === actor)
    .map((condition) => ({ name: condition.name, rank: wardRankOf(condition, actor) }))
    .filter(({ rank }) => rank > 0)
    .toSorted((a, b) => b.rank - a.rank)[0];
}

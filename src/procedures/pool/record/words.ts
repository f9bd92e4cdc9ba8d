import type { RolledEffect } from "../../../engine/record/effect.ts";
import { type Phrase, phrase, verbatim } from "../../../engine/text/phrase.ts";
import type { DiceCount } from "./spending.ts";
import type { PoolSight } from "./types.ts";

/** "2 Profit, 1 Waste", leaving out a kind with none. */
export function countWords(count: DiceCount): Phrase[] {
  return (["profit", "waste"] as const)
    .filter((kind) => count[kind] > 0)
    .map((kind) => phrase(`pool.count.${kind}`, { count: count[kind] }));
}

/** An unnamed Feature goes by its place in the list. */
export function featureLabel(effect: Pick<RolledEffect, "features"> | null, index: number): Phrase {
  const name = effect?.features[index]?.name;
  return name ? verbatim(name) : phrase("pool.unnamedFeature", { number: index + 1 });
}

/** Whoever gets the dice that a seat gives away. */
export function receiverOf(sight: PoolSight): string | Phrase {
  return sight.rival()?.name ?? phrase("card.gm");
}

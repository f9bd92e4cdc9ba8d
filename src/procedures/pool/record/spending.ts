import * as v from "valibot";
import { LIMITS } from "../../../engine/limits.ts";
import { TOP_RANK } from "../../../engine/record/effect.ts";
import { listSchema, type Schema, textSchema, wholeSchema } from "../../../engine/record/schemas.ts";

export interface DiceCount {
  profit: number;
  waste: number;
}

/** The dice that a seat has yet to place, and where they can go. */
export interface Spendable extends DiceCount {
  /** How many are the seat's own, since received dice cannot be given back. */
  own: DiceCount;
  /** Each Feature's Rank on the item, and what earlier spending has added. Empty if the Effect does not apply. */
  features: { rank: number; moved: number }[];
  /** The bonus Effects that are not yet active, by index. */
  bonuses: number[];
  /** The Effect's own complications that have not yet come about. */
  complications: string[];
}

/** Where some dice went. Its counts say how many it answers for, since more can arrive while it is on its way. */
export interface Spending extends DiceCount {
  /** The change to each Feature: Profit above 0, Waste below. */
  features: number[];
  bonuses: number[];
  /** Bonus Effects that the item does not list, and complications: a die each. A name may be blank. */
  boons: string[];
  complications: string[];
  cancel: number;
  give: DiceCount;
}

// Five of one's own and five received.
const MOST_DICE = 10;
const count = wholeSchema({ min: 0, max: MOST_DICE });

export const spendingSchema: Schema<Spending> = v.object({
  profit: count,
  waste: count,
  features: listSchema(wholeSchema({ min: -TOP_RANK, max: TOP_RANK }), LIMITS.features),
  bonuses: listSchema(wholeSchema({ min: 0, max: LIMITS.features - 1 }), LIMITS.features),
  boons: listSchema(textSchema, MOST_DICE),
  complications: listSchema(textSchema, MOST_DICE),
  cancel: count,
  give: v.object({ profit: count, waste: count }),
});

export function isEmpty({ profit, waste }: DiceCount): boolean {
  return profit + waste === 0;
}

export function sumOf(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function totalOf(counts: DiceCount[]): DiceCount {
  return { profit: sumOf(counts.map(({ profit }) => profit)), waste: sumOf(counts.map(({ waste }) => waste)) };
}

export function nothingSpent({ profit, waste, features }: Spendable): Spending {
  const give = { profit: 0, waste: 0 };
  return { profit, waste, features: features.map(() => 0), bonuses: [], boons: [], complications: [], cancel: 0, give };
}

export function unplaced(plan: Spending): DiceCount {
  const raised = sumOf(plan.features.map((change) => Math.max(change, 0)));
  const lowered = raised - sumOf(plan.features);
  return {
    profit: plan.profit - raised - plan.bonuses.length - plan.boons.length - plan.cancel - plan.give.profit,
    waste: plan.waste - lowered - plan.complications.length - plan.cancel - plan.give.waste,
  };
}

/** Whether a plan is legal as far as it goes. It is finished once it leaves no Waste unplaced. */
export function isLegal(spendable: Spendable, plan: Spending): boolean {
  const left = unplaced(plan);
  const counted = (["profit", "waste"] as const).every(
    (kind) =>
      left[kind] >= 0 &&
      plan[kind] <= spendable[kind] &&
      plan[kind] >= spendable.own[kind] &&
      plan.give[kind] <= spendable.own[kind],
  );
  const fit = spendable.features.every(({ rank, moved }, index) => {
    const change = plan.features[index] ?? 0;
    // One Feature takes Profit or Waste, never both.
    return change * moved >= 0 && rank + moved + change >= 0 && rank + moved + change <= TOP_RANK;
  });
  const listed =
    new Set(plan.bonuses.filter((bonus) => spendable.bonuses.includes(bonus))).size === plan.bonuses.length;
  return counted && fit && listed && plan.features.length === spendable.features.length;
}

/**
 * Cancel pairs, fill the Features in order, give the rest away. Waste that can go nowhere else complicates.
 * A seat that spends by itself stores no plan, so a change here would change what such cards have delivered.
 */
export function suggestSpending(spendable: Spendable): Spending {
  const plan = { ...nothingSpent(spendable), cancel: Math.min(spendable.profit, spendable.waste) };
  for (const [index, { rank, moved }] of spendable.features.entries()) {
    const { profit, waste } = unplaced(plan);
    const up = moved < 0 ? 0 : Math.min(profit, TOP_RANK - rank - moved);
    // The first Feature is what the Effect is for, so the suggestion never takes it away.
    const least = index === 0 ? 1 : 0;
    const down = moved > 0 ? 0 : Math.min(waste, Math.max(rank + moved - least, 0));
    plan.features[index] = up - down;
  }
  const { profit, waste } = unplaced(plan);
  plan.give = { profit: Math.min(profit, spendable.own.profit), waste: Math.min(waste, spendable.own.waste) };
  plan.complications = Array.from(
    { length: waste - plan.give.waste },
    (_, index) => spendable.complications[index] ?? "",
  );
  return plan;
}

import { LIMITS } from "../limits.ts";
import { fields, listOf, text, whole } from "../shape.ts";

export const TOP_RANK = 5;

export interface Count {
  profit: number;
  waste: number;
}

/** The dice that a seat has yet to place, and where they can go. */
export interface Hand extends Count {
  /** How many are the seat's own, since received dice cannot be given back. */
  own: Count;
  /** Each Feature's Rank on the item, and what earlier spending has added. Empty if the Effect does not apply. */
  features: { rank: number; moved: number }[];
  /** The bonus Effects that are not yet active, by index. */
  bonuses: number[];
}

/** Where some dice went. Its counts say how many it answers for, since more can arrive while it is on its way. */
export interface Spending extends Count {
  /** The change to each Feature: Profit above 0, Waste below. */
  features: number[];
  bonuses: number[];
  /** Bonus Effects that the item does not list, and complications: a die each. A name may be blank. */
  boons: string[];
  complications: string[];
  cancel: number;
  give: Count;
}

// Five of one's own and five received.
const dice = whole({ min: 0, max: 10 });

export const isSpending = fields<Spending>({
  profit: dice,
  waste: dice,
  features: listOf(whole({ min: -TOP_RANK, max: TOP_RANK }), LIMITS.features),
  bonuses: listOf(whole({ min: 0, max: LIMITS.features - 1 }), LIMITS.features),
  boons: listOf(text, 10),
  complications: listOf(text, 10),
  cancel: dice,
  give: fields<Count>({ profit: dice, waste: dice }),
});

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function total(counts: Count[]): Count {
  return { profit: sum(counts.map(({ profit }) => profit)), waste: sum(counts.map(({ waste }) => waste)) };
}

export function nothingSpent({ profit, waste, features }: Hand): Spending {
  const give = { profit: 0, waste: 0 };
  return { profit, waste, features: features.map(() => 0), bonuses: [], boons: [], complications: [], cancel: 0, give };
}

export function unplaced(plan: Spending): Count {
  const raised = sum(plan.features.map((change) => Math.max(change, 0)));
  const lowered = raised - sum(plan.features);
  return {
    profit: plan.profit - raised - plan.bonuses.length - plan.boons.length - plan.cancel - plan.give.profit,
    waste: plan.waste - lowered - plan.complications.length - plan.cancel - plan.give.waste,
  };
}

/** Whether a plan is legal as far as it goes. It is finished once it leaves no Waste unplaced. */
export function isLegal(hand: Hand, plan: Spending): boolean {
  const left = unplaced(plan);
  const counted = (["profit", "waste"] as const).every(
    (kind) =>
      left[kind] >= 0 && plan[kind] <= hand[kind] && plan[kind] >= hand.own[kind] && plan.give[kind] <= hand.own[kind],
  );
  const fit = hand.features.every(({ rank, moved }, index) => {
    const change = plan.features[index] ?? 0;
    // One Feature takes Profit or Waste, never both.
    return change * moved >= 0 && rank + moved + change >= 0 && rank + moved + change <= TOP_RANK;
  });
  const listed = new Set(plan.bonuses.filter((bonus) => hand.bonuses.includes(bonus))).size === plan.bonuses.length;
  return isSpending(plan) && counted && fit && listed && plan.features.length === hand.features.length;
}

/** Cancel pairs, fill the Features in order, give the rest away. Waste that can go nowhere else complicates. */
export function suggestSpending(hand: Hand): Spending {
  const plan = { ...nothingSpent(hand), cancel: Math.min(hand.profit, hand.waste) };
  for (const [index, { rank, moved }] of hand.features.entries()) {
    const { profit, waste } = unplaced(plan);
    const up = moved < 0 ? 0 : Math.min(profit, TOP_RANK - rank - moved);
    const down = moved > 0 ? 0 : Math.min(waste, rank + moved);
    plan.features[index] = up - down;
  }
  const { profit, waste } = unplaced(plan);
  plan.give = { profit: Math.min(profit, hand.own.profit), waste: Math.min(waste, hand.own.waste) };
  plan.complications = Array.from({ length: waste - plan.give.waste }, () => "");
  return plan;
}

/** Where Profit and Waste can go, and how a plan changes by one die at a time. */
import { type DiceCount, isLegal, type Spendable, type Spending } from "./spending.ts";

export type Use =
  | { type: "feature"; index: number }
  | { type: "bonus"; index: number }
  | { type: "complication"; name: string }
  | { type: "named"; list: "boons" | "complications" }
  | { type: "cancel" }
  | { type: "give"; kind: keyof DiceCount };

/** Every use that these dice could have, in the order in which they are shown. */
export function usesOf({ features, bonuses, complications, profit, waste, own }: Spendable): Use[] {
  const uses: Use[] = features.map((_, index) => ({ type: "feature", index }));
  if (profit) uses.push(...bonuses.map((index): Use => ({ type: "bonus", index })), { type: "named", list: "boons" });
  const listed = complications.map((name): Use => ({ type: "complication", name }));
  if (waste) uses.push(...listed, { type: "named", list: "complications" });
  if (profit && waste) uses.push({ type: "cancel" });
  if (own.profit) uses.push({ type: "give", kind: "profit" });
  if (own.waste) uses.push({ type: "give", kind: "waste" });
  return uses;
}

/** Until a plan is sent, only what the Effect lists has a name in it. */
export function unnamedIn(plan: Spending, list: "boons" | "complications"): string[] {
  return plan[list].filter((name) => !name);
}

/** How much a plan puts there. Only a Feature's can be below 0. */
export function amountOn(plan: Spending, use: Use): number {
  switch (use.type) {
    case "feature":
      return plan.features[use.index] ?? 0;
    case "bonus":
      return Number(plan.bonuses.includes(use.index));
    case "complication":
      return Number(plan.complications.includes(use.name));
    case "named":
      return unnamedIn(plan, use.list).length;
    case "cancel":
      return plan.cancel;
    case "give":
      return plan.give[use.kind];
  }
}

/** Null for an amount that this use cannot hold. */
function withAmount(plan: Spending, use: Use, amount: number): Spending | null {
  if (use.type === "feature") return { ...plan, features: plan.features.with(use.index, amount) };
  if (amount < 0) return null;
  switch (use.type) {
    case "bonus": {
      const others = plan.bonuses.filter((bonus) => bonus !== use.index);
      return amount > 1 ? null : { ...plan, bonuses: amount ? [...others, use.index] : others };
    }
    case "complication": {
      const others = plan.complications.filter((name) => name !== use.name);
      return amount > 1 ? null : { ...plan, complications: amount ? [...others, use.name] : others };
    }
    case "named":
      return { ...plan, [use.list]: [...plan[use.list].filter(Boolean), ...Array.from({ length: amount }, () => "")] };
    case "cancel":
      return { ...plan, cancel: amount };
    case "give":
      return { ...plan, give: { ...plan.give, [use.kind]: amount } };
  }
}

/** The kinds of die that one more step on a use takes. A Feature takes Profit going up and Waste going down. */
export function diceTakenBy(use: Use): (keyof DiceCount)[] {
  if (use.type === "feature" || use.type === "cancel") return ["profit", "waste"];
  if (use.type === "give") return [use.kind];
  const complicates = use.type === "complication" || (use.type === "named" && use.list === "complications");
  return complicates ? ["waste"] : ["profit"];
}

/** Each plan with one step taken back from a use other than `kept`, the last use first. */
function withOneBack(plan: Spending, uses: Use[], kept: Use): Spending[] {
  return uses.toReversed().flatMap((other) => {
    const amount = amountOn(plan, other);
    return other !== kept && amount ? (withAmount(plan, other, amount - Math.sign(amount)) ?? []) : [];
  });
}

/**
 * The plan with one step more or less on one of `uses`, or null if no legal plan has that. With no die to spare, it
 * takes one back from another use; cancelling needs one of each kind, and so may take back two.
 */
export function stepped(spendable: Spendable, plan: Spending, uses: Use[], use: Use, by: 1 | -1): Spending | null {
  const oneBack = withOneBack(plan, uses, use);
  const twoBack = use.type === "cancel" ? oneBack.flatMap((start) => withOneBack(start, uses, use)) : [];
  for (const start of [plan, ...oneBack, ...twoBack]) {
    const next = withAmount(start, use, amountOn(start, use) + by);
    if (next && isLegal(spendable, next)) return next;
  }
  return null;
}

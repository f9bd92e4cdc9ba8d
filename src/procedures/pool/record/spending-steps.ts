/** Where Profit and Waste can go, and how a plan changes by one die at a time. */
import type { RolledEffect } from "../../../engine/record/effect.ts";
import { type Phrase, phrase, verbatim } from "../../../engine/text/phrase.ts";
import { type DiceCount, isLegal, type Spendable, type Spending } from "./spending.ts";
import { featureLabel } from "./words.ts";

export type NamedList = "boons" | "complications";

/** One row of the spending. */
export interface Use {
  label: Phrase;
  /** The kinds of die that it takes. A Feature takes Profit going up and Waste going down; cancelling takes both. */
  takes: (keyof DiceCount)[];
  /** Given for a Feature, the only use whose amount can be below 0. */
  feature?: Spendable["features"][number];
  /** Given if the user names each thing that they buy with it. */
  names?: NamedList;
  isOnce?: boolean;
  isRare?: boolean;
  amountIn(plan: Spending): number;
  /** The part of the plan that changes. */
  setTo(plan: Spending, amount: number): Partial<Spending>;
}

function featureUse(label: Phrase, feature: Use["feature"], index: number): Use {
  return {
    label,
    takes: ["profit", "waste"],
    feature,
    amountIn: ({ features }) => features[index] ?? 0,
    setTo: ({ features }, amount) => ({ features: features.with(index, amount) }),
  };
}

/** A bonus Effect or a complication that the Effect lists. */
function listedUse(label: Phrase, list: "bonuses" | "complications", entry: number | string): Use {
  return {
    label,
    takes: [list === "bonuses" ? "profit" : "waste"],
    isOnce: true,
    amountIn: (plan) => Number(plan[list].some((one) => one === entry)),
    setTo: (plan, amount) => ({ [list]: amount ? [...plan[list], entry] : plan[list].filter((one) => one !== entry) }),
  };
}

/** Its entries in the plan stay blank until the plan is sent, while their names are typed in fields. */
function namedUse(list: NamedList): Use {
  return {
    label: phrase(`pool.use.${list}`),
    takes: [list === "boons" ? "profit" : "waste"],
    names: list,
    isRare: list === "boons",
    amountIn: (plan) => plan[list].filter((name) => !name).length,
    setTo: (plan, amount) => ({ [list]: [...plan[list].filter(Boolean), ...Array<string>(amount).fill("")] }),
  };
}

const CANCEL: Use = {
  label: phrase("pool.use.cancel"),
  takes: ["profit", "waste"],
  isRare: true,
  amountIn: ({ cancel }) => cancel,
  setTo: (_, cancel) => ({ cancel }),
};

function giftUse(kind: keyof DiceCount, name: string | Phrase): Use {
  return {
    label: phrase(`pool.use.${kind}`, { name }),
    takes: [kind],
    isRare: true,
    amountIn: ({ give }) => give[kind],
    setTo: ({ give }, amount) => ({ give: { ...give, [kind]: amount } }),
  };
}

/** Every use that these dice could have, in the order in which they are shown. `receiver` gets what is given away. */
export function usesOf(spendable: Spendable, effect: RolledEffect | null, receiver: string | Phrase): Use[] {
  const { features, bonuses, complications, profit, waste, own } = spendable;
  const bonus = (index: number): Use => {
    const name = effect?.bonuses[index];
    return listedUse(name ? verbatim(name) : phrase("pool.use.boons"), "bonuses", index);
  };
  const complication = (name: string): Use =>
    listedUse(phrase("pool.named.complication", { name }), "complications", name);
  const uses = features.map((feature, index) => featureUse(featureLabel(effect, index), feature, index));
  if (profit) uses.push(...bonuses.map(bonus), namedUse("boons"));
  if (waste) uses.push(...complications.map(complication), namedUse("complications"));
  if (profit && waste) uses.push(CANCEL);
  if (own.profit) uses.push(giftUse("profit", receiver));
  if (own.waste) uses.push(giftUse("waste", receiver));
  return uses;
}

/** Null if the use cannot hold that much, or that little. */
function movedBy(plan: Spending, use: Use, by: number): Spending | null {
  const amount = use.amountIn(plan) + by;
  return (amount < 0 && !use.feature) || (amount > 1 && use.isOnce) ? null : { ...plan, ...use.setTo(plan, amount) };
}

/** Each plan with one step taken back from a use other than `kept`, the last use first. */
function withOneBack(plan: Spending, uses: Use[], kept: Use): Spending[] {
  return uses.toReversed().flatMap((other) => {
    const amount = other.amountIn(plan);
    return other !== kept && amount ? (movedBy(plan, other, -Math.sign(amount)) ?? []) : [];
  });
}

/**
 * The plan with one step more or less on one of `uses`, or null if no legal plan has that. With no die to spare, it
 * takes one back from another use; cancelling needs one of each kind, and so may take back two.
 */
export function stepped(spendable: Spendable, plan: Spending, uses: Use[], use: Use, by: 1 | -1): Spending | null {
  const oneBack = withOneBack(plan, uses, use);
  const twoBack = use === CANCEL ? oneBack.flatMap((start) => withOneBack(start, uses, use)) : [];
  for (const start of [plan, ...oneBack, ...twoBack]) {
    const next = movedBy(start, use, by);
    if (next && isLegal(spendable, next)) return next;
  }
  return null;
}

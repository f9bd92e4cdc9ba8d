import { dequal } from "dequal";
import { TOP_RANK } from "../../../engine/record/effect.ts";
import type { Intent } from "../../../engine/record/rules.ts";
import { type Phrase, phrase } from "../../../engine/text/phrase.ts";
import { readText } from "../../../engine/text/typed.ts";
import type { Button, Field } from "../../../engine/view/controls.ts";
import { isAtHand } from "./pick-view.ts";
import { type NamedList, stepped, usesOf } from "./spending-steps.ts";
import {
  type DiceCount,
  isEmpty,
  isLegal,
  nothingSpent,
  type Spendable,
  type Spending,
  suggestSpending,
  unplaced,
} from "./spending.ts";
import type { Pool, PoolBuilder } from "./types.ts";
import { countWords, receiverOf } from "./words.ts";

/** One diamond of a Feature's five. */
export type Pip = "held" | "gained" | "lost" | "empty";

export function pipsOf(base: number, rank: number): Pip[] {
  return Array.from({ length: TOP_RANK }, (_, index) => {
    if (index < Math.min(base, rank)) return "held";
    return index < rank ? "gained" : index < base ? "lost" : "empty";
  });
}

interface UseRow {
  label: Phrase;
  takes: (keyof DiceCount)[];
  value: number;
  pips?: Pip[];
  names?: Field[];
  used: boolean;
  hidden: boolean;
  less: Button;
  more: Button;
}

export interface SpendView {
  left: Phrase;
  finished: boolean;
  rows: UseRow[];
  /** Shows the uses that are seldom wanted. */
  others: Button | null;
}

function nameFields(builder: PoolBuilder, plan: Spending, list: NamedList): Field[] {
  const unnamed = plan[list].filter((name) => !name);
  return unnamed.map((_, index) => builder.field(`${list}.${index}`, phrase(`pool.name.${list}`), ""));
}

/** Dice that arrive while a plan is half made join it, unplaced. */
function draftedPlan(drafted: string | undefined, spendable: Spendable): Spending | null {
  const plan = drafted && { ...(JSON.parse(drafted) as Spending), profit: spendable.profit, waste: spendable.waste };
  return plan && isLegal(spendable, plan) ? plan : null;
}

function usualPlan(spendable: Spendable, standing?: Spending | null): Spending {
  return standing && isLegal(spendable, standing) ? standing : suggestSpending(spendable);
}

/** Reopens a spending that the seat made by itself. It is in the working, so that a finished card stays short. */
export function changeButton(builder: PoolBuilder): Button | null {
  const isOpen = builder.sight.facts.spendsItself && builder.can("spend");
  return isOpen ? builder.choice("change", phrase("pool.change"), { changing: "open" }) : null;
}

/** The spending as it stands in this viewer's draft, starting from the suggested one. */
export function spendView(builder: PoolBuilder): SpendView | null {
  const { spendable, spendsItself, faces, pick, effect } = builder.sight.facts;
  const isOpen = spendsItself ? builder.drafted("changing") && builder.can("spend") : isAtHand(builder, "spend");
  if (!spendable || !isOpen) return null;
  // A plan for another roll, outcome or Effect is never applied to these dice.
  const name = `plan ${JSON.stringify([faces, pick, builder.sight.outcome, effect?.name, spendable.features])}`;
  const plan = draftedPlan(builder.drafted(name), spendable) ?? usualPlan(spendable, spendsItself?.plan);
  const left = unplaced(plan);
  const uses = usesOf(spendable, effect ?? null, receiverOf(builder.sight));
  builder.isChoosing = true;
  // With no Feature to spend on, the rare uses are all that there is.
  const showsAll = !spendable.features.length || !!builder.drafted("allUses");
  const rows = uses.map((use, index): UseRow => {
    const { label, takes, feature, names, isRare = false } = use;
    const amount = use.amountIn(plan);
    const value = feature ? feature.rank + feature.moved + amount : amount;
    const stepButton = (word: "less" | "more", by: 1 | -1): Button => {
      const next = stepped(spendable, plan, uses, use, by);
      const fields = { [name]: JSON.stringify(next), ...(isRare && { allUses: "open" }) };
      const style = { disabled: !next, icon: by > 0 ? "plus" : "minus" };
      return builder.choice(`${word}.${index}`, phrase(`pool.${word}`, { use: label }), fields, style);
    };
    return {
      label,
      takes,
      value,
      pips: feature && pipsOf(feature.rank, value),
      names: names && nameFields(builder, plan, names),
      used: amount !== 0,
      hidden: isRare && !amount && !showsAll,
      less: stepButton("less", -1),
      more: stepButton("more", 1),
    };
  });
  const typedNames = (list: NamedList): string[] => [
    ...plan[list].filter(Boolean),
    ...nameFields(builder, plan, list).map(({ value }) => readText(value)),
  ];
  const make = (): Intent<Pool> => ({
    kind: "spend",
    data: { ...plan, boons: typedNames("boons"), complications: typedNames("complications") },
  });
  const empty = JSON.stringify(nothingSpent(spendable));
  const cleared = dequal(plan, nothingSpent(spendable));
  builder.buttons.push(
    builder.moveWithDraft("spend", phrase("pool.spend"), make, {
      primary: true,
      icon: "check",
      disabled: left.waste > 0,
    }),
    builder.choice("clear", phrase(cleared ? "pool.suggest" : "pool.clear"), { [name]: cleared ? "" : empty }),
  );
  if (spendsItself) builder.buttons.push(builder.choice("keep", phrase("card.cancel"), { changing: "", [name]: "" }));
  return {
    left: isEmpty(left)
      ? phrase("pool.allPlaced", { dice: countWords(spendable) })
      : phrase(left.waste ? "pool.mustPlace" : "pool.left", { dice: countWords(left) }),
    finished: left.waste === 0,
    rows,
    others: rows.some(({ hidden }) => hidden)
      ? builder.choice("allUses", phrase("pool.otherUses"), { allUses: "open" })
      : null,
  };
}

import { dequal } from "dequal";
import { TOP_RANK } from "../../../engine/record/effect.ts";
import type { Intent } from "../../../engine/record/rules.ts";
import { type Phrase, phrase, verbatim } from "../../../engine/text/phrase.ts";
import { readText } from "../../../engine/text/typed.ts";
import type { Button, Field } from "../../../engine/view/controls.ts";
import { isAtHand } from "./pick-view.ts";
import { amountOn, diceTakenBy, stepped, unnamedIn, type Use, usesOf } from "./spending-steps.ts";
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
import { featureLabel } from "./state.ts";
import type { Pool, PoolBuilder } from "./types.ts";
import { countWords } from "./words.ts";

/** One diamond of a Feature's five. */
export type Pip = "held" | "gained" | "lost" | "empty";

export function pipsOf(base: number, rank: number): Pip[] {
  return Array.from({ length: TOP_RANK }, (_, index) => {
    if (index < Math.min(base, rank)) return "held";
    return index < rank ? "gained" : index < base ? "lost" : "empty";
  });
}

interface UseView {
  label: Phrase;
  value: number;
  pips?: Pip[];
  names?: Field[];
}

export interface SpendView {
  left: Phrase;
  finished: boolean;
  rows: (UseView & { used: boolean; hidden: boolean; takes: (keyof DiceCount)[]; less: Button; more: Button })[];
  /** Shows the uses that are seldom wanted. */
  others: Button | null;
}

function nameFields(builder: PoolBuilder, plan: Spending, list: "boons" | "complications"): Field[] {
  return unnamedIn(plan, list).map((_, index) => builder.field(`${list}.${index}`, phrase(`pool.name.${list}`), ""));
}

function useView(builder: PoolBuilder, spendable: Spendable, plan: Spending, use: Use): UseView {
  const { effect = null } = builder.sight.facts;
  const value = amountOn(plan, use);
  switch (use.type) {
    case "feature": {
      const { rank, moved } = spendable.features[use.index]!;
      const label = featureLabel(effect, use.index);
      return { label, value: rank + moved + value, pips: pipsOf(rank, rank + moved + value) };
    }
    case "bonus":
      return {
        label: effect?.bonuses[use.index] ? verbatim(effect.bonuses[use.index]!) : phrase("pool.use.boons"),
        value,
      };
    case "complication":
      return { label: phrase("pool.named.complication", { name: use.name }), value };
    case "named":
      return { label: phrase(`pool.use.${use.list}`), value, names: nameFields(builder, plan, use.list) };
    case "cancel":
      return { label: phrase("pool.use.cancel"), value };
    case "give": {
      const name = builder.sight.rival()?.name ?? phrase("card.gm");
      return { label: phrase(`pool.use.${use.kind}`, { name }), value };
    }
  }
}

function isRare(use: Use): boolean {
  return use.type === "cancel" || use.type === "give" || (use.type === "named" && use.list === "boons");
}

/** Dice that arrive while a plan is half made join it, unplaced. */
function draftedPlan(drafted: string | undefined, spendable: Spendable): Spending | null {
  const plan = drafted && { ...(JSON.parse(drafted) as Spending), profit: spendable.profit, waste: spendable.waste };
  return plan && isLegal(spendable, plan) ? plan : null;
}

function usualPlan(spendable: Spendable, standing?: Spending | null): Spending {
  return standing && isLegal(spendable, standing) ? standing : suggestSpending(spendable);
}

/** It is in the working, so that a finished card is no taller for it. */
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
  const uses = usesOf(spendable);
  builder.isChoosing = true;
  // With no Feature to spend on, there is nothing for them to be in the way of.
  const showsAll = !spendable.features.length || !!builder.drafted("allUses");
  const rows = uses.map((use, index) => {
    const view = useView(builder, spendable, plan, use);
    const used = amountOn(plan, use) !== 0;
    const stepButton = (word: "less" | "more", by: 1 | -1): Button => {
      const next = stepped(spendable, plan, uses, use, by);
      const style = { disabled: !next, icon: by > 0 ? "plus" : "minus" };
      const label = phrase(`pool.${word}`, { use: view.label });
      return builder.choice(
        `${word}.${index}`,
        label,
        { [name]: JSON.stringify(next), ...(isRare(use) && { allUses: "open" }) },
        style,
      );
    };
    return {
      ...view,
      used,
      hidden: isRare(use) && !used && !showsAll,
      takes: diceTakenBy(use),
      less: stepButton("less", -1),
      more: stepButton("more", 1),
    };
  });
  const typedNames = (list: "boons" | "complications"): string[] => [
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

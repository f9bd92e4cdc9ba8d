import { type Phrase, phrase, verbatim } from "../phrase.ts";
import type { Intent } from "../procedure.ts";
import type { Button, Field } from "../scene.ts";
import { readText } from "../typed.ts";
import { isAtHand, type PoolScene } from "./pick-view.ts";
import { type Hand, isLegal, nothingSpent, type Spending, suggestSpending, TOP_RANK, unplaced } from "./spending.ts";
import { effectOf, handOf, rivalOf } from "./test.ts";
import { countWords } from "./words.ts";

/** One diamond of a Feature's five. */
export type Pip = "held" | "gained" | "lost" | "empty";

export function pips(base: number, rank: number): Pip[] {
  return Array.from({ length: TOP_RANK }, (_, index) => {
    if (index < Math.min(base, rank)) return "held";
    return index < rank ? "gained" : index < base ? "lost" : "empty";
  });
}

/** Somewhere that dice can go. `changed` is the plan with one more step there, or one fewer. */
interface Use {
  label: Phrase;
  value: number;
  pips?: Pip[];
  names?: Field[];
  changed(by: number): Partial<Spending> | null;
}

export interface SpendView {
  left: Phrase;
  finished: boolean;
  rows: (Omit<Use, "changed"> & { used: boolean; less: Button; more: Button })[];
}

function namesOf(scene: PoolScene, plan: Spending, kind: "boons" | "complications"): Field[] {
  return plan[kind].map((_, index) => scene.field(`${kind}.${index}`, phrase(`pool.name.${kind}`), ""));
}

function usesOf(scene: PoolScene, hand: Hand, plan: Spending): Use[] {
  const effect = effectOf(scene.at);
  const rival = rivalOf(scene.at);
  const features = hand.features.map(({ rank, moved }, index): Use => {
    const change = plan.features[index] ?? 0;
    return {
      label: verbatim(effect?.features[index]?.name ?? ""),
      value: rank + moved + change,
      pips: pips(rank, rank + moved + change),
      changed: (by) => ({ features: plan.features.with(index, change + by) }),
    };
  });
  const bonuses = hand.bonuses.map((bonus): Use => {
    const others = plan.bonuses.filter((other) => other !== bonus);
    const active = others.length < plan.bonuses.length;
    return {
      label: verbatim(effect?.bonuses[bonus] ?? ""),
      value: Number(active),
      changed: (by) => (active === by > 0 ? null : { bonuses: active ? others : [...others, bonus] }),
    };
  });
  const named = (kind: "boons" | "complications"): Use => ({
    label: phrase(`pool.use.${kind}`),
    value: plan[kind].length,
    names: namesOf(scene, plan, kind),
    changed: (by) =>
      by > 0 ? { [kind]: [...plan[kind], ""] } : plan[kind].length ? { [kind]: plan[kind].slice(1) } : null,
  });
  const given = (kind: "profit" | "waste"): Use => ({
    label: phrase(`pool.use.${kind}`, { name: rival?.seat.name ?? phrase("card.gm") }),
    value: plan.give[kind],
    changed: (by) => ({ give: { ...plan.give, [kind]: plan.give[kind] + by } }),
  });
  const cancel: Use = {
    label: phrase("pool.use.cancel"),
    value: plan.cancel,
    changed: (by) => ({ cancel: plan.cancel + by }),
  };
  return [
    ...features,
    ...(hand.profit ? [...bonuses, named("boons")] : []),
    ...(hand.waste ? [named("complications")] : []),
    ...(hand.profit && hand.waste ? [cancel] : []),
    ...(["profit", "waste"] as const).filter((kind) => hand.own[kind]).map(given),
  ];
}

/** The spending as it stands in this viewer's draft, starting from the suggested one. */
export function spending(scene: PoolScene): SpendView | null {
  const { at } = scene;
  if (!isAtHand(scene, "spend")) return null;
  const hand = handOf(at);
  // Keyed by the hand, so that a plan for other dice is never applied to these.
  const name = `plan ${JSON.stringify(hand)}`;
  const drafted = scene.drafted(name);
  const plan = drafted ? (JSON.parse(drafted) as Spending) : suggestSpending(hand);
  const left = unplaced(plan);
  const uses = usesOf(scene, hand, plan);
  const placed = uses.map(({ pips, value }, index) => Math.sign(pips ? (plan.features[index] ?? 0) : value));
  // With no die to spare, a step takes one back from another use, the last first.
  const freed = uses.flatMap(({ changed }, from) =>
    placed[from] ? [{ from, plan: { ...plan, ...changed(-placed[from]) } }] : [],
  );
  const starts = [{ from: -1, plan }, ...freed.reverse()].map((start) => ({
    ...start,
    uses: usesOf(scene, hand, start.plan),
  }));
  const rows = uses.map((use, index) => {
    const step = (word: "less" | "more", by: number): Button => {
      const next = starts
        .map(({ from, plan, uses }) => {
          const change = from !== index && uses[index]?.changed(by);
          return change && { ...plan, ...change };
        })
        .find((one) => one && isLegal(hand, one));
      const label = phrase(`pool.${word}`, { use: use.label });
      const look = { disabled: !next, icon: by > 0 ? "plus" : "minus" };
      return scene.choice(`${word}.${index}`, label, { [name]: JSON.stringify(next) }, look);
    };
    return { ...use, used: !!placed[index], less: step("less", -1), more: step("more", 1) };
  });
  const make = (): Intent => {
    const [boons, complications] = (["boons", "complications"] as const).map((kind) =>
      namesOf(scene, plan, kind).map(({ value }) => readText(value)),
    );
    return { kind: "spend", data: { ...plan, boons, complications } };
  };
  const empty = JSON.stringify(nothingSpent(hand));
  const cleared = JSON.stringify(plan) === empty;
  scene.buttons.push(
    scene.move("spend", phrase("pool.spend"), make, { primary: true, icon: "check", disabled: left.waste > 0 }),
    scene.choice("clear", phrase(cleared ? "pool.suggest" : "pool.clear"), { [name]: cleared ? "" : empty }),
  );
  const words = countWords(left);
  const received = countWords(hand);
  return {
    left: words.length
      ? phrase(left.waste ? "pool.mustPlace" : "pool.left", { dice: words })
      : phrase("pool.allPlaced", { dice: received }),
    finished: left.waste === 0,
    rows,
  };
}

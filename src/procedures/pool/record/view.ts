import type { Intent } from "../../../engine/record/rules.ts";
import { figure, type Phrase, phrase, verbatim } from "../../../engine/text/phrase.ts";
import { readText } from "../../../engine/text/typed.ts";
import type { Button, FormSpec } from "../../../engine/view/controls.ts";
import { addRollButtons } from "../../../engine/view/roll-buttons.ts";
import { addSubtitle } from "../../../engine/view/subtitle.ts";
import { pool } from "../../../rules/index.ts";
import { type DiceRow, diceRows, pickingOf } from "./pick-view.ts";
import { changeButton, type Pip, pipsOf, type SpendView, spendView } from "./spend-view.ts";
import { type DiceCount, isEmpty } from "./spending.ts";
import type { Pool, PoolBuilder, PoolSight } from "./types.ts";
import { countWords, featureLabel, receiverOf } from "./words.ts";

interface PoolBody {
  sides: number;
  rows: DiceRow[];
  /** Rank + FOCUS − BURDEN = Result, against what. */
  sum: { working: Phrase | null; result: string; against: Phrase | null } | null;
  choices: Button[];
  /** What taking the pair will do. */
  promise: Phrase | null;
  spend: SpendView | null;
  /** Opens a spending that the seat has made by itself. */
  change: Button | null;
  effect: { name: string | Phrase; features: { name: Phrase; rank: number; pips: Pip[] }[] } | null;
}

function deliveredEffect({ facts: { delivered, effect } }: PoolSight): PoolBody["effect"] {
  if (!delivered) return null;
  const features = delivered.features.map(({ rank }, index) => ({
    name: featureLabel(delivered, index),
    rank,
    pips: pipsOf(effect?.features[index]?.rank ?? rank, rank),
  }));
  return { name: delivered.name, features };
}

/** Where the dice went, but for the Features. */
function addEvents({ sight, remarks }: PoolBuilder): void {
  const { events = [], exchange, scene } = sight.facts;
  for (const { kind, name } of events) {
    remarks.push(name ? phrase(`pool.named.${kind}`, { name }) : phrase(`pool.unnamed.${kind}`));
  }
  if (!exchange) return;
  const { cancelled, given, received, isForScene } = exchange;
  if (cancelled) remarks.push(phrase("pool.cancelled", { count: cancelled }));
  const name = isForScene ? phrase("card.gm") : receiverOf(sight);
  if (!isEmpty(given)) remarks.push(phrase("pool.gave", { dice: countWords(given), name }));
  if (!isEmpty(received)) remarks.push(phrase("pool.received", { dice: countWords(received) }));
  for (const kind of ["bad", "good"] as const) {
    if (scene?.[kind]) remarks.push(phrase(`pool.sceneTold.${kind}`, { words: scene[kind] }));
  }
}

function sceneForm(builder: PoolBuilder, { profit, waste }: DiceCount): FormSpec {
  const bad = builder.field("bad", phrase("pool.scene.bad", { count: profit }), "");
  const good = builder.field("good", phrase("pool.scene.good", { count: waste }), "");
  const make = (): Intent<Pool> => ({
    kind: "scene",
    data: { bad: profit ? readText(bad.value) : "", good: waste ? readText(good.value) : "" },
  });
  const { outcome, facts } = builder.sight;
  return {
    fields: [...(profit ? [bad] : []), ...(waste ? [good] : [])],
    about: [facts.faces, outcome, profit, waste],
    submit: [builder.move("scene", phrase("pool.scene.title"), make)],
  };
}

export function poolView(builder: PoolBuilder): PoolBody | null {
  const { sight, remarks } = builder;
  const { reason, rating, difficulty } = sight;
  const { sides = 0, hand, faces, effect, refit, result, forScene } = sight.facts;
  addSubtitle(builder, { chance: hand && ((rank, opposition) => pool.odds({ rank, ...hand, sides, opposition }).win) });
  if (effect) builder.subtitle.push(phrase("pool.for", { name: effect.name }));
  addRollButtons(builder);
  if (refit) builder.offer(phrase("steps.refit"), refit, { icon: "dice", primary: true });
  if (!reason) {
    if (typeof result === "number") builder.headline = phrase("pool.result", { result: figure(result) });
    return null;
  }

  const open = pickingOf(builder);
  const pick = open?.pick ?? sight.facts.pick ?? null;
  if (!pick && sight.facts.hasPicked) remarks.push(phrase("pool.sealed"));
  // Whoever sees the dice is told whom the card waits for.
  if (sight.hasRolled && !faces && result === null && !sight.rival())
    remarks.push(phrase("sentences.pool.picking", { name: sight.name }));
  const resolution = pick && faces && rating !== null ? pool.resolve({ rank: rating, ...faces, pick }) : null;
  const counts = resolution ? countWords(resolution) : [];
  if (counts.length) builder.headline = verbatim(counts);
  if (open) builder.preview = open.outcome;
  addEvents(builder);
  if (effect && sight.facts.isDecided && !sight.outcome)
    remarks.push(phrase("pool.undelivered", { name: effect.name }));
  if (forScene && builder.can("scene")) {
    const form = (): FormSpec => sceneForm(builder, forScene);
    if (forScene.isAwaited) builder.showForm(phrase("pool.scene.title"), form);
    else builder.asides.push(builder.form("spare", phrase("pool.scene.spare"), {}, form));
  }
  const against = open ? open.opposition : sight.rival() ? null : difficulty;
  const picked = pick && faces && { focus: faces.focus[pick.focus]!, burden: faces.burden[pick.burden]! };
  const total = resolution?.result ?? result;
  const sum = typeof total === "number" && {
    working: picked && rating !== null ? phrase("pool.sum", { rank: figure(rating), ...picked }) : null,
    result: figure(total),
    against:
      typeof against !== "number" || reason.isOverruled ? null : phrase("card.against", { name: figure(against) }),
  };
  const spend = spendView(builder);
  return {
    sides,
    rows: diceRows(sight, pick, open),
    sum: sum || null,
    choices: open?.choices ?? [],
    promise: open?.promise ?? null,
    spend,
    change: spend ? null : changeButton(builder),
    effect: spend ? null : deliveredEffect(sight),
  };
}

import { pool } from "../../rules/index.ts";
import { addFacts } from "../facts.ts";
import { figure, type Phrase, phrase, verbatim } from "../phrase.ts";
import type { Intent } from "../procedure.ts";
import { addRollButtons, addRolledUnseen } from "../rolling.ts";
import type { Button, FormSpec } from "../scene.ts";
import { readText } from "../typed.ts";
import { type DiceRow, diceRows, picking, type PoolScene } from "./pick-view.ts";
import { type Pip, pips, spending, type SpendView } from "./spend-view.ts";
import { sum } from "./spending.ts";
import * as test from "./test.ts";
import { countWords } from "./words.ts";

interface PoolBody {
  sides: number;
  rows: DiceRow[];
  /** Rank + FOCUS − BURDEN = Result, against what. */
  sum: { terms: Phrase | null; result: string; against: Phrase | null } | null;
  choices: Button[];
  spend: SpendView | null;
  effect: { name: string; features: { name: string; rank: number; pips: Pip[] }[] } | null;
}

function deliveredEffect({ at }: PoolScene): PoolBody["effect"] {
  const effect = test.effectOf(at);
  const hand = test.handOf(at);
  if (!effect || !test.isDecided(at) || test.outcomeOf(at) === "fail") return null;
  if (!at.skipped && !test.isEmpty(hand)) return null;
  const features = hand.features.map(({ rank, moved }, index) => ({
    name: effect.features[index]?.name ?? "",
    rank: rank + moved,
    // A veiled NPC's Effect shows as it lands, not as it stands on the sheet.
    pips: pips(at.sight.dice ? rank : rank + moved, rank + moved),
  }));
  return { name: effect.name, features };
}

/** Where the dice went, but for the Features. */
function addEvents({ at, remarks }: PoolScene): void {
  const { spent, scene } = at.now;
  const listed = test.effectOf(at)?.bonuses ?? [];
  const event = (kind: string, name: string): number =>
    remarks.push(name ? phrase(`pool.named.${kind}`, { name }) : phrase(`pool.unnamed.${kind}`));
  for (const { bonuses, boons, complications } of spent) {
    for (const name of [...bonuses.map((index) => listed[index] ?? ""), ...boons]) event("bonus", name);
    for (const name of complications) event("complication", name);
  }
  if (!at.sight.dice) return;
  const cancelled = sum(spent.map(({ cancel }) => cancel));
  if (cancelled) remarks.push(phrase("pool.cancelled", { count: cancelled }));
  const given = test.givenBy(at);
  const name = test.isEmpty(test.forScene(at)) ? test.rivalOf(at)?.seat.name : undefined;
  if (!test.isEmpty(given))
    remarks.push(phrase("pool.gave", { dice: countWords(given), name: name ?? phrase("card.gm") }));
  const received = test.receivedBy(at);
  if (!test.isEmpty(received)) remarks.push(phrase("pool.received", { dice: countWords(received) }));
  for (const kind of ["bad", "good"] as const) {
    if (scene?.[kind]) remarks.push(phrase(`pool.sceneTold.${kind}`, { words: scene[kind] }));
  }
}

function sceneForm(scene: PoolScene): FormSpec {
  const { profit, waste } = test.forScene(scene.at);
  const bad = scene.field("bad", phrase("pool.scene.bad", { count: profit }), "");
  const good = scene.field("good", phrase("pool.scene.good", { count: waste }), "");
  const make = (): Intent => ({ kind: "scene", data: { bad: readText(bad.value), good: readText(good.value) } });
  return {
    fields: [...(profit ? [bad] : []), ...(waste ? [good] : [])],
    submit: [scene.move("scene", phrase("pool.scene.title"), make, { primary: true })],
  };
}

export function poolView(scene: PoolScene): PoolBody | null {
  const { at } = scene;
  const { sight, now, terms } = at;
  const hand = terms.hands[at.index];
  const opposition = at.difficulty;
  const chance =
    !now.roll && hand && opposition !== null
      ? (): number =>
          pool.odds({ rank: at.rating, focus: hand.focus, burden: hand.burden, sides: terms.sides, opposition }).win
      : null;
  addFacts(scene, at.rating, chance);
  const effect = test.effectOf(at);
  if (effect && sight.rating) scene.facts.push(phrase("pool.for", { name: effect.name }));
  addRollButtons(scene, true);
  if (now.roll && !sight.dice) addRolledUnseen(scene);

  // In a duel each pick is its maker's secret until both are made.
  const sealed = terms.contest && !test.picksFirst(at) && !test.isDecided(at) && !at.plays;
  const open = picking(scene);
  const pick = open?.pick ?? (sealed ? null : test.pickOf(at));
  const resolution = open?.resolution ?? (pick && test.resolvePick(at, pick));
  if (sealed && sight.dice && test.pickOf(at)) scene.remarks.push(phrase("pool.sealed"));
  if (!sight.reason) {
    const ended = sight.outcome && resolution && test.isDecided(at) && !test.outcomeOf(at);
    if (ended) scene.headline = phrase("pool.result", { result: figure(resolution.result) });
    return null;
  }

  const counts = resolution && sight.dice ? countWords(resolution) : [];
  if (counts.length) scene.headline = verbatim(counts);
  if (open) scene.preview = open.resolution.outcome;
  addEvents(scene);
  if (scene.can("scene")) scene.pin(phrase("pool.scene.title"), () => sceneForm(scene));
  const against = open ? open.opposition : sight.difficulty && !terms.contest ? opposition : null;
  const faces = pick && { focus: now.roll?.focus[pick.focus] ?? 0, burden: now.roll?.burden[pick.burden] ?? 0 };
  const spend = spending(scene);
  return {
    sides: terms.sides,
    rows: sight.dice ? diceRows(scene, pick, open) : [],
    sum: resolution && {
      terms: sight.dice ? phrase("pool.sum", { rank: figure(at.rating), ...faces }) : null,
      result: figure(resolution.result),
      against: against === null ? null : phrase("card.against", { name: figure(against) }),
    },
    choices: open?.choices ?? [],
    spend,
    effect: spend ? null : deliveredEffect(scene),
  };
}

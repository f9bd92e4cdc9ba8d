import { overruling } from "../../../engine/record/context.ts";
import type { Intent } from "../../../engine/record/rules.ts";
import { figure, type Phrase, phrase, verbatim } from "../../../engine/text/phrase.ts";
import { readText } from "../../../engine/text/typed.ts";
import type { Button, FormSpec } from "../../../engine/view/controls.ts";
import { addRollButtons, addRolledUnseen } from "../../../engine/view/roll-buttons.ts";
import { addSubtitle } from "../../../engine/view/subtitle.ts";
import { pool } from "../../../rules/index.ts";
import { deliveredFeatures, eventsOf, hasDoneSpending } from "./conditions.ts";
import { diceToRoll, refitIntent } from "./dice.ts";
import { type DiceRow, diceRows, pickingOf } from "./pick-view.ts";
import { type Pip, pipsOf, type SpendView, spendView } from "./spend-view.ts";
import { isEmpty, sumOf } from "./spending.ts";
import {
  effectOf,
  featureLabel,
  forScene,
  givenBy,
  isDecided,
  isDelivered,
  outcomeOf,
  pickOf,
  picksFirst,
  receivedBy,
  resolvePick,
  rivalOf,
  sceneSpendingOf,
  spentOf,
  usualEffectOf,
} from "./state.ts";
import type { Pool, PoolBuilder } from "./types.ts";
import { countWords } from "./words.ts";

interface PoolBody {
  sides: number;
  rows: DiceRow[];
  /** Rank + FOCUS − BURDEN = Result, against what. */
  sum: { working: Phrase | null; result: string; against: Phrase | null } | null;
  choices: Button[];
  spend: SpendView | null;
  effect: { name: string; features: { name: Phrase; rank: number; pips: Pip[] }[] } | null;
}

function deliveredEffect({ context }: PoolBuilder): PoolBody["effect"] {
  const effect = effectOf(context);
  if (!effect || !isDelivered(context) || !hasDoneSpending(context)) return null;
  const features = deliveredFeatures(context).map(({ rank }, index) => ({
    name: featureLabel(effect, index),
    rank,
    // A veiled NPC's Effect shows as it lands, not as it stands on the sheet.
    pips: pipsOf(context.knows.dice ? effect.features[index]!.rank : rank, rank),
  }));
  return { name: effect.name, features };
}

/** Where the dice went, but for the Features. */
function addEvents({ context, remarks }: PoolBuilder): void {
  const spent = spentOf(context);
  const scene = sceneSpendingOf(context);
  for (const { kind, name } of eventsOf(context)) {
    remarks.push(name ? phrase(`pool.named.${kind}`, { name }) : phrase(`pool.unnamed.${kind}`));
  }
  if (!context.knows.dice) return;
  const cancelled = sumOf(spent.map(({ cancel }) => cancel));
  if (cancelled) remarks.push(phrase("pool.cancelled", { count: cancelled }));
  const given = givenBy(context);
  const name = isEmpty(forScene(context)) ? rivalOf(context)?.seat.name : undefined;
  if (!isEmpty(given)) remarks.push(phrase("pool.gave", { dice: countWords(given), name: name ?? phrase("card.gm") }));
  const received = receivedBy(context);
  if (!isEmpty(received)) remarks.push(phrase("pool.received", { dice: countWords(received) }));
  for (const kind of ["bad", "good"] as const) {
    if (scene?.[kind]) remarks.push(phrase(`pool.sceneTold.${kind}`, { words: scene[kind] }));
  }
}

function sceneForm(builder: PoolBuilder): FormSpec {
  const { profit, waste } = forScene(builder.context);
  const bad = builder.field("bad", phrase("pool.scene.bad", { count: profit }), "");
  const good = builder.field("good", phrase("pool.scene.good", { count: waste }), "");
  const make = (): Intent<Pool> => ({ kind: "scene", data: { bad: readText(bad.value), good: readText(good.value) } });
  return {
    fields: [...(profit ? [bad] : []), ...(waste ? [good] : [])],
    submit: [builder.move("scene", phrase("pool.scene.title"), make, { primary: true })],
  };
}

export function poolView(builder: PoolBuilder): PoolBody | null {
  const { context } = builder;
  const { knows, state, details } = context;
  const opposition = context.difficulty;
  const chance =
    !state.roll && opposition !== null
      ? (): number => pool.odds({ rank: context.rating, ...diceToRoll(context), sides: details.sides, opposition }).win
      : null;
  addSubtitle(builder, chance);
  const effect = effectOf(context);
  const purpose = effect ?? (state.roll ? null : usualEffectOf(context));
  if (purpose && knows.rating) builder.subtitle.push(phrase("pool.for", { name: purpose.name }));
  addRollButtons(builder);
  const refit = refitIntent(context);
  if (refit) builder.offer(phrase("steps.refit"), refit, { icon: "dice", primary: true });
  if (state.roll && !knows.dice) addRolledUnseen(builder);

  // In a duel each pick is its maker's secret until both are made.
  const sealed = details.contest && !picksFirst(context) && !isDecided(context) && !context.plays;
  const open = pickingOf(builder);
  const pick = open?.pick ?? (sealed ? null : pickOf(context));
  const resolution = open?.resolution ?? (pick && resolvePick(context, pick));
  if (sealed && knows.dice && pickOf(context)) builder.remarks.push(phrase("pool.sealed"));
  if (!knows.reason) {
    const ended = knows.outcome && resolution && isDecided(context) && !outcomeOf(context);
    if (ended) builder.headline = phrase("pool.result", { result: figure(resolution.result) });
    return null;
  }

  const counts = resolution && knows.dice ? countWords(resolution) : [];
  if (counts.length) builder.headline = verbatim(counts);
  if (open) builder.preview = open.resolution.outcome;
  addEvents(builder);
  if (effect && knows.rating && isDecided(context) && !outcomeOf(context)) {
    builder.remarks.push(phrase("pool.undelivered", { name: effect.name }));
  }
  if (builder.can("scene")) builder.showForm(phrase("pool.scene.title"), () => sceneForm(builder));
  const against = open ? open.opposition : knows.difficulty && !details.contest ? opposition : null;
  const faces = pick && { focus: state.roll?.focus[pick.focus] ?? 0, burden: state.roll?.burden[pick.burden] ?? 0 };
  const spend = spendView(builder);
  return {
    sides: details.sides,
    rows: knows.dice ? diceRows(builder, pick, open) : [],
    sum: resolution && {
      working: knows.dice ? phrase("pool.sum", { rank: figure(context.rating), ...faces }) : null,
      result: figure(resolution.result),
      against: against === null || overruling(context) ? null : phrase("card.against", { name: figure(against) }),
    },
    choices: open?.choices ?? [],
    spend,
    effect: spend ? null : deliveredEffect(builder),
  };
}

import { knowsNamesOn } from "../../../engine/record/context.ts";
import { byGM } from "../../../engine/record/move-parts.ts";
import type { Facts, ViewerContext } from "../../../engine/record/rules.ts";
import { fact } from "../../../engine/record/secrets.ts";
import { phrase } from "../../../engine/text/phrase.ts";
import { pendingStepOf } from "../../../engine/view/pending.ts";
import { deliveredFeatures, eventsOf, hasDoneSpending } from "./conditions.ts";
import { diceToRoll, refitIntent } from "./dice.ts";
import { sumOf } from "./spending.ts";
import {
  awaitsScene,
  effectOf,
  forScene,
  givenBy,
  isDecided,
  isDelivered,
  oppositionOf,
  outcomeOf,
  ownSpendingOf,
  pickOf,
  picksFirst,
  receivedBy,
  resolvedPickOf,
  rivalOf,
  rivalWhoPicked,
  sceneSpendingOf,
  spendableOf,
  spendsItself,
  spentOf,
  usualEffectOf,
} from "./state.ts";
import type { Pool } from "./types.ts";

/** In a duel each pick is its maker's secret until both are made. */
function isSealed(context: ViewerContext<Pool>): boolean {
  return context.details.contest && !context.plays && !picksFirst(context) && !isDecided(context);
}

/** With nothing to beat, the Result is all the outcome that there is. */
function knowsResult(context: ViewerContext<Pool>): boolean {
  const { knows } = context;
  return knows.reason ? !isSealed(context) : knows.outcome && isDecided(context) && !outcomeOf(context);
}

export const POOL_FACTS: Facts<Pool> = {
  sides: fact("name", ({ details }) => details.sides),
  hand: fact("rating", (context) => (context.state.roll ? null : diceToRoll(context))),
  faces: fact("dice", ({ state: { roll } }) => roll && { focus: roll.focus, burden: roll.burden }),
  pick: fact((context) => context.knows.dice && !isSealed(context), pickOf),
  hasPicked: fact("dice", (context) => !!pickOf(context)),
  isDecided: fact("reason", isDecided),
  isSpending: fact("reason", (context) => isDecided(context) && !hasDoneSpending(context)),
  result: fact(knowsResult, (context) => resolvedPickOf(context)?.result ?? null),
  facing: fact("reason", (context) => {
    const rival = rivalOf(context);
    return rival && picksFirst(rival) ? oppositionOf(context) : null;
  }),
  effect: fact("rating", (context) => effectOf(context) ?? (context.state.roll ? null : usualEffectOf(context))),
  delivered: fact("reason", (context) => {
    const effect = effectOf(context);
    if (!effect || !isDelivered(context) || !hasDoneSpending(context)) return null;
    const name = knowsNamesOn(context) ? effect.name : phrase("conditionOffers.unseen");
    return { name, self: effect.self, features: deliveredFeatures(context) };
  }),
  events: fact("reason", eventsOf),
  spendable: fact((context) => context.plays && context.knows.rating, spendableOf),
  spendsItself: fact(
    (context) => context.plays && context.knows.rating,
    (context) => (spendsItself(context) ? { plan: ownSpendingOf(context) } : null),
  ),
  forScene: fact(byGM, (context) => ({ ...forScene(context), isAwaited: awaitsScene(context) })),
  exchange: fact("rating", (context) => ({
    cancelled: sumOf(spentOf(context).map(({ cancel }) => cancel)),
    given: givenBy(context),
    received: receivedBy(context),
    isForScene: !rivalWhoPicked(context),
  })),
  scene: fact("reason", (context) => {
    const scene = sceneSpendingOf(context);
    return scene && { bad: scene.bad, good: scene.good };
  }),
  refit: fact(byGM, refitIntent),
  waitsForGM: fact(byGM, (context) => pendingStepOf(context)?.actor === null),
};

import { pool } from "../../rules/index.ts";
import { LIMITS } from "../limits.ts";
import { type Phrase, phrase } from "../phrase.ts";
import { spentSince } from "../place.ts";
import { byGM, byPlayer, type Glance, type MoveRule, ruleMaker, type Step } from "../procedure.ts";
import { diceShape, rollLine } from "../rolling.ts";
import { fields, listOf, orNull, text, whole } from "../shape.ts";
import type { Effect } from "../terms.ts";
import { isLegal, isSpending, TOP_RANK, unplaced } from "./spending.ts";
import { forScene, handOf, hasChoice, isEmpty, pickOf, picksFirst, type PoolSeat, rivalOf } from "./test.ts";

const rule = ruleMaker<"pool", PoolSeat>();
const die = whole({ min: 0, max: pool.MAX_DICE - 1 });

export const isEffect = fields<Effect>({
  name: text,
  features: listOf(fields({ name: text, rank: whole({ min: 0, max: TOP_RANK }) }), LIMITS.features),
  bonuses: listOf(text, LIMITS.features),
});

/** Where a player may not see the dice, the GM picks and spends for them. */
const bySighted = ({ plays, sight }: Glance): boolean => plays && sight.dice;

function seenLine(key: string): (glance: Glance, data: unknown, step: Step) => Phrase | null {
  return ({ sight, seat }, _, { move }) => (sight.dice ? phrase(key, { who: move.who, name: seat.name }) : null);
}

export const POOL_MOVES: Record<string, MoveRule<"pool", PoolSeat>> = {
  roll: rule(fields({ dice: diceShape(2, { least: 1, most: pool.MAX_DICE }, 12), effect: orNull(isEffect) }), {
    open: ({ now }) => !now.roll,
    may: byPlayer,
    apply({ now, terms }, { dice: [focus = [], burden = []], effect }, key) {
      return Math.max(...focus, ...burden) > terms.sides ? null : { ...now, roll: { key, focus, burden, effect } };
    },
    line: rollLine,
  }),

  pick: rule(fields({ focus: die, burden: die }), {
    open(place) {
      if (!hasChoice(place)) return false;
      return picksFirst(place) ? !rivalOf(place)?.now.pick && !spentSince(place.state, -1) : !place.now.pick;
    },
    may: bySighted,
    apply: ({ now }, pick) => (now.roll?.focus[pick.focus] && now.roll.burden[pick.burden] ? { ...now, pick } : null),
    line: seenLine("pool.history.pick"),
    quiet(glance) {
      const rival = rivalOf(glance);
      if (!rival) return glance.sight.difficulty;
      // The outcome shows a veiled NPC's Effect, or its Profit and Waste.
      return picksFirst(rival) ? !rival.seat.veiled : !pickOf(rival);
    },
  }),

  spend: rule(isSpending, {
    open: (place) => !isEmpty(handOf(place)),
    may: bySighted,
    apply(place, plan) {
      const finished = !isEmpty(plan) && isLegal(handOf(place), plan) && unplaced(plan).waste === 0;
      return finished ? { ...place.now, spent: [...place.now.spent, plan] } : null;
    },
    line: seenLine("pool.history.spend"),
    quiet: ({ sight }) => sight.dice,
  }),

  scene: rule(fields({ bad: text, good: text }), {
    open: (place) => !place.now.scene && !isEmpty(forScene(place)),
    may: byGM,
    apply: ({ now }, scene) => ({ ...now, scene }),
    line: seenLine("pool.history.scene"),
  }),
};

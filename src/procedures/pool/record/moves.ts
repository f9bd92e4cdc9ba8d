import * as v from "valibot";
import { effectSchema } from "../../../engine/record/effect.ts";
import { byGM, byPlayer, offersAnswer } from "../../../engine/record/move-parts.ts";
import { ROLL_MOVE, rollEntries } from "../../../engine/record/roll-move.ts";
import type { MoveRules } from "../../../engine/record/rules.ts";
import { type Dice, diceSchema, textSchema, wholeSchema } from "../../../engine/record/schemas.ts";
import { pool } from "../../../rules/index.ts";
import { missingDice, refitted, wantedDice } from "./dice.ts";
import { isEmpty, isLegal, spendingSchema, unplaced } from "./spending.ts";
import {
  forScene,
  hasChoice,
  pickOf,
  picksFirst,
  rivalOf,
  sceneSpendingOf,
  settledGift,
  snapshotOf,
  spendableOf,
} from "./state.ts";
import type { Pool, PoolContext } from "./types.ts";

const dieIndex = wholeSchema({ min: 0, max: pool.MAX_DICE - 1 });

const diceCount = wholeSchema({ min: 1, max: pool.MAX_DICE });
const MOST_SIDES = Math.max(...pool.SIDES);

export const handSizeEntries = { focus: diceCount, burden: diceCount };

function fitsSides({ details }: PoolContext, dice: Dice): boolean {
  return dice.flat().every((face) => face <= details.sides);
}

function isAmongDice({ state: { roll } }: PoolContext, pick: pool.DicePick): boolean {
  return !!roll && pick.focus < roll.focus.length && pick.burden < roll.burden.length;
}

/** Where a player may not see the dice, the GM picks and spends for them. */
export const POOL_MOVES: MoveRules<Pool> = {
  roll: {
    ...ROLL_MOVE,
    schema: v.object({
      ...rollEntries,
      dice: diceSchema(2, { min: 1, max: pool.MAX_DICE }, MOST_SIDES),
      effect: v.nullable(effectSchema),
      base: v.optional(v.nullable(v.object(handSizeEntries)), null),
    }),
    open: ({ state }) => !state.roll,
    allows: (context, data) => fitsSides(context, data.dice) && offersAnswer(context, data),
    apply: ({ state }, { dice: [focus = [], burden = []], base, ...chosen }, key) => ({
      ...state,
      roll: {
        ...chosen,
        key,
        focus,
        burden,
        base: base ?? { focus: focus.length, burden: burden.length },
        aside: { focus: [], burden: [] },
      },
    }),
  },

  refit: {
    schema: v.object({
      ...handSizeEntries,
      dice: v.optional(diceSchema(2, { min: 0, max: pool.MAX_DICE }, MOST_SIDES), () => [[], []]),
    }),
    open: (context) => !!missingDice(context),
    may: byGM,
    allows(context, { focus, burden, dice }) {
      const wanted = wantedDice(context);
      const complete = missingDice(context)!.every((count, kind) => dice[kind]?.length === count);
      return complete && focus === wanted.focus && burden === wanted.burden && fitsSides(context, dice);
    },
    apply: (context, { dice, ...size }) => refitted(context, size, dice),
    dice: ({ dice }) => (dice.flat().length ? dice : null),
    knownWith: "dice",
    line: "situation.history.refit",
  },

  pick: {
    schema: v.object({ focus: dieIndex, burden: dieIndex, suggested: v.optional(v.boolean()) }),
    open(context) {
      if (!hasChoice(context)) return false;
      if (!picksFirst(context)) return !context.state.pick;
      const rival = rivalOf(context)!;
      return (
        !rival.state.pick &&
        [context, rival].every(({ state }) => !state.spendings.length && !state.sceneSpendings.length)
      );
    },
    may: byPlayer,
    allows: isAmongDice,
    // A damaged record can name a die that was never rolled.
    apply: (context, { suggested = false, ...pick }) =>
      isAmongDice(context, pick) ? { ...context.state, pick, suggested } : context.state,
    knownWith: "dice",
    line: "pool.history.pick",
    playerCanUndo(context) {
      const rival = rivalOf(context);
      if (!rival) return context.knows.difficulty;
      // A pick against a concealed NPC has shown its Effect, or its Profit and Waste.
      return picksFirst(rival) ? !rival.seat.concealed : !pickOf(rival);
    },
  },

  spend: {
    schema: spendingSchema,
    open: (context) => !isEmpty(spendableOf(context)),
    may: byPlayer,
    allows: (context, plan) => !isEmpty(plan) && isLegal(spendableOf(context), plan) && unplaced(plan).waste === 0,
    apply(context, plan) {
      const plans = [...settledGift(context), plan].map((one) => ({ madeFor: snapshotOf(context), plan: one }));
      return { ...context.state, spendings: [...context.state.spendings, ...plans] };
    },
    knownWith: "dice",
    line: "pool.history.spend",
    playerCanUndo: ({ knows }) => knows.dice,
  },

  scene: {
    schema: v.object({ bad: textSchema, good: textSchema }),
    open: (context) => !sceneSpendingOf(context) && !isEmpty(forScene(context)),
    may: byGM,
    apply: (context, words) => ({
      ...context.state,
      sceneSpendings: [...context.state.sceneSpendings, { ...words, madeFor: snapshotOf(context) }],
    }),
    knownWith: "dice",
    line: "pool.history.scene",
  },
};

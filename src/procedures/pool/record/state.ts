import { dequal } from "dequal";
import { overruling, rivalIndexOf, seatContext } from "../../../engine/record/context.ts";
import type { RolledEffect } from "../../../engine/record/effect.ts";
import { pool } from "../../../rules/index.ts";
import {
  type DiceCount,
  type Spendable,
  isEmpty,
  nothingSpent,
  type Spending,
  suggestSpending,
  sumOf,
  totalOf,
  unplaced,
} from "./spending.ts";
import type { Pool, PoolContext, OutcomeSnapshot } from "./types.ts";

const NONE: DiceCount = { profit: 0, waste: 0 };

export function rivalOf({ record, details, index }: PoolContext): PoolContext | null {
  return details.contest ? seatContext<Pool>(record, rivalIndexOf(index)) : null;
}

/** An NPC facing a player's character picks first, and the player picks knowing its Result. */
export function picksFirst(context: PoolContext): boolean {
  return !context.seat.player && !!rivalOf(context)?.seat.player;
}

export function hasChoice({ state: { roll } }: PoolContext): boolean {
  return !!roll && (new Set(roll.focus).size > 1 || new Set(roll.burden).size > 1);
}

export function effectOf({ state, details, index, option }: PoolContext): RolledEffect | null {
  return (option ? details.hands[index]?.effects[Number(option)] : state.roll?.effect) ?? null;
}

/** What a roll is for, unless its roller says otherwise. */
export function usualEffectOf({ details, index }: PoolContext): RolledEffect | null {
  const hand = details.hands[index];
  return (details.contest && hand?.suited && hand.effects[0]) || null;
}

/** The pick that stands: the roller's, or the only one, or an NPC's highest Result. */
export function pickOf(context: PoolContext): pool.DicePick | null {
  const { roll, pick } = context.state;
  if (!roll || pick) return pick;
  if (hasChoice(context) && !picksFirst(context)) return null;
  return pool.suggest({ rank: context.rating, focus: roll.focus, burden: roll.burden });
}

export function resolvedPickOf(context: PoolContext): pool.Resolution | null {
  const { focus = [], burden = [] } = context.state.roll ?? {};
  const pick = pickOf(context);
  return pick && pool.resolve({ rank: context.rating, focus, burden, pick });
}

export function oppositionOf(context: PoolContext): number | null {
  const rival = rivalOf(context);
  return rival ? (resolvedPickOf(rival)?.result ?? null) : context.difficulty;
}

/** Every pick that bears on this seat's outcome has been made. */
export function isDecided(context: PoolContext): boolean {
  const rival = rivalOf(context);
  return !!pickOf(context) && (!rival || rival.skipped || !!pickOf(rival));
}

/** A ruling decides it at once; the dice, once every pick is in. */
export function outcomeOf(context: PoolContext): string | null {
  const ruled = overruling(context);
  if (ruled || !isDecided(context)) return ruled;
  const own = resolvedPickOf(context);
  const opposition = oppositionOf(context);
  return own && opposition !== null ? pool.compare(own.result, opposition) : null;
}

export function snapshotOf(context: PoolContext): OutcomeSnapshot {
  const rival = rivalOf(context);
  const picks = [context, rival].map((seat) => seat && resolvedPickOf(seat));
  const dice = picks.map((pick) => pick && totalOf([pick]));
  return { outcome: outcomeOf(context), effects: `${context.option} ${rival?.option ?? ""}`, dice };
}

/** The entries that were made for the seat as it stands. One made before there was an outcome counts for any but a Fail. */
function stillCounting<Entry extends { madeFor: OutcomeSnapshot }>(context: PoolContext, entries: Entry[]): Entry[] {
  if (!entries.length) return entries;
  const { outcome, effects, dice } = snapshotOf(context);
  const fitting = entries.filter(({ madeFor }) => madeFor.effects === effects && dequal(madeFor.dice, dice));
  const earlier = outcome !== "fail" && !rivalOf(context);
  const own = fitting.filter(({ madeFor }) => madeFor.outcome === outcome);
  return own.length || !earlier ? own : fitting.filter(({ madeFor }) => madeFor.outcome === null);
}

/** The spendings by hand that count, for the outcome and the Effects as they now stand. */
function spentByHand(context: PoolContext): Spending[] {
  return stillCounting(context, context.state.spendings).map(({ plan }) => plan);
}

/** The spendings by hand, and then whatever the seat spends by itself. */
export function spentOf(context: PoolContext): Spending[] {
  const own = ownSpendingOf(context);
  return [...spentByHand(context), ...(own ? [own] : [])];
}

function isUnattendedNpc({ details, seat }: PoolContext): boolean {
  return details.npcsSpend && !seat.player;
}

/** Its dice go where the suggestion puts them, until someone spends them otherwise. */
export function spendsItself(context: PoolContext): boolean {
  return context.state.suggested || isUnattendedNpc(context);
}

export function sceneSpendingOf(context: PoolContext): { bad: string; good: string } | null {
  return stillCounting(context, context.state.sceneSpendings).at(-1) ?? null;
}

/** The dice that this seat has handed over. On a Fail that is all of its own, unasked. */
export function givenBy(context: PoolContext): DiceCount {
  if (isDecided(context) && outcomeOf(context) === "fail") return totalOf([resolvedPickOf(context) ?? NONE]);
  return totalOf([ownGiftOf(context), ...spentByHand(context).map(({ give }) => give)]);
}

/** Given dice arrive as the opposite kind. */
export function receivedBy(context: PoolContext): DiceCount {
  const rival = rivalOf(context);
  const { profit, waste } = rival && pickOf(context) ? givenBy(rival) : NONE;
  return { profit: waste, waste: profit };
}

/** The rival, if it is at the table to take the dice that it is given. */
export function rivalWhoPicked(context: PoolContext): PoolContext | null {
  const rival = rivalOf(context);
  return rival && pickOf(rival) && rival;
}

/** With no rival at the table to take them, given dice are the GM's to spend on the scene. So are those that an NPC has no use for. */
export function forScene(context: PoolContext): DiceCount {
  const rival = rivalWhoPicked(context);
  if (!rival) return givenBy(context);
  const plan = isUnattendedNpc(rival) && ownSpendingOf(rival);
  const spare = plan ? unplaced(plan) : NONE;
  return { profit: spare.waste, waste: spare.profit };
}

/** Nothing waits for the dice of an NPC that spends by itself. */
export function awaitsScene(context: PoolContext): boolean {
  if (isUnattendedNpc(context) || rivalWhoPicked(context)) return false;
  return !sceneSpendingOf(context) && !isEmpty(forScene(context));
}

/** The dice that have not been spent by hand. */
function leftOf(context: PoolContext, received = receivedBy(context)): Spendable {
  const spent = spentByHand(context);
  const failed = outcomeOf(context) === "fail";
  const own = (isDecided(context) && !failed && resolvedPickOf(context)) || NONE;
  const all = totalOf([own, received]);
  const placed = totalOf(spent);
  // An Effect that failed has neither Features nor bonus Effects to spend on.
  const effect = failed ? null : effectOf(context);
  const active = spent.flatMap(({ bonuses }) => bonuses);
  const befallen = spent.flatMap(({ complications }) => complications);
  return {
    profit: all.profit - placed.profit,
    waste: all.waste - placed.waste,
    own: spent.length ? NONE : totalOf([own]),
    features: (effect?.features ?? []).map(({ rank }, index) => ({
      rank,
      moved: sumOf(spent.map(({ features }) => features[index] ?? 0)),
    })),
    bonuses: [...(effect?.bonuses.keys() ?? [])].filter((bonus) => !active.includes(bonus)),
    complications: [...new Set(effectOf(context)?.complications)].filter((name) => name && !befallen.includes(name)),
  };
}

/** What a seat that spends by itself gives away. After a Match it cannot wait to see what its rival gives. */
function ownGiftOf(context: PoolContext): DiceCount {
  if (!spendsItself(context) || !isDecided(context) || spentByHand(context).length) return NONE;
  return suggestSpending(leftOf(context, outcomeOf(context) === "win" ? receivedBy(context) : NONE)).give;
}

function afterGiving(left: Spendable, gift: DiceCount): Spendable {
  return { ...left, profit: left.profit - gift.profit, waste: left.waste - gift.waste, own: NONE };
}

/** The suggested spending, if the seat takes it by itself and has dice for it. An NPC leaves over what fits on no Feature. */
export function ownSpendingOf(context: PoolContext): Spending | null {
  const left = spendsItself(context) && leftOf(context);
  if (!left || isEmpty(left)) return null;
  const give = ownGiftOf(context);
  const plan = { ...suggestSpending(afterGiving(left, give)), ...totalOf([left]), give };
  return isUnattendedNpc(context) ? { ...plan, complications: [] } : plan;
}

/** What it gave by itself stays given once the rival has spent by hand, whatever else is changed. */
export function settledGift(context: PoolContext): Spending[] {
  const give = ownGiftOf(context);
  const rival = rivalOf(context);
  if (isEmpty(give) || !rival || !spentByHand(rival).length) return [];
  return [{ ...nothingSpent(leftOf(context)), ...give, give }];
}

/** What a spending by hand can place. It takes the place of one that the seat has made by itself. */
export function spendableOf(context: PoolContext): Spendable {
  const [settled] = settledGift(context);
  return settled ? afterGiving(leftOf(context), settled.give) : leftOf(context);
}

export function awaitsSpending(context: PoolContext): boolean {
  return !spendsItself(context) && !isEmpty(leftOf(context));
}

/** Only a Win or a Match delivers an Effect. */
export function isDelivered(context: PoolContext): boolean {
  return ["win", "match"].includes(outcomeOf(context) ?? "");
}

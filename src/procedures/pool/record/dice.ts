/** How modifiers become dice, and what becomes of a roll when they change. */
import { totalValue } from "../../../engine/record/modifier.ts";
import type { ViewerContext } from "../../../engine/record/rules.ts";
import type { Dice } from "../../../engine/record/schemas.ts";
import { expectedModifiers, modifiersOf } from "../../../engine/record/situation.ts";
import type { Circumstance } from "../../../engine/situation-types.ts";
import { pool } from "../../../rules/index.ts";
import { isDecided } from "./state.ts";
import { DIE_KINDS, type HandSize, type Pool, type PoolContext, type PoolState } from "./types.ts";

/** The two kinds never cancel. */
export function extraDice(modifiers: Circumstance[]): HandSize {
  return {
    focus: totalValue(modifiers.filter(({ value }) => value > 0)),
    burden: 0 - totalValue(modifiers.filter(({ value }) => value < 0)),
  };
}

export function handWith(base: HandSize, modifiers: Circumstance[]): HandSize {
  const extra = extraDice(modifiers);
  return {
    focus: Math.min(base.focus + extra.focus, pool.MAX_DICE),
    burden: Math.min(base.burden + extra.burden, pool.MAX_DICE),
  };
}

export function standingDiceOf({ details, index, seat }: PoolContext): HandSize {
  const hand = details.hands[index];
  return hand?.instead?.find(({ attribute }) => attribute === seat.attribute) ?? hand ?? { focus: 1, burden: 1 };
}

/** What one click would roll. */
export function diceToRoll(context: ViewerContext<Pool>): HandSize {
  return handWith(standingDiceOf(context), expectedModifiers(context));
}

/** For a seat that has rolled. */
export function wantedDice(context: PoolContext): HandSize {
  return handWith(context.state.roll!.base, modifiersOf(context));
}

/** For a roll whose dice are not those that its modifiers now call for: how many of each kind it has never rolled. */
export function missingDice(context: PoolContext): number[] | null {
  const { roll } = context.state;
  if (!roll) return null;
  const wanted = wantedDice(context);
  if (DIE_KINDS.every((kind) => roll[kind].length === wanted[kind])) return null;
  return DIE_KINDS.map((kind) => Math.max(wanted[kind] - roll[kind].length - roll.aside[kind].length, 0));
}

export function refitIntent(context: PoolContext): Pool["facts"]["refit"] {
  const missing = missingDice(context);
  if (!missing) return null;
  return { kind: "refit", data: wantedDice(context), diceCounts: missing.some(Boolean) ? missing : undefined };
}

/** The last dice to be rolled are set aside, and are the first to return, so correcting back and forth rolls nothing anew. */
export function refitted(context: PoolContext, size: HandSize, [newFocus = [], newBurden = []]: Dice): PoolState {
  const { state } = context;
  const before = state.roll!;
  const focus = [...before.focus, ...before.aside.focus, ...newFocus];
  const burden = [...before.burden, ...before.aside.burden, ...newBurden];
  const aside = { focus: focus.splice(size.focus), burden: burden.splice(size.burden) };
  const roll = { ...before, focus, burden, aside };
  const { pick } = state;
  // A pick stands if its dice remain and no new face has come. A sealed one never does, or the rival would learn of it.
  const stands =
    pick &&
    isDecided(context) &&
    DIE_KINDS.every((kind) => pick[kind] < size[kind] && roll[kind].every((face) => before[kind].includes(face)));
  return { ...state, roll, pick: stands ? pick : null };
}

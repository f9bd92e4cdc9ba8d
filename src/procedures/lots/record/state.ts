import { totalValue } from "../../../engine/record/modifier.ts";
import type { Character } from "../../../engine/record/setup.ts";
import { modifiersOf } from "../../../engine/record/situation.ts";
import type { Circumstance } from "../../../engine/situation-types.ts";
import { TIER } from "../../../rules/checks.ts";
import { lots } from "../../../rules/index.ts";
import type { CheckKind, LotsContext, Telling } from "./types.ts";

/** One WEAL die and one WOE die. */
export const LOT_DICE = [1, 1];

export function checkOf({ option, details }: LotsContext): CheckKind {
  return (option as CheckKind) || details.check;
}

/** Try again is a new Check, so what the earlier ones did stands. */
export function checksOn(context: LotsContext): LotsContext[] {
  const { state } = context;
  return [...state.earlier.map((telling) => ({ ...context, state: { ...state, telling, blotted: false } })), context];
}

/** A Tier as it counts with these modifiers. */
export function tierWith(tier: number, modifiers: Circumstance[]): number {
  return Math.min(Math.max(tier + totalValue(modifiers), TIER.min), TIER.max);
}

export function tierOf(context: LotsContext, modifiers = modifiersOf(context)): number {
  return tierWith(context.rating + (context.state.telling?.modifier ?? 0), modifiers);
}

export function lotOf({ weal, woe }: Telling): lots.Lot | null {
  return lots.resolve({ weal, woe }).lot;
}

/** Null before the casting and after a Blot-out. */
export function resolutionOf(context: LotsContext): lots.Resolution | null {
  const { telling, blotted } = context.state;
  if (!telling || blotted) return null;
  const attack = checkOf(context) === "attack";
  return lots.resolve({ ...telling, attribute: tierOf(context), difficulty: context.difficulty, attack });
}

/** 1 for one's own character's casting, 2 for another player character's, 3 for the GM's. */
export function portentPrice({ seat }: LotsContext, payer: Character, by: string): number {
  if (!seat.player) return 3;
  return (seat.actor ? seat.actor === payer.uuid : seat.user === by) ? 1 : 2;
}

/** One result each for a telling, unless the GM declined it. */
export function hasWritten({ state }: LotsContext, actor: string | null): boolean {
  return state.written.some(
    (one) => one.attempt === state.telling?.attempt && one.actor === actor && one.verdict?.accepted !== false,
  );
}

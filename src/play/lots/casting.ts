import { TIER } from "../../rules/checks.ts";
import { lots } from "../../rules/index.ts";
import type { Assessment } from "../assess/assessment.ts";
import type { Character } from "../concealment.ts";
import type { Place } from "../procedure.ts";
import type { Check } from "../terms.ts";

export interface Telling {
  key: string;
  /** Counts the Checks on this seat: Try again starts a new one, a Re-tell does not. */
  attempt: number;
  weal: number;
  woe: number;
  /** From Try again; added to the attribute. */
  modifier: number;
}

/** What a player wrote for a Lot. */
export interface Written {
  /** Unique on its seat. */
  number: number;
  attempt: number;
  /** Who would be awarded; null when the casting is nobody's. */
  actor: string | null;
  name: string;
  words: string;
  /** Another character, sharing in a FUMBLE. */
  shared: boolean;
  verdict: { accepted: boolean; award: number } | null;
}

export interface LotsSeat {
  telling: Telling | null;
  /** The dice that the last Re-tell replaced. */
  replaced: Telling | null;
  blotted: boolean;
  written: Written[];
  writings: number;
  /** The GM has offered Try again. */
  offered: boolean;
  assessment: Assessment | null;
}

export type LotsPlace = Place<"lots", LotsSeat>;

export function checkOf({ option, terms }: LotsPlace): Check {
  return (option as Check) || terms.check;
}

export function attributeOf({ rating, now }: LotsPlace): number {
  return Math.min(Math.max(rating + (now.telling?.modifier ?? 0), TIER.min), TIER.max);
}

export function lotOf({ weal, woe }: Telling): lots.Lot | null {
  return lots.resolve({ weal, woe }).lot;
}

/** Null before the casting and after a Blot-out. */
export function resolutionOf(place: LotsPlace): ReturnType<typeof lots.resolve> | null {
  const { telling, blotted } = place.now;
  if (!telling || blotted) return null;
  const { difficulty } = place;
  const check =
    difficulty === null ? {} : { attribute: attributeOf(place), difficulty, attack: checkOf(place) === "attack" };
  return lots.resolve({ ...check, weal: telling.weal, woe: telling.woe });
}

/** 1 for one's own character's casting, 2 for another player character's, 3 for the GM's. */
export function portentPrice({ seat }: LotsPlace, payer: Character, by: string): number {
  if (!seat.player) return 3;
  return (seat.actor ? seat.actor === payer.uuid : seat.user === by) ? 1 : 2;
}

/** One result each for a telling, unless the GM declined it. */
export function hasWritten({ now }: LotsPlace, actor: string | null): boolean {
  return now.written.some(
    (one) => one.attempt === now.telling?.attempt && one.actor === actor && one.verdict?.accepted !== false,
  );
}

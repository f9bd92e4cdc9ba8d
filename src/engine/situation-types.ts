/** What both a card and a link can say of a roll's situation. */
import type { Range } from "../rules/checks.ts";

export type Concealment = "nothing" | "difficulty" | "reason" | "everything";

/** Never 0. */
export const MODIFIER: Range = { min: -6, max: 6 };

export interface Circumstance {
  /** May be blank. */
  name: string;
  value: number;
}

export const CONDITION_RANGES = {
  rank: { min: 0, max: 99 },
  modifier: { min: -5, max: 5 },
} satisfies Record<string, Range>;

/** The condition that lands on whoever fails. */
export interface Stakes {
  name: string;
  features: { name: string; rank: number }[];
  modifier: number;
}

/** What a viewer may know of a seat. */
export interface Knowledge {
  /** Who sits there. */
  name: boolean;
  /** The attribute, the opponent and what kind of Check it is. */
  reason: boolean;
  rating: boolean;
  /** The number to beat, and all that is worked out from it but the outcome. */
  difficulty: boolean;
  dice: boolean;
  outcome: boolean;
}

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

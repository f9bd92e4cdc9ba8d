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

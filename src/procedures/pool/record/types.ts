import type { RecordTypes, Scales, SeatContext } from "../../../engine/record/rules.ts";
import type { Dice } from "../../../engine/record/schemas.ts";
import type { Feature } from "../../../engine/text/features.ts";
import { SeatBuilder } from "../../../engine/view/seat-builder.ts";
import { RESULT, TIER } from "../../../rules/checks.ts";
import { pool } from "../../../rules/index.ts";
import type { Spending } from "./spending.ts";

export const POOL_SCALES: Scales = { rating: TIER, difficulty: RESULT };

/** What a Test is for. Not one of Foundry's Active Effects. */
export interface PoolEffect {
  name: string;
  /** Blank for none. */
  img: string;
  features: Feature[];
  bonuses: string[];
  /** It is for its user, as a ward is. */
  self: boolean;
}

/** A seat's standing dice, and the Effects that it could be rolling for. */
export interface Hand {
  focus: number;
  burden: number;
  effects: PoolEffect[];
}

/** What a spending was made for. When a ruling changes this, the seat spends again. */
export interface SpendingBasis {
  outcome: string | null;
  /** The GM's corrections to the Effects on the table. */
  effects: string;
}

export interface PoolState {
  roll: { key: string; focus: number[]; burden: number[]; effect: PoolEffect | null } | null;
  pick: pool.DicePick | null;
  /** Every spending, whether or not it still counts. */
  spendings: { basis: SpendingBasis; plan: Spending }[];
  /** What the GM made of the dice that were given to the scene. */
  sceneSpendings: { basis: SpendingBasis; bad: string; good: string }[];
}

export interface Pool extends RecordTypes {
  details: { sides: number; contest: boolean; hands: Hand[] };
  state: PoolState;
  moves: {
    roll: { dice: Dice; effect: PoolEffect | null };
    pick: pool.DicePick;
    spend: Spending;
    scene: { bad: string; good: string };
  };
  /** The dice are total counts, and the standing dice by default. */
  choices: { focus?: number; burden?: number; effect?: PoolEffect | null };
}

export type PoolContext = SeatContext<Pool>;
export type PoolBuilder = SeatBuilder<Pool>;

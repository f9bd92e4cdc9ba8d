import type { RolledEffect } from "../../../engine/record/effect.ts";
import type { Modifier } from "../../../engine/record/modifier.ts";
import type { RecordTypes, Scales, SeatContext } from "../../../engine/record/rules.ts";
import type { Dice } from "../../../engine/record/schemas.ts";
import type { Sight } from "../../../engine/record/sight.ts";
import type { RollerChoices } from "../../../engine/record/situation.ts";
import type { SeatBuilder } from "../../../engine/view/seat-builder.ts";
import type { Phrase } from "../../../engine/text/phrase.ts";
import { RESULT, TIER } from "../../../rules/checks.ts";
import { pool } from "../../../rules/index.ts";
import type { DiceCount, Spendable, Spending } from "./spending.ts";

export const POOL_SCALES: Scales = { rating: TIER, difficulty: RESULT };

export const DIE_KINDS = ["focus", "burden"] as const;

/** How many dice of each kind. */
export interface HandSize {
  focus: number;
  burden: number;
}

/** A seat's standing dice, and the Effects that it could be rolling for. */
export interface Hand extends HandSize {
  effects: RolledEffect[];
  /** The first Effect suits the attribute, so a contest is for that unless the roller says otherwise. */
  suited: boolean;
  /** The standing dice of the other attributes that a request offers. */
  instead?: (HandSize & { attribute: string })[];
}

/** What a spending was made for. When a ruling changes this, the seat spends again. */
export interface OutcomeSnapshot {
  outcome: string | null;
  /** The GM's corrections to the Effects on the table. */
  effects: string;
  /** The Profit and Waste on the table. */
  dice: unknown[];
}

interface PoolRoll extends Omit<Pool["moves"]["roll"], "dice"> {
  key: string;
  base: HandSize;
  focus: number[];
  burden: number[];
  /** Dice that a correction has taken out. */
  aside: { focus: number[]; burden: number[] };
}

export interface PoolState {
  roll: PoolRoll | null;
  pick: pool.DicePick | null;
  /** The pick was taken with its suggested spending. */
  suggested: boolean;
  /** Every spending by hand, whether or not it still counts. */
  spendings: { madeFor: OutcomeSnapshot; plan: Spending }[];
  /** What the GM made of the dice that were given to the scene. */
  sceneSpendings: { madeFor: OutcomeSnapshot; bad: string; good: string }[];
}

interface PoolFacts {
  sides: number;
  /** The dice that one click would roll; null once there are `faces`. */
  hand: HandSize | null;
  faces: { focus: number[]; burden: number[] } | null;
  pick: pool.DicePick | null;
  hasPicked: boolean;
  isDecided: boolean;
  /** It has dice that someone is yet to spend. */
  isSpending: boolean;
  result: number | null;
  /** The Result of a rival who picks first. */
  facing: number | null;
  /** As it stands on the sheet. */
  effect: RolledEffect | null;
  /** As it stands once the spending is done. */
  delivered: (Pick<RolledEffect, "self" | "features"> & { name: string | Phrase }) | null;
  events: { kind: "bonus" | "complication"; name: string }[];
  spendable: Spendable;
  /** It takes the suggested spending unasked: this one, if it has any dice for it. */
  spendsItself: { plan: Spending | null } | null;
  exchange: { cancelled: number; given: DiceCount; received: DiceCount; isForScene: boolean };
  forScene: DiceCount & { isAwaited: boolean };
  scene: { bad: string; good: string } | null;
  /** The move that a correction has left owing. */
  refit: { kind: "refit"; data: HandSize; diceCounts?: number[] } | null;
  waitsForGM: boolean;
}

export interface Pool extends RecordTypes {
  /** `npcsSpend` is false on a card from before format 3, where the GM spends for them. */
  details: { sides: number; contest: boolean; hands: Hand[]; npcsSpend: boolean };
  state: PoolState;
  facts: PoolFacts;
  moves: {
    /** `base` is the number of dice before any modifier. Null takes it to be all that were rolled. */
    roll: { dice: Dice; effect: RolledEffect | null; modifiers: Modifier[]; base: HandSize | null; answer: string };
    /** Brings the dice to these counts, after the GM has changed the modifiers. */
    refit: HandSize & { dice: Dice };
    pick: pool.DicePick & { suggested?: boolean };
    spend: Spending;
    scene: { bad: string; good: string };
  };
  /** The dice are counted before any modifier, and are the standing dice by default. */
  choices: RollerChoices & { focus?: number; burden?: number; effect?: RolledEffect | null };
}

export type PoolContext = SeatContext<Pool>;
export type PoolSight = Sight<Pool>;
export type PoolBuilder = SeatBuilder<Pool>;

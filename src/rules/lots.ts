/** The Check, Cast Lots and Assess. */
import * as check from "./checks.ts";
import { chance, pairs } from "./two-dice.ts";

export type Lot = "crit" | "weal" | "waste" | "woe" | "fumble";
export type Outcome = "success" | "failure" | "stalled";
export type Commitment = "observe" | "inspect" | "prod";
export type Answer = "exact" | "near" | "far";

export interface Check {
  attribute: number;
  difficulty: number;
  attack?: boolean;
}

/** The two dice, and the Check behind them if there is one. */
export interface Casting {
  weal: number;
  woe: number;
  attribute?: number | null;
  difficulty?: number | null;
  attack?: boolean;
}

export interface Resolution {
  lot: Lot | null;
  /** Null with no Difficulty. */
  outcome: Outcome | null;
  /** "fours" if the Rule of Fours stopped a CRIT or a FUMBLE; "attack" if it would have, but for an attack. */
  decidedBy: "fours" | "attack" | null;
  tryAgain: boolean;
}

export interface Assessing {
  proficiency: number;
  /** The target's. */
  tier: number;
  commitment: Commitment;
  adjustment?: number;
}

export interface Assessment {
  answer: Answer;
  /** For a target that is not alive. */
  minutes: number;
  /** The Tier that the character assesses with. */
  effective: number;
}

/** What each commitment adds to the Effective Tier. */
export const COMMITMENTS: Readonly<Record<Commitment, number>> = { observe: -1, inspect: 0, prod: 1 };

const FACE: check.Range = { min: 1, max: 4 };
/** The gap in Tiers that luck cannot bridge. */
const FOURS = 4;

function readLot(weal: number, woe: number): Lot | null {
  if (weal === 4 && woe === 1) return "waste";
  if (weal === 4) return woe === 4 ? "crit" : "weal";
  if (woe === 1) return weal === 1 ? "fumble" : "woe";
  return null;
}

/** `lead` is the attribute less the Difficulty. */
function decide(lot: Lot | null, lead: number, attack: boolean): [Outcome, Resolution["decidedBy"]] {
  if (lot === "waste") return ["stalled", null];
  if (lot === "fumble") return lead >= FOURS ? ["success", "fours"] : ["failure", null];
  if (lot !== "crit") return [lead >= 0 ? "success" : "failure", null];
  if (lead > -FOURS) return ["success", null];
  return attack ? ["success", "attack"] : ["failure", "fours"];
}

function checkLead(attribute: unknown, difficulty: unknown): number {
  return (
    check.wholeNumber("attribute", attribute, check.TIER) - check.wholeNumber("difficulty", difficulty, check.TIER)
  );
}

/** Reads the Lot from the dice and, given a Difficulty, settles the Check. */
export function resolve(casting: Casting): Resolution {
  const { weal, woe, attribute, difficulty } = check.named(casting);
  const lot = readLot(check.wholeNumber("weal", weal, FACE), check.wholeNumber("woe", woe, FACE));
  const attack = check.boolean("attack", casting.attack);
  if (!check.isGiven(difficulty)) {
    if (check.isGiven(attribute)) check.wholeNumber("attribute", attribute, check.TIER);
    return { lot, outcome: null, decidedBy: null, tryAgain: false };
  }
  const lead = checkLead(attribute, difficulty);
  const [outcome, decidedBy] = decide(lot, lead, attack);
  // WOE, WASTE and FUMBLE are the Lots with a 1 on the WOE die.
  return { lot, outcome, decidedBy, tryAgain: lead >= 0 && woe === 1 };
}

/** The exact chance of each outcome. */
export function odds(test: Check): Record<Outcome, number> {
  const { attribute, difficulty } = check.named(test);
  const lead = checkLead(attribute, difficulty);
  const attack = check.boolean("attack", test.attack);
  const outcomes = pairs(FACE.max).map(([weal, woe]) => decide(readLot(weal, woe), lead, attack)[0]);
  const of = (wanted: Outcome): number => chance(outcomes, (outcome) => outcome === wanted);
  return { success: of("success"), failure: of("failure"), stalled: of("stalled") };
}

/** What a character learns of a target's Tier, and how long it takes. */
export function assess(assessing: Assessing): Assessment {
  const proficiency = check.wholeNumber("proficiency", check.named(assessing).proficiency, check.TIER);
  const tier = check.wholeNumber("tier", assessing.tier, check.TIER);
  const commitment = check.oneOf("commitment", assessing.commitment, Object.keys(COMMITMENTS) as Commitment[]);
  const adjustment = check.wholeNumber("adjustment", assessing.adjustment ?? 0, check.TIER);
  const effective = proficiency + COMMITMENTS[commitment] + adjustment;
  const vague = tier - effective < FOURS ? "near" : "far";
  return { answer: effective >= tier ? "exact" : vague, minutes: Math.max(1, 4 + 2 * tier - proficiency), effective };
}

/** The FOCUS/BURDEN Test. */
import * as check from "./checks.ts";
import { bestSpread, cleanSpread, contest, type Spread } from "./spread.ts";

export type Outcome = "win" | "match" | "fail";

/** Indexes into the FOCUS and the BURDEN dice. */
export interface DicePick {
  focus: number;
  burden: number;
}

export interface Resolution {
  result: number;
  profit: number;
  waste: number;
  /** Null with no opposition. */
  outcome: Outcome | null;
}

export interface Option extends Resolution {
  pick: DicePick;
}

/** A Test whose dice are on the table. */
export interface Rolled {
  rank: number;
  focus: readonly number[];
  burden: readonly number[];
  /** The opposition's Result, if the roller knows it. */
  opposition?: number | null;
}

/** A Test yet to be rolled: `focus` and `burden` count the dice. */
export interface Pool {
  rank: number;
  focus: number;
  burden: number;
}

export interface Odds extends Record<Outcome, number> {
  /** The chance that some pick wins with no Waste. */
  cleanWin: number;
}

/** Of one kind. */
export const MAX_DICE = 6;
/** The die of each Reality Level. */
export const SIDES = [4, 6, 8, 10, 12] as const;

const COUNT: check.Range = { min: 1, max: MAX_DICE };
const STANDING: Record<Outcome, number> = { fail: 0, match: 1, win: 2 };

function checkRolled(test: Rolled): Required<Rolled> {
  const { rank, focus, burden, opposition } = check.named(test);
  const sides = Math.max(...SIDES);
  return {
    rank: check.wholeNumber("rank", rank, check.TIER),
    focus: check.dice("focus", focus, sides, COUNT),
    burden: check.dice("burden", burden, sides, COUNT),
    opposition: check.isGiven(opposition) ? check.wholeNumber("opposition", opposition, check.RESULT) : null,
  };
}

function checkPool({ rank, focus, burden }: Pool, prefix = ""): Pool {
  return {
    rank: check.wholeNumber(`${prefix}rank`, rank, check.TIER),
    focus: check.wholeNumber(`${prefix}focus`, focus, COUNT),
    burden: check.wholeNumber(`${prefix}burden`, burden, COUNT),
  };
}

export function compare(result: number, opposition: number): Outcome {
  const margin =
    check.wholeNumber("result", result, check.RESULT) - check.wholeNumber("opposition", opposition, check.RESULT);
  if (margin === 0) return "match";
  return margin > 0 ? "win" : "fail";
}

function resolvePick({ rank, focus, burden, opposition }: Required<Rolled>, pick: DicePick): Resolution {
  const white = focus[pick.focus]!;
  const black = burden[pick.burden]!;
  const result = rank + white - black;
  return {
    result,
    profit: focus.filter((face) => face > white).length,
    waste: burden.filter((face) => face > black).length,
    outcome: opposition === null ? null : compare(result, opposition),
  };
}

/** What one FOCUS die and one BURDEN die come to. */
export function resolve(test: Rolled & { pick: DicePick }): Resolution {
  const rolled = checkRolled(test);
  const pick = check.object("pick", test.pick);
  return resolvePick(rolled, {
    focus: check.wholeNumber("pick.focus", pick.focus, { min: 0, max: rolled.focus.length - 1 }),
    burden: check.wholeNumber("pick.burden", pick.burden, { min: 0, max: rolled.burden.length - 1 }),
  });
}

/** With no opposition, the Result stands in for the outcome. */
function standing({ outcome, result }: Resolution): number {
  return outcome ? STANDING[outcome] : result;
}

function isAsGood(a: Resolution, b: Resolution): boolean {
  return standing(a) >= standing(b) && a.profit >= b.profit && a.waste <= b.waste;
}

/** Profit and Waste fix both faces, and so the Result: no further tie is possible. */
function byPreference(a: Resolution, b: Resolution): number {
  return standing(b) - standing(a) || b.profit - b.waste - (a.profit - a.waste) || a.waste - b.waste;
}

/** The index at which each face first shows. */
function distinct(dice: readonly number[]): number[] {
  return [...new Set(dice)].map((face) => dice.indexOf(face));
}

/** The picks that no other beats on outcome, Profit and Waste at once, with the suggested one first. */
export function options(test: Rolled): Option[] {
  const rolled = checkRolled(test);
  const all = distinct(rolled.focus)
    .flatMap((focus) => distinct(rolled.burden).map((burden) => ({ focus, burden })))
    .map((pick) => ({ ...resolvePick(rolled, pick), pick }));
  return all.filter((option) => !all.some((other) => other !== option && isAsGood(other, option))).sort(byPreference);
}

/** The best outcome, then the most Profit less Waste, then the least Waste. With no opposition, the highest Result. */
export function suggest(test: Rolled): DicePick {
  const { focus, burden, opposition } = checkRolled(test);
  if (typeof opposition === "number") return options(test)[0]!.pick;
  return { focus: focus.indexOf(Math.max(...focus)), burden: burden.indexOf(Math.min(...burden)) };
}

function opposing(opposition: number | Pool, sides: number): Spread {
  if (typeof opposition === "object" && opposition) return bestSpread(checkPool(opposition, "opposition."), sides);
  return { lowest: check.wholeNumber("opposition", opposition, check.RESULT), ways: [1] };
}

/** Exact chances when the roller, and an opponent who rolls, take their highest Result. */
export function odds(test: Pool & { sides: number; opposition: number | Pool }): Odds {
  const own = checkPool(check.named(test));
  const sides = check.oneOf("sides", test.sides, SIDES);
  const theirs = opposing(test.opposition, sides);
  return { ...contest(bestSpread(own, sides), theirs), cleanWin: contest(cleanSpread(own, sides), theirs).win };
}

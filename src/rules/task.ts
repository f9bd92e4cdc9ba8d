/** The 2d10 Task. */
import * as check from "./checks.ts";
import { chance, pairs } from "./two-dice.ts";

export type Outcome = "success" | "failure";
export type Extraordinary = "luck" | "skill";

export interface Modifiers {
  /** From −6 to 6, never 0. */
  circumstances?: readonly number[];
  /** From −3 to 3, never 0. One below 0 is an Adversity. */
  advantages?: readonly number[];
  /** Holds the modifier to ±6. */
  capped?: boolean;
}

export interface Modifier {
  modifier: number;
  /** The cap changed the modifier. */
  held: boolean;
  /** For each entry of the two lists, whether it is part of the modifier. */
  counted: { circumstances: boolean[]; advantages: boolean[] };
}

export interface Task extends Modifiers {
  ability: number;
  /** Left out for an Outcome Test. */
  level?: number | null;
}

export interface Resolution {
  modifier: number;
  total: number;
  /** The Effect Level less the Ability Level. */
  shift: number;
  effectLevel: number;
  /** Null with no Task Level. */
  outcome: Outcome | null;
  extraordinary: Extraordinary | null;
}

/** Enough time, usable tools, and no undue stress. */
export type Conditions = Record<"time" | "tools" | "calm", boolean>;

export type Odds = Record<"success" | "extraordinarySuccess" | "extraordinaryFailure", number>;

export const MAX_CIRCUMSTANCE = 6;
export const MAX_ADVANTAGE = 3;

const SIDES = 10;
const AVERAGE_TOTAL = 11;
const EXTRAORDINARY_GAP = 5;

function checkModifiers(name: string, values: unknown, max: number): number[] {
  return check.list(name, values, (entry, value) =>
    value === 0
      ? check.reject(entry, `a whole number from ${-max} to -1 or from 1 to ${max}`, 0)
      : check.wholeNumber(entry, value, { min: -max, max }),
  );
}

function checkLevels(task: Task): { ability: number; level: number | null } {
  const { ability, level } = check.named(task);
  return {
    ability: check.wholeNumber("ability", ability, check.LEVEL),
    level: check.isGiven(level) ? check.wholeNumber("level", level, check.LEVEL) : null,
  };
}

/** Like modifiers do not stack: only the best and the worst count, and the first of equals. */
function strongest(values: number[]): { sum: number; counted: boolean[] } {
  const best = values.reduce((a, b) => Math.max(a, b), 0);
  const worst = values.reduce((a, b) => Math.min(a, b), 0);
  const chosen = [values.indexOf(best), values.indexOf(worst)];
  return { sum: best + worst, counted: values.map((_, index) => chosen.includes(index)) };
}

/** Combines Circumstances, Advantages and Adversities. */
export function modifier(modifiers: Modifiers = {}): Modifier {
  const { capped, ...lists } = check.named(modifiers);
  const circumstances = strongest(checkModifiers("circumstances", lists.circumstances, MAX_CIRCUMSTANCE));
  const advantages = strongest(checkModifiers("advantages", lists.advantages, MAX_ADVANTAGE));
  const sum = circumstances.sum + advantages.sum;
  const held = check.boolean("capped", capped) && Math.abs(sum) > MAX_CIRCUMSTANCE;
  return {
    modifier: held ? Math.sign(sum) * MAX_CIRCUMSTANCE : sum,
    held,
    counted: { circumstances: circumstances.counted, advantages: advantages.counted },
  };
}

/** The larger share of the gap, measured in its direction, is its cause. A tie goes to skill. */
function cause(skill: number, luck: number): Extraordinary | null {
  const gap = skill + luck;
  if (Math.abs(gap) < EXTRAORDINARY_GAP) return null;
  return (luck - skill) * gap > 0 ? "luck" : "skill";
}

function resolveDice(ability: number, level: number | null, dice: number[], bonus: number): Resolution {
  const total = dice.reduce((sum, face) => sum + face, bonus);
  // Adding 0 turns the -0 of a total of 10 into 0.
  const shift = Math.trunc((total - AVERAGE_TOTAL) / 2) + 0;
  const rolled = { modifier: bonus, total, shift, effectLevel: ability + shift };
  if (level === null) return { ...rolled, outcome: null, extraordinary: null };
  const outcome = rolled.effectLevel >= level ? "success" : "failure";
  return { ...rolled, outcome, extraordinary: cause(ability - level, shift) };
}

/** The Effect Level of two d10 and, given a Task Level, the outcome. */
export function resolve(task: Task & { dice: readonly number[] }): Resolution {
  const { ability, level } = checkLevels(task);
  const dice = check.dice("dice", task.dice, SIDES, { min: 2, max: 2 });
  return resolveDice(ability, level, dice, modifier(task).modifier);
}

/** Exact chances for a Standard Test. `success` includes `extraordinarySuccess`. */
export function odds(task: Task & { level: number }): Odds {
  const { ability } = checkLevels(task);
  const level = check.wholeNumber("level", task.level, check.LEVEL);
  const bonus = modifier(task).modifier;
  const all = pairs(SIDES).map((dice) => resolveDice(ability, level, dice, bonus));
  const extraordinary = (wanted: Outcome): number =>
    chance(all, (rolled) => rolled.outcome === wanted && rolled.extraordinary !== null);
  return {
    success: chance(all, ({ outcome }) => outcome === "success"),
    extraordinarySuccess: extraordinary("success"),
    extraordinaryFailure: extraordinary("failure"),
  };
}

/** Whether the Task succeeds without a Test. */
export function automatic(task: Pick<Task, "ability" | "level"> & Conditions): boolean {
  const { ability, level } = checkLevels(task);
  const conditions = (["time", "tools", "calm"] as const).map((name) => check.boolean(name, task[name]));
  return ability >= (level ?? ability) && conditions.every(Boolean);
}

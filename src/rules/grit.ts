/** The Test of Grit. */
import * as check from "./checks.ts";

export const CHALLENGES = ["starting", "abiding", "ending"] as const;

/** The boxes of the muster, in order, and the Grit that each is worth. */
export const BOXES = {
  soul: 3,
  healthy: 1,
  rested: 1,
  fed: 1,
  motivated: 1,
  loveOrSpite: 1,
  failedBefore: 1,
  succeededBefore: 1,
  background: 1,
} as const satisfies Record<string, number>;

/** Of situational advantages, and of disadvantages. */
export const MAX_SITUATIONAL = 99;

export type Box = keyof typeof BOXES;
export type Challenge = (typeof CHALLENGES)[number];
export type Outcome = "success" | "failure";

export interface Muster extends Partial<Record<Box, boolean>> {
  advantages?: number;
  disadvantages?: number;
}

export interface Risk {
  faces: readonly number[];
  /** How many dice had been rolled when it was taken. */
  after: number;
}

export interface Trial {
  mustered: number;
  risks?: readonly Risk[];
  /** The Adversity Dice rolled so far. */
  dice: readonly number[];
}

export interface Resolution {
  grit: number;
  pressure: number;
  /** Null while unfinished. */
  outcome: Outcome | null;
  failedAt: Challenge | null;
  /** Indexes into the Risks, ascending. */
  cameToPass: number[];
}

export interface Odds {
  success: number;
  /** For each Risk, the chance that it has come to pass by the end. */
  risks: number[];
}

const SIDES = 6;
const MUSTERED: check.Range = { min: -999, max: 999 };

/** The Grit that a character starts with, before any Risk. */
export function muster(boxes: Muster = {}): number {
  check.named(boxes);
  const count = (name: "advantages" | "disadvantages"): number =>
    check.wholeNumber(name, boxes[name] ?? 0, { min: 0, max: MAX_SITUATIONAL });
  const grit = (Object.keys(BOXES) as Box[])
    .filter((box) => check.boolean(box, boxes[box]))
    .reduce((sum, box) => sum + BOXES[box], count("advantages") - count("disadvantages"));
  return boxes.soul ? Math.max(grit, BOXES.soul) : grit;
}

function checkRisks(risks: unknown, rolled: number): Risk[] {
  const taken = new Set<number>();
  const checkRisk = (name: string, value: unknown): Risk => {
    const risk = check.object(name, value);
    const faces = check.dice(`${name}.faces`, risk.faces, SIDES, { min: 1, max: SIDES });
    for (const face of faces) {
      if (taken.has(face)) check.reject(`${name}.faces`, "faces that hold no Risk yet", face);
      taken.add(face);
    }
    const max = Math.min(rolled, CHALLENGES.length - 1);
    return { faces, after: check.wholeNumber(`${name}.after`, risk.after, { min: 0, max }) };
  };
  return check.list("risks", risks, checkRisk, { min: 0, max: SIDES });
}

function checkTrial(trial: Trial): Required<Trial> {
  const mustered = check.wholeNumber("mustered", check.named(trial).mustered, MUSTERED);
  const dice = check.dice("dice", trial.dice, SIDES, { min: 0, max: CHALLENGES.length });
  return { mustered, dice, risks: checkRisks(trial.risks, dice.length) };
}

function play({ mustered, risks, dice }: Required<Trial>): Resolution {
  const gritBefore = (die: number): number =>
    risks.reduce((grit, { faces, after }) => (after <= die ? grit + faces.length : grit), mustered);
  const cameToPass = risks.flatMap(({ faces, after }, index) =>
    dice.slice(after).some((face) => faces.includes(face)) ? [index] : [],
  );
  let pressure = 0;
  for (const [die, face] of dice.entries()) {
    pressure += face;
    const grit = gritBefore(die);
    if (pressure <= grit) continue;
    const failedAt = CHALLENGES[die]!;
    if (dice.length > die + 1) check.reject("dice", `a list of ${die + 1}, as the ${failedAt} Challenge failed`, dice);
    return { grit, pressure, outcome: "failure", failedAt, cameToPass };
  }
  const outcome = dice.length === CHALLENGES.length ? "success" : null;
  return { grit: gritBefore(dice.length), pressure, outcome, failedAt: null, cameToPass };
}

/** Where a Test stands after its dice so far. A Risk taken after a failed Challenge adds nothing. */
export function resolve(trial: Trial): Resolution {
  return play(checkTrial(trial));
}

/**
 * Counts the rolls of some more dice that add at most `room` to the Pressure.
 * Given a Risk's faces, it counts those that meet one of them before the Test is over.
 */
function countRolls(dice: number, room: number, faces?: readonly number[]): number {
  if (dice === 0) return faces ? 0 : 1;
  let ways = 0;
  for (let face = 1; face <= SIDES; face++) {
    if (faces?.includes(face)) ways += SIDES ** (dice - 1);
    else if (face <= room) ways += countRolls(dice - 1, room - face, faces);
  }
  return ways;
}

/** Exact chances from this point on, if no more Risks are taken. */
export function odds(trial: Trial): Odds {
  const checked = checkTrial(trial);
  const { grit, pressure, outcome, cameToPass } = play(checked);
  const left = outcome ? 0 : CHALLENGES.length - checked.dice.length;
  const chance = (faces?: readonly number[]): number => countRolls(left, grit - pressure, faces) / SIDES ** left;
  return {
    success: outcome === "failure" ? 0 : chance(),
    risks: checked.risks.map(({ faces }, index) => (cameToPass.includes(index) ? 1 : chance(faces))),
  };
}

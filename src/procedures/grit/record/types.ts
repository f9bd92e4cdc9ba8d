import type { RecordTypes, SeatContext } from "../../../engine/record/rules.ts";
import type { Dice } from "../../../engine/record/schemas.ts";
import type { Sight } from "../../../engine/record/sight.ts";
import type { SeatBuilder } from "../../../engine/view/seat-builder.ts";
import { grit } from "../../../rules/index.ts";

export const FACES = [1, 2, 3, 4, 5, 6];

export const BOXES = Object.keys(grit.BOXES) as (keyof typeof grit.BOXES)[];

export interface Muster {
  ticked: typeof BOXES;
  /** Situational advantages (+1) and disadvantages (−1). */
  lines: { name: string; value: number }[];
}

/** What the character's sheet says of some of the boxes, such as who their True Love is. */
export type BoxWords = Partial<Record<(typeof BOXES)[number], string>>;

export interface NamedRisk extends grit.Risk {
  name: string;
}

interface TrialState {
  muster: Muster;
  risks: NamedRisk[];
  dice: number[];
  /** The key of the last die's move. */
  rollKey: string;
  /** What happened at each Challenge. */
  notes: string[];
}

/** A trial so far. */
export interface Course extends Omit<TrialState, "rollKey"> {
  kind: string;
  /** The GM's situation, as lines of the muster. */
  given: Muster["lines"];
  /** The Grit that the GM has added or taken away. */
  correction: number;
}

/** One character's Test of Grit. "Trial" is its name in stored data, and here, where a test is something else. */
export interface Trial extends RecordTypes {
  details: { kind: string; muster: Muster; words: BoxWords };
  state: TrialState;
  moves: {
    muster: Muster;
    /** A Risk or a die can bring the muster along, until the first die has fixed it. */
    risk: { name: string; faces: number[]; muster: Muster | null };
    withdraw: { risk: number };
    strike: { risk: number };
    face: { dice: Dice; muster: Muster | null };
    note: { challenge: number; words: string };
  };
  facts: { course: Course; words: BoxWords };
}

export type TrialContext = SeatContext<Trial>;
export type TrialSight = Sight<Trial>;
export type TrialBuilder = SeatBuilder<Trial>;

import type { grit, lots } from "../rules/index.ts";

export const ATTRIBUTE_PROCEDURES = ["pool", "lots", "task"] as const;
export const PROCEDURES = [...ATTRIBUTE_PROCEDURES, "grit"] as const;
export const CONCEALMENTS = ["nothing", "difficulty", "reason", "everything"] as const;
export const AUDIENCES = ["table", "asked"] as const;
export const VISIBILITIES = ["public", "gm", "blind", "self"] as const;
export const CHECKS = ["other", "attack", "defence"] as const;
export const COMMITMENTS = ["observe", "inspect", "prod"] as const;

export type AttributeProcedure = (typeof ATTRIBUTE_PROCEDURES)[number];
export type ProcedureId = (typeof PROCEDURES)[number];
export type Concealment = (typeof CONCEALMENTS)[number];
export type Audience = (typeof AUDIENCES)[number];
export type Visibility = (typeof VISIBILITIES)[number];
export type Check = (typeof CHECKS)[number];

export interface Effect {
  name: string;
  features: { name: string; rank: number }[];
  bonuses: string[];
}

/** A Circumstance, or an Advantage or Adversity, on a Task. */
export interface Modifier {
  name: string;
  value: number;
  source: "circumstance" | "advantage";
}

export interface Muster {
  ticked: (keyof typeof grit.BOXES)[];
  /** Situational advantages (+1) and disadvantages (−1). */
  lines: { name: string; value: number }[];
}

/** What a record copies from the world when it is made, beyond what every record has. */
export interface Terms {
  pool: {
    sides: number;
    contest: boolean;
    /** One for each seat: its standing dice, and the Effects that it could be rolling for. */
    hands: { focus: number; burden: number; effects: Effect[] }[];
  };
  lots: { check: Check; d12: boolean };
  task: { capped: boolean };
  grit: { kind: string };
  trial: { kind: string; muster: Muster };
  assess: {
    commitment: lots.Commitment;
    /** How long the character is willing to spend. */
    minutes: number;
    living: boolean;
    qualities: string;
    /** The UUID of the gear being assessed. */
    gear: string | null;
  };
}

export type Kind = keyof Terms;

/** What a roller decides before the dice. Whatever is left out takes its default. */
export interface Choices {
  /** Total counts; the attribute's standing dice by default. */
  pool: { focus?: number; burden?: number; effect?: Effect | null };
  lots: { check?: Check };
  /** `automatic` succeeds without dice; `ask` posts the card unrolled, for the GM to offer that. */
  task: { modifiers?: Modifier[]; how?: "test" | "automatic" | "ask" };
  grit: { task: string; kind?: string };
}

import type { RecordTypes, Scales, SeatContext } from "../../../engine/record/rules.ts";
import type { Dice, NoData } from "../../../engine/record/schemas.ts";
import { SeatBuilder } from "../../../engine/view/seat-builder.ts";
import { LEVEL } from "../../../rules/checks.ts";

export const TASK_SCALES: Scales = { rating: LEVEL, difficulty: LEVEL };

/** A Circumstance, or an Advantage or Adversity, on a Task. */
export interface TaskModifier {
  name: string;
  value: number;
  source: "circumstance" | "advantage";
}

/** The ways in which the GM can deny automatic success: undue stress, too little time, no usable tools. */
export const DENIALS = ["stress", "time", "tools"] as const;

export type Denial = (typeof DENIALS)[number];

export interface TaskState {
  /** The modifiers that the roller ticked before asking the GM. */
  proposed: TaskModifier[];
  /** No dice means automatic success. */
  test: { key: string; dice: number[] | null; modifiers: TaskModifier[] } | null;
  /** The GM has offered what a concealed Task Level hides: automatic success before the roll, Extraordinary after. */
  offered: boolean;
  /** The GM has given the telling of an Extraordinary Result to the other side. */
  switched: boolean;
  description: string;
  vetoed: boolean;
}

export interface Task extends RecordTypes {
  details: { capped: boolean; denied: Denial[] };
  state: TaskState;
  moves: {
    roll: { dice: Dice; modifiers: TaskModifier[] };
    propose: { modifiers: TaskModifier[] };
    automatic: NoData;
    offer: NoData;
    switch: NoData;
    describe: { words: string };
    veto: NoData;
  };
  /** `automatic` succeeds without dice; `ask` posts the card unrolled, for the GM to offer that. */
  choices: { modifiers?: TaskModifier[]; how?: "test" | "automatic" | "ask"; denied?: Denial[] };
}

export type TaskContext = SeatContext<Task>;
export type TaskBuilder = SeatBuilder<Task>;

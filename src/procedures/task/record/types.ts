import type { RolledEffect } from "../../../engine/record/effect.ts";
import type { Modifier } from "../../../engine/record/modifier.ts";
import type { RecordTypes, Scales, SeatContext } from "../../../engine/record/rules.ts";
import type { Dice, NoData } from "../../../engine/record/schemas.ts";
import type { Sight } from "../../../engine/record/sight.ts";
import type { RollerChoices } from "../../../engine/record/situation.ts";
import type { SeatBuilder } from "../../../engine/view/seat-builder.ts";
import { LEVEL } from "../../../rules/checks.ts";
import type { task } from "../../../rules/index.ts";

export const TASK_SCALES: Scales = { rating: LEVEL, difficulty: LEVEL };

/** The ways in which the GM can deny automatic success: undue stress, too little time, no usable tools. */
export const DENIALS = ["stress", "time", "tools"] as const;

export type Denial = (typeof DENIALS)[number];

export interface TaskState {
  /** The modifiers that the roller ticked before asking the GM. */
  proposed: Modifier[] | null;
  /** The attribute that the roller chose; blank for the seat's own. */
  answer: string;
  /** No dice means automatic success. */
  test: { key: string; dice: number[] | null; modifiers: Modifier[] } | null;
  /** The GM has offered what a concealed Task Level hides: automatic success before the roll, Extraordinary after. */
  offered: boolean;
  /** The GM has given the telling of an Extraordinary Result to the other side. */
  switched: boolean;
  description: string;
  vetoed: boolean;
}

export interface Extraordinary {
  cause: "luck" | "skill";
  describer: "gm" | "player";
}

interface TaskFacts {
  denied: Denial[];
  isAttack: boolean;
  /** The GM has offered automatic success. */
  isOffered: boolean;
  effectLevel: number | null;
  /** No dice means automatic success. */
  test: { dice: number[] | null } | null;
  working: {
    /** Null if any of them is concealed. */
    lists: Required<task.Modifiers> | null;
    /** The one number that the GM has put in place of the modifiers. */
    correction: number | null;
    /** A correction has put an automatic success out of reach. */
    needsTest: boolean;
  };
  extraordinary: (Extraordinary & { description: string }) | null;
}

export interface Task extends RecordTypes {
  /** `effect` is what a success delivers. It is left out on a card from before format 3. */
  details: { capped: boolean; denied: Denial[]; effect?: RolledEffect | null };
  state: TaskState;
  facts: TaskFacts;
  moves: {
    roll: { dice: Dice; modifiers: Modifier[]; answer: string };
    propose: { modifiers: Modifier[] };
    automatic: { answer?: string };
    offer: NoData;
    switch: NoData;
    describe: { words: string };
    veto: NoData;
  };
  /** `automatic` succeeds without dice; `ask` posts the card unrolled, for the GM to offer that. */
  choices: RollerChoices & {
    how?: "test" | "automatic" | "ask";
    denied?: Denial[];
    effect?: RolledEffect | null;
    attack?: boolean;
  };
}

export type TaskContext = SeatContext<Task>;
export type TaskSight = Sight<Task>;
export type TaskBuilder = SeatBuilder<Task>;

import type { RecordTypes } from "../../../engine/record/rules.ts";
import type { Range } from "../../../rules/checks.ts";
import { lots } from "../../../rules/index.ts";

export const COMMITMENTS = ["observe", "inspect", "prod"] as const;
export const ASSESS_MINUTES: Range = { min: 0, max: 100_000 };

/** What the GM sent. Only an exact answer lets a player see the Tier, the qualities or the minutes. */
export interface Assessment {
  answer: lots.Answer;
  tier: number;
  /** 0 where the GM sets the time instead. */
  minutes: number;
  time: string;
  /** The special qualities with an exact answer; otherwise the gap, in the GM's words. */
  words: string;
}

export interface Assess extends RecordTypes {
  details: {
    commitment: lots.Commitment;
    /** How long the character is willing to spend. */
    minutes: number;
    living: boolean;
    qualities: string;
    /** The UUID of the gear being assessed. */
    gear: string | null;
    /** Its owner did not know that gear when they asked. */
    unassessed: boolean;
  };
  state: { assessment: Assessment | null };
  moves: { assess: Assessment };
}

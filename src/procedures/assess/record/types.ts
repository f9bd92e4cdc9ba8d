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

export interface KnownAssessment extends Pick<Assessment, "answer" | "time" | "words"> {
  exact: Pick<Assessment, "tier" | "minutes"> | null;
}

/** How a character goes about it. */
export interface Approach {
  commitment: lots.Commitment;
  /** How long they are willing to spend. */
  minutes: number;
}

export interface Assess extends RecordTypes {
  details: Approach & {
    living: boolean;
    qualities: string;
    /** The UUID of the gear being assessed. */
    gear: string | null;
    /** Its owner did not know that gear when they asked. */
    unassessed: boolean;
  };
  /** When the GM has asked, each player states an approach, and the one in the details is only a suggestion. */
  state: { approach: Approach | null; assessment: Assessment | null };
  moves: { approach: Approach; assess: Assessment };
  facts: {
    /** The one that was stated, or until then the one that is suggested. */
    approach: Approach & { isStated: boolean };
    /** What is being assessed. */
    subject: Assess["details"];
    assessment: KnownAssessment | null;
    /** The Tier that the answer was worked out from. */
    tier: number | null;
  };
}

export const USUAL_APPROACH: Approach = { commitment: "inspect", minutes: 10 };

import type { RolledEffect } from "../../../engine/record/effect.ts";
import type { Modifier } from "../../../engine/record/modifier.ts";
import type { RecordTypes, Scales, SeatContext } from "../../../engine/record/rules.ts";
import type { Dice, NoData } from "../../../engine/record/schemas.ts";
import type { Character } from "../../../engine/record/setup.ts";
import type { Sight } from "../../../engine/record/sight.ts";
import type { RollerChoices } from "../../../engine/record/situation.ts";
import type { Phrase } from "../../../engine/text/phrase.ts";
import type { SeatBuilder } from "../../../engine/view/seat-builder.ts";
import { TIER } from "../../../rules/checks.ts";
import { lots } from "../../../rules/index.ts";
import type { Assessment, KnownAssessment } from "../../assess/record/types.ts";

export const LOTS_SCALES: Scales = { rating: TIER, difficulty: TIER };

export const CHECK_KINDS = ["other", "attack", "defence"] as const;

export type CheckKind = (typeof CHECK_KINDS)[number];

export interface Telling {
  key: string;
  /** Counts the Checks on this seat: Try again starts a new one, a Re-tell does not. */
  attempt: number;
  weal: number;
  woe: number;
  /** From Try again; added to the attribute. */
  modifier: number;
}

/** What a player wrote for a Lot. */
export interface WrittenResult {
  /** Unique on its seat. */
  number: number;
  /** The key of the move that wrote it. */
  key: string;
  attempt: number;
  /** The Lot that it was written for. */
  lot: lots.Lot | null;
  /** Who would be awarded; null when the casting is nobody's. */
  actor: string | null;
  name: string;
  words: string;
  /** Another character, sharing in a FUMBLE. */
  shared: boolean;
  verdict: { accepted: boolean; award: number; told?: boolean } | null;
}

export interface LotsState {
  /** What the roller chose, once they have cast. It holds for every Check on the seat. */
  chosen: { modifiers: Modifier[]; answer: string } | null;
  telling: Telling | null;
  /** The dice that the last Re-tell replaced. */
  replaced: Telling | null;
  /** The last telling of each Check that was tried again. */
  earlier: Telling[];
  blotted: boolean;
  written: WrittenResult[];
  writings: number;
  /** The GM has offered Try again. */
  offered: boolean;
  assessment: Assessment | null;
}

export interface Casting extends Omit<Telling, "key"> {
  lot: lots.Lot | null;
}

export type KnownResult = Omit<WrittenResult, "key">;

export interface Payer extends Character {
  /** In Portents. */
  cost: number;
}

interface LotsFacts {
  sides: number;
  check: CheckKind;
  /** With every modifier. */
  tier: number;
  opposing: Modifier[];
  opposingConditions: Phrase[];
  casting: Casting | null;
  replaced: Casting | null;
  /** The last casting of each Check that was tried again. */
  earlier: (Casting | null)[];
  isBlotted: boolean;
  /** With no Difficulty, the Lot is all the outcome that there is. */
  bareLot: lots.Lot | "none" | null;
  decidedBy: lots.Resolution["decidedBy"] | null;
  written: KnownResult[];
  /** One for each attempt, this one last. */
  assessments: (KnownAssessment | null)[];
  payers: Payer[];
  sharers: Character[];
  /** The GM's, on a hidden card of their own; null on any other. */
  note: string | null;
}

export interface Lots extends RecordTypes {
  details: {
    check: CheckKind;
    d12: boolean;
    /** The opponent's modifiers, which the Difficulty already includes. */
    opposing: Modifier[];
    /** The roller's; or the opponent's, on a card that asks for a defence. */
    effect: RolledEffect | null;
    /** The world's word for Harm. Blank on a card from before format 3, whose hits do not land by themselves. */
    harm: string;
  };
  state: LotsState;
  facts: LotsFacts;
  moves: {
    roll: { dice: Dice; modifiers: Modifier[]; answer: string };
    retell: { payer: Character; dice: Dice };
    blot: { payer: Character };
    write: { words: string };
    /** The GM's own result, which needs no judging. */
    tell: { words: string };
    share: { sharer: Character; words: string };
    judge: { number: number; accepted: boolean; award: number };
    offer: NoData;
    again: { modifier: number; dice: Dice };
    assess: Assessment;
  };
  choices: RollerChoices & { check?: CheckKind; effect?: RolledEffect | null; attack?: boolean };
}

export type LotsContext = SeatContext<Lots>;
export type LotsSight = Sight<Lots>;
export type LotsBuilder = SeatBuilder<Lots>;

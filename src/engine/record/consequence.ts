/** The types of what a record does outside itself. */
import type { Feature } from "../text/features.ts";
import type { Phrase } from "../text/phrase.ts";
import type { Character } from "./setup.ts";
import type { Knowledge } from "./viewer.ts";

/** Something that should be so, as a record now stands. */
export interface Consequence<Data extends object = object> {
  /** Which handler makes it so. */
  type: string;
  seat: number;
  /** Tells it from the seat's others of its type, and stays the same from move to move. */
  slot: number;
  /** The UUID of the document that it is written on; blank for the record's own. */
  target: string;
  data: Data;
  /** It would give away a hidden outcome, so it waits. */
  held?: boolean;
}

export interface ConditionData {
  name: Phrase;
  /** Blank for the usual picture. */
  img: string;
  features: Feature[];
  /** To its bearer's rolls. Left out for none. */
  modifier?: number;
}

/** Something on a seat that becomes a condition, or can be kept as one. */
export interface ConditionOffer extends Partial<Omit<ConditionData, "name">> {
  /** A word that is unique on its seat, and then whatever must stay the same for what was kept to stand, such as the key of the roll. */
  key: string;
  /** The condition's name, or what it is if it has none yet. */
  name: Phrase;
  /** Whoever keeps it must name it, or may. */
  naming?: "needed" | "optional";
  /** Whom it is likely to concern, the likeliest first. */
  concerns: Character[];
  /** Given if it lands by itself on the first of `concerns`: its slot, below 100. */
  landsIn?: number;
  /** It is done to the first of `concerns`, so a ward of theirs bears on it. */
  isHit?: boolean;
  gmOnly?: boolean;
  /** It is seldom wanted, so its buttons are among the GM's tools. */
  rare?: boolean;
  /** Its buttons are shown only with the working. */
  minor?: boolean;
  isKnown(knows: Knowledge): boolean;
}

/** An offer that someone has put on an actor. */
export interface KeptCondition {
  seat: number;
  offer: string;
  target: Character;
  /** Blank unless the offer was unnamed. */
  name: string;
  by: string;
  takenBack: boolean;
}

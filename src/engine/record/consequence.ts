/** The types of what a record does outside itself. */
import * as v from "valibot";
import type { Knowledge } from "../situation-types.ts";
import type { Feature } from "../text/features.ts";
import type { Phrase } from "../text/phrase.ts";
import { phraseSchema } from "./chronicle-line.ts";
import { jsonSchema } from "./schemas.ts";
import type { Character } from "./setup.ts";

/** Something that the world should hold, given the record as it now stands. */
export interface Consequence<Data extends object = object> {
  /** Which handler makes it so. */
  type: string;
  seat: number;
  /** Unique among the seat's consequences of its type, and the same from move to move. */
  slot: number;
  /** The UUID of the document that it is written on; blank for the record's own. */
  target: string;
  /** What it comes from, such as a roll. A user's deletion or edit is remembered for this origin, and not for a new roll. */
  origin?: string;
  data: Data;
  /** Someone chose its target by hand. */
  chosen?: boolean;
  /** It would give away a hidden outcome, so it waits. */
  awaitsReveal?: boolean;
}

export interface ConditionData {
  name: Phrase;
  /** Blank for the usual picture. */
  img: string;
  features: Feature[];
  /** To its bearer's rolls. Left out for none. */
  modifier?: number;
}

/** The `source` flag of a condition: the data that it was made from. */
export const storedConditionSchema = jsonSchema<ConditionData>(
  v.object({
    name: phraseSchema,
    img: v.string(),
    features: v.array(v.object({ name: v.string(), rank: v.number() })),
    modifier: v.optional(v.number()),
  }),
);

/** Something on a seat that becomes a condition, or can be kept as one. */
export interface ConditionOffer extends Partial<Omit<ConditionData, "name">> {
  /** A word that is unique on its seat. */
  id: string;
  /** What a `keep` move refers to it by. It holds the key of the roll, so that such a move lapses with new dice. */
  key: string;
  /** Given if the offer can change while its key stays the same. A change of this makes it a new condition. */
  about?: string;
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
  /** Its Ranks would tell the number to beat. */
  tellsDifficulty?: boolean;
  /** The card's sentence has its name whole, so its row need not. */
  isQuoted?: boolean;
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

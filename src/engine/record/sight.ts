/** What one viewer is given of a record. Views, sentences, history lines and chronicle lines are worded from this alone. */
import type { Concealment, Stakes } from "../situation-types.ts";
import type { Feature } from "../text/features.ts";
import type { Phrase } from "../text/phrase.ts";
import type { Amounts } from "./ledger.ts";
import type { Modifier } from "./modifier.ts";
import type { Dice } from "./schemas.ts";

/** Why a seat rolls, and what it is up against. */
interface Reason {
  /** Blank if there is none, or it is one of a choice and the viewer may not know which. */
  attribute: string;
  /** The table's own words for what is attempted; blank for none. */
  title: string;
  /** The card's title is not this seat's attribute. */
  hasOtherTitle: boolean;
  /** The attributes that it may roll, where a request offers a choice. */
  offered: string[];
  /** Null if there are none, or they are concealed. */
  stakes: Stakes | null;
  /** The name of whoever or whatever the number to beat comes from; blank for none. */
  against: string;
  /** The name of the character whom it is rolled against; blank for none. */
  opponent: string;
  conceal: Concealment;
  isOverruled: boolean;
  /** Those whose numbers the viewer may know. */
  modifiers: Modifier[];
  /** The names of the conditions whose numbers are on a sheet that they may not read. */
  unnumbered: Phrase[];
}

/** A condition that a seat leaves on someone by itself. */
export interface KnownLanding {
  seat: number;
  slot: number;
  name: Phrase;
  /** The name of whom it is for; blank if the card does not know. */
  bearer: string;
  features: Feature[];
  modifier: number;
  /** For an Effect: it is done to its bearer, and not for them. */
  isHit?: boolean;
}

/** A seat, less all that the viewer may not know. */
export interface Sight<Types extends { facts: object } = { facts: object }> {
  /** The id of its kind of record. */
  kind: string;
  index: number;
  /** The viewer is a GM who can read the card. */
  gm: boolean;
  plays: boolean;
  standsIn: boolean;
  /** What was attempted, or else what sort of card it is. */
  title: Phrase;
  /** The same of the card as a whole, whose seats may have a choice of attribute. */
  cardTitle: Phrase;
  /** This and the next five are blank, null, false or empty for a viewer who cannot read the card. */
  name: string;
  actor: string | null;
  player: boolean;
  asked: boolean;
  hasRolled: boolean;
  /** Of every seat on the card. */
  names: string[];
  reason: Reason | null;
  rating: number | null;
  /** Null if there is no number to beat, or the viewer may not know whether there is. */
  difficulty: number | "concealed" | null;
  outcome: string | null;
  readonly landings: KnownLanding[];
  /** Each of its kind's own facts is undefined unless the viewer may know it. */
  facts: Partial<Types["facts"]>;
  /** The other seat of a contest. */
  rival(): Sight<Types> | null;
}

/** A move, for a viewer who may know of it. */
export interface KnownMove<Types extends { facts: object } = { facts: object }, Data = object> {
  /** The name of the user who made it. */
  who: string;
  /** The name of its seat. */
  name: string;
  data: Omit<Data, "dice">;
  /** Null unless it rolled some and the viewer may see them. */
  dice: Dice | null;
  /** The points that changed hands with it. */
  amounts: Amounts;
  /** The seat's facts before it, for a viewer who sees the dice. */
  before: Partial<Types["facts"]>;
}

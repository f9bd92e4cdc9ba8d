import type { Modifier } from "./modifier.ts";
import type { Character, Seat } from "./setup.ts";

/** Conditions that a record calls for and the sheets do not have, or the other way round. */
export interface Overdue {
  /** Null if it takes a GM, and none is online. */
  settle: (() => Promise<void>) | null;
}

/** A user, as one record meets them. */
export interface Viewer {
  id: string;
  gm: boolean;
  /** They may read this record. Being a GM is not enough. */
  reader: boolean;
  /** The record is kept from some users. */
  hidden: boolean;
  /** The message is hidden from its own roller. */
  blind: boolean;
  /** The world is in line with the record. */
  settled: boolean;
  /** No GM reads the message: it is a player's roll to themselves. */
  alone?: boolean;
  /** The characters whose points they can spend on anyone's card. */
  characters: Character[];
  owns(actor: string): boolean;
  /** Whether a player who reads the record owns this actor, as one may own an NPC. */
  hasPlayer(actor: string): boolean;
  /** The modifiers of the conditions that this actor now has, whether or not the viewer may know them. */
  conditionsOn(actor: string): Modifier[];
  /** Whether anyone is there to act for this actor, or with null, whether a GM is. */
  presenceOf(actor: string | null): "here" | "offline" | "deleted";
  /** The tokens that they have targeted, or else selected. */
  chosenTokens(): Character[];
  overdue(): Overdue | null;
  /** Whether the world has this procedure switched on. */
  uses(procedure: string): boolean;
  /** How the record with this UUID ended, if it has and they may know. Undefined if there is no such record. */
  outcomeOfRecord(uuid: string): string | null | undefined;
}

/** The reader with the fewest rights: what they may see, every reader may. */
export const STRANGER: Viewer = {
  id: "",
  gm: false,
  reader: true,
  hidden: false,
  blind: false,
  settled: true,
  characters: [],
  owns: () => false,
  hasPlayer: () => false,
  conditionsOn: () => [],
  presenceOf: () => "here",
  uses: () => true,
  chosenTokens: () => [],
  overdue: () => null,
  outcomeOfRecord: () => null,
};

/** What a viewer may know of a seat. */
export interface Knowledge {
  /** Who sits there. */
  name: boolean;
  /** The attribute, the opponent and what kind of Check it is. */
  reason: boolean;
  rating: boolean;
  /** The number to beat, and all that is worked out from it but the outcome. */
  difficulty: boolean;
  dice: boolean;
  outcome: boolean;
}

/** Rights follow who owns the character now. Only a roll that was made for nobody stays with its roller. */
export function holdsSeat(viewer: Viewer, seat: Seat): boolean {
  return viewer.gm || (seat.actor === null ? viewer.id === seat.user : viewer.owns(seat.actor));
}

import type { Knowledge } from "../situation-types.ts";
import type { Consequence } from "./consequence.ts";
import type { Modifier } from "./modifier.ts";
import type { Character, Seat } from "./setup.ts";

export type { Knowledge };

/**
 * What has become of a condition that a record calls for. Until it has `landed`, it is `coming` while someone writes it,
 * and then `waiting` for a GM. It cannot land on an actor that is `gone` (deleted) or is the `pattern` for unlinked
 * tokens. It is `missed` if it could land now, but its record was settled without it.
 */
export type Landing = "landed" | "coming" | "waiting" | "gone" | "pattern" | "missed";

/** A user, and what a record's rules may ask about them and the world. */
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
  noGmReads?: boolean;
  /** The characters whose points they can spend on anyone's card. */
  characters: Character[];
  owns(actor: string): boolean;
  /** Whether a player who reads the record owns this actor, as one may own an NPC. */
  hasPlayer(actor: string): boolean;
  /** The modifiers of the conditions that this actor now has, whether or not the viewer may know them. */
  conditionsOn(actor: string): Modifier[];
  /** Whether anyone is there to act for this actor, or with null, whether a GM is. */
  presenceOf(actor: string | null): "here" | "offline" | "deleted";
  /** The tokens that they have last targeted or selected, but for those of these actors. */
  chosenTokens(except: (string | null)[]): Character[];
  /** The Portents of a character whose points they can spend. */
  portentsOf(actor: string): number;
  landingOf(condition: Consequence): Landing;
  /** Whether tokens are copies of this actor, so that each would have what is put on it. */
  isPattern(actor: string): boolean;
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
  portentsOf: () => 0,
  landingOf: () => "landed",
  isPattern: () => false,
  outcomeOfRecord: () => null,
};

/** Rights follow who owns the character now. Only a roll that was made for nobody stays with its roller. */
export function holdsSeat(viewer: Viewer, seat: Seat): boolean {
  return viewer.gm || (seat.actor === null ? viewer.id === seat.user : viewer.owns(seat.actor));
}

import { RESULT, TIER } from "../rules/checks.ts";
import { LIMITS } from "./limits.ts";
import { fields, flag, isObject, listOf, oneOf, orNull, type Shape, text, whole } from "./shape.ts";
import { CONCEALMENTS, type Concealment, type Kind, type Terms } from "./terms.ts";

/** One character's place on a card. */
export interface Seat {
  /** A UUID; null for a casting made for nobody. */
  actor: string | null;
  /** The user who rolled, if they were not asked to. */
  user: string | null;
  name: string;
  /** A player's character, as against the GM's side of the table. */
  player: boolean;
  /** Its numbers are on a sheet that the players may not read. */
  veiled: boolean;
  attribute: string;
  rating: number;
}

/** Everything a record needs from the world, copied when it is made. */
export interface Setup<K extends Kind = Kind> {
  kind: K;
  title: string;
  /** The GM asked for it. */
  asked: boolean;
  conceal: Concealment;
  /** For the GM alone, whatever is revealed. */
  note: string;
  /** The number to beat: a Difficulty, a Task Level or an opposing Result. */
  difficulty: number | null;
  /** The name of whoever or whatever the number comes from. */
  against: string;
  traceless: boolean;
  seats: Seat[];
  terms: Terms[K];
}

export function setupOf<K extends Kind>(
  given: Pick<Setup<K>, "kind" | "seats" | "terms"> & Partial<Setup<K>>,
): Setup<K> {
  return {
    title: "",
    asked: false,
    conceal: "nothing",
    note: "",
    difficulty: null,
    against: "",
    traceless: false,
    ...given,
  };
}

/** The GM's corrections and reveals have a chain of their own, so an unseen one never disturbs a player's move. */
export const RULINGS = -1;

export interface Move {
  seat: number;
  /** The key of the last move that the mover had seen on that seat; blank for none. */
  parent: string;
  kind: string;
  data: object;
}

export interface StoredMove extends Move {
  /** The sender's id, as the server gave it, and their name at the time. */
  by: string;
  who: string;
}

/** Moves are keyed by sender and id, in the order in which they were stored. */
export interface PlayRecord {
  setup: Setup;
  moves: Record<string, StoredMove>;
}

const move = { seat: whole({ min: RULINGS, max: LIMITS.seats - 1 }), parent: text, kind: text, data: isObject };

export const isMove = fields<Move>(move);
export const isStoredMove = fields<StoredMove>({ ...move, by: text, who: text });

export const isSetup = fields<Setup>({
  kind: text as Shape<Kind>,
  title: text,
  asked: flag,
  conceal: oneOf(CONCEALMENTS),
  note: text,
  difficulty: orNull(whole(RESULT)),
  against: text,
  traceless: flag,
  seats: listOf(
    fields<Seat>({
      actor: orNull(text),
      user: orNull(text),
      name: text,
      player: flag,
      veiled: flag,
      attribute: text,
      rating: whole(TIER),
    }),
    LIMITS.seats,
    1,
  ),
  terms: isObject as Shape<never>,
});

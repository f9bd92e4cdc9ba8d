import * as v from "valibot";
import { LIMITS } from "../limits.ts";
import { plainObjectSchema, type Schema, textSchema, wholeSchema } from "./schemas.ts";

/** The GM's corrections and reveals have a chain of their own, so that a secret one never makes a player's move late. */
export const RULINGS = -1;

export interface Move<Data extends object = object> {
  seat: number;
  /** The key of the last move that the mover had seen on that seat; blank for none. */
  parent: string;
  kind: string;
  data: Data;
}

export interface StoredMove<Data extends object = object> extends Move<Data> {
  /** The sender's id, as the server gave it, and their name at the time. */
  by: string;
  who: string;
  /** How many moves the record had when its keeper accepted this one. It orders moves on different seats. */
  order: number;
}

/** A move, and its payment, are stored under a key that no other writer could make. */
export function moveKey(sender: string, id: string): string {
  return `${sender}-${id}`;
}

export function senderInKey(key: string): string {
  return key.slice(0, key.lastIndexOf("-"));
}

export function idInKey(key: string): string {
  return key.slice(key.lastIndexOf("-") + 1);
}

export function isRevealOfAll({ seat, kind, data }: Move): boolean {
  return seat === RULINGS && kind === "reveal" && (data as { what?: string }).what === "all";
}

const moveFields = {
  seat: wholeSchema({ min: RULINGS, max: LIMITS.seats - 1 }),
  parent: textSchema,
  kind: textSchema,
};

export const moveSchema: v.GenericSchema<Move> = v.strictObject({ ...moveFields, data: plainObjectSchema });

export const storedMoveSchema: Schema<StoredMove> = v.object({
  ...moveFields,
  // Foundry may drop an empty object in an update.
  data: v.optional(plainObjectSchema, () => ({})),
  by: textSchema,
  who: textSchema,
  order: v.pipe(v.number(), v.integer()),
});

/** Parts of schemas. Foundry checks neither a move that another browser sends nor a record that the server has stored. */
import * as v from "valibot";
import type { Range } from "../../rules/checks.ts";
import { LIMITS } from "../limits.ts";

export type Schema<Value> = v.GenericSchema<unknown, Value>;

/** Faces, in one list for each kind of die. */
export type Dice = number[][];

/** The data of a move that needs none. */
export type NoData = Record<never, never>;

export const textSchema: v.GenericSchema<string> = v.pipe(v.string(), v.maxLength(LIMITS.text));

export const noDataSchema: Schema<NoData> = v.object({});

/** Refuses arrays, and the binary buffers that a socket can also carry. */
export const plainObjectSchema = v.custom<object>((value) => value?.constructor === Object);

export function wholeSchema({ min, max }: Range): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export function listSchema<Value>(entry: Schema<Value>, most: number, least = 0): Schema<Value[]> {
  return v.pipe(v.array(entry), v.minLength(least), v.maxLength(most));
}

/** For a value that is stored as JSON text. */
export function jsonSchema<Value>(parsed: Schema<Value>): Schema<Value> {
  return v.pipe(v.string(), v.parseJson(), parsed);
}

export function diceSchema(kinds: number, each: Range, sides: number): Schema<Dice> {
  return listSchema(listSchema(wholeSchema({ min: 1, max: sides }), each.max, each.min), kinds, kinds);
}

function keepsEveryKey(given: unknown, parsed: unknown): boolean {
  if (typeof given !== "object" || given === null) return true;
  const kept = parsed as Record<string, unknown>;
  return Object.entries(given).every(([key, value]) => Object.hasOwn(kept, key) && keepsEveryKey(value, kept[key]));
}

/** Null if it does not fit, or has a field that the schema lacks. Only a stored record may have unknown fields. */
export function parseExactly<Value>(schema: Schema<Value>, given: unknown): Value | null {
  const result = v.safeParse(schema, given);
  return result.success && keepsEveryKey(given, result.output) ? result.output : null;
}

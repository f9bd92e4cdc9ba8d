import { LIMITS, type Range } from "./limits.ts";

/** Moves come from other browsers and records from the server, and neither checks them. */
export type Shape<Value> = (value: unknown) => value is Value;

export const flag: Shape<boolean> = (value) => typeof value === "boolean";

export const text: Shape<string> = (value): value is string => typeof value === "string" && value.length <= LIMITS.text;

export function whole({ min, max }: Range): Shape<number> {
  return (value): value is number => Number.isInteger(value) && (value as number) >= min && (value as number) <= max;
}

export function oneOf<const Value>(values: readonly Value[]): Shape<Value> {
  return (value): value is Value => values.includes(value as Value);
}

export function orNull<Value>(shape: Shape<Value>): Shape<Value | null> {
  return (value) => value === null || shape(value);
}

export function listOf<Value>(shape: Shape<Value>, most: number, least = 0): Shape<Value[]> {
  return (value): value is Value[] =>
    Array.isArray(value) && value.length >= least && value.length <= most && value.every(shape);
}

/** A plain one: a socket also carries bytes, which have no keys and would be stored as something else. */
export function isObject(value: unknown): value is Record<string, unknown> {
  return value?.constructor === Object;
}

/** These keys and no others. */
export function fields<Value>(shapes: { [Key in keyof Value]: Shape<Value[Key]> }): Shape<Value> {
  const entries = Object.entries<Shape<unknown>>(shapes);
  return (value): value is Value =>
    isObject(value) &&
    Object.keys(value).length === entries.length &&
    entries.every(([key, shape]) => shape(value[key]));
}

export const nothing = fields<object>({});

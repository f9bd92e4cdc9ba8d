/** Checks of the arguments that name things in the world. Each throws an Error that names the argument. */
import { LIMITS } from "../engine/limits.ts";
import { type Circumstance, MODIFIER } from "../engine/situation-types.ts";
import { nameKey } from "../engine/text/typed.ts";
import { chatVisibility, VISIBILITIES, type Visibility } from "../host/visibility.ts";
import { attributesOf, findAttribute } from "../models/items.ts";
import * as check from "../rules/checks.ts";
import { knownName } from "../session/actors/names.ts";
import type { Opponent } from "../session/posting/orders.ts";

/** A misspelt name is refused, since a misspelt `visibility` would make a secret roll public. */
export function named<Name extends string>(
  value: unknown,
  names: readonly Name[],
  argument = "The argument",
): Partial<Record<Name, unknown>> {
  const given = check.object(argument, value);
  for (const name of Object.keys(given)) check.oneOf(`Each name in ${argument.toLowerCase()}`, name, names);
  return given as Partial<Record<Name, unknown>>;
}

export function optional<Result>(value: unknown, read: (given: unknown) => Result): Result | undefined {
  return check.isGiven(value) ? read(value) : undefined;
}

export function optionalNumber(name: string, value: unknown, range: check.Range): number | undefined {
  return optional(value, (given) => check.wholeNumber(name, given, range));
}

export function optionalBoolean(name: string, value: unknown): boolean | undefined {
  return optional(value, (given) => check.boolean(name, given));
}

/** Blank when left out, unless it is `required`. */
export function text(name: string, value: unknown, required = false): string {
  const given = value ?? "";
  const trimmed = typeof given === "string" ? given.trim() : null;
  if (trimmed === null || trimmed.length > LIMITS.text || (required && !trimmed)) {
    check.reject(name, `a text of ${required ? "1 to" : "at most"} ${LIMITS.text} characters`, value);
  }
  return trimmed;
}

export async function actor(name: string, value: unknown): Promise<Actor.Implementation> {
  // Foundry throws on some malformed UUIDs and gives null for others.
  const found: unknown = typeof value === "string" ? await fromUuid(value).catch(() => null) : value;
  return found instanceof Actor ? found : check.reject(name, "an Actor or its UUID", value);
}

/** One of these items, given itself or by name. */
export function among<Found extends Item.Implementation>(name: string, value: unknown, items: Found[]): Found {
  const key = typeof value === "string" && nameKey(value);
  const found = items.find((item) => item === value || nameKey(item.name) === key);
  const names = [...new Set(items.map((item) => JSON.stringify(item.name)))].join(", ");
  return found ?? check.reject(name, `one that the actor has (${names || "it has none"})`, value);
}

/** The name of an attribute that the actor has, given itself or by any name that the world has had for it. */
export function heldAttribute(value: unknown, owner: Actor.Implementation, procedure: string): string {
  const found = typeof value === "string" && findAttribute(owner, procedure, value);
  return (found || among("attribute", value, attributesOf(owner, procedure))).name;
}

export function opponent(value: Actor.Implementation): Opponent {
  return { actor: value, name: knownName(value) };
}

export function visibility(value: unknown): Visibility {
  return check.isGiven(value) ? check.oneOf("visibility", value, VISIBILITIES) : chatVisibility();
}

/** A number, or `{ name, value }`. `more` are further names that an entry may have. */
function circumstance(name: string, entry: unknown, more: string[]): Circumstance {
  const given = typeof entry === "object" ? named(entry, ["name", "value", ...more], name) : { value: entry };
  const { min, max } = MODIFIER;
  if (given.value === 0) check.reject(name, `a whole number from ${min} to -1 or from 1 to ${max}`, 0);
  return { name: text(`${name}.name`, given.name), value: check.wholeNumber(name, given.value, MODIFIER) };
}

export function circumstances(value: unknown, more: string[] = []): Circumstance[] {
  const readOne = (name: string, entry: unknown): Circumstance => circumstance(name, entry, more);
  return check.list("circumstances", value, readOne, { min: 0, max: LIMITS.lines });
}

/** What helps or hinders a roll. Each game reads the number in its own terms. */
import * as v from "valibot";
import { LIMITS } from "../limits.ts";
import { type Phrase, phrase, signed, verbatim } from "../text/phrase.ts";
import { listSchema, type Schema, textSchema, wholeSchema } from "./schemas.ts";
import { type Circumstance, MODIFIER } from "../situation-types.ts";

export { type Circumstance };

const SOURCES = ["circumstance", "condition", "advantage", "tool"] as const;

export interface Modifier extends Circumstance {
  source: (typeof SOURCES)[number];
}

/** A Circumstance that is part of a card, so that no roller can leave it out. */
export interface SeatCircumstance extends Circumstance {
  /** Null for every seat. */
  seat: number | null;
  /** It comes from a condition of the seat's target, and its size is concealed with the number to beat. */
  concealed?: boolean;
}

export const circumstanceEntries = {
  name: textSchema,
  value: v.pipe(wholeSchema(MODIFIER), v.notValue(0)),
};

export const modifierSchema: Schema<Modifier> = v.object({ ...circumstanceEntries, source: v.picklist(SOURCES) });

/** Empty in a move from before its kind had modifiers. */
export const modifiersSchema = v.optional(listSchema(modifierSchema, LIMITS.lines), () => []);

export function totalValue(modifiers: Circumstance[]): number {
  return modifiers.reduce((total, { value }) => total + value, 0);
}

export function isSameModifier(one: Modifier, other: Modifier): boolean {
  return one.name === other.name && one.value === other.value && one.source === other.source;
}

export function modifierName({ name, value, source }: Modifier): Phrase {
  if (name) return verbatim(name);
  return phrase(`situation.sources.${source === "advantage" && value < 0 ? "adversity" : source}`);
}

export function modifierWords(modifier: Modifier): Phrase {
  return phrase("situation.modifier", { name: modifierName(modifier), value: signed(modifier.value) });
}

/** Players see these as a token's icons, even if they may not know their numbers. */
export function conditionNames(modifiers: Modifier[]): Phrase[] {
  return modifiers.filter(({ source }) => source === "condition").map(modifierName);
}

export function unnumberedWords(names: Phrase[]): Phrase[] {
  return names.map((name) => phrase("situation.unnumbered", { name }));
}

export function asModifiers(circumstances: Circumstance[] = []): Modifier[] {
  return circumstances.map(({ name, value }) => ({ name, value, source: "circumstance" }));
}

/** A world's list of attributes for one game, and a GM's edit of it. */
import * as v from "valibot";
import type { Range } from "../../rules/checks.ts";
import { phrase, Problem } from "./phrase.ts";
import { nameKey, readNumber, readText } from "./typed.ts";

export interface ListedAttribute {
  name: string;
  /** Plain text. */
  description: string;
  /** What a new character starts with. */
  rating: number;
  attacks: boolean;
  /** A name, present or earlier, of the attribute that opposes it. Blank for itself, and left out for the game's usual one. */
  opposedBy?: string;
  /** Its earlier names, the latest first, by which links and macros still find it. */
  formerly: string[];
}

/** A macro can put anything in a setting. A bad field loses only itself. */
export const attributeListSchema = v.array(
  v.object({
    name: v.pipe(v.string(), v.trim(), v.nonEmpty()),
    description: v.fallback(v.string(), ""),
    rating: v.fallback(v.pipe(v.number(), v.integer()), 0),
    attacks: v.fallback(v.boolean(), false),
    opposedBy: v.fallback(v.optional(v.pipe(v.string(), v.trim())), undefined),
    formerly: v.fallback(v.array(v.string()), []),
  }),
);

/** A row of the editor, as typed. */
export interface AttributeRow {
  name: string;
  description: string;
  rating: string;
  attacks: boolean;
  /** Left out, it stays as it was. */
  opposedBy?: string;
  /** The entry that the row began as. */
  was?: ListedAttribute;
}

export interface ListEdit {
  /** The new list, each entry with the one that it replaces. */
  entries: { now: ListedAttribute; was?: ListedAttribute }[];
  removed: ListedAttribute[];
  /** The order has changed by more than additions at the end. */
  reordered: boolean;
}

export function isSameName(one: string, other: string): boolean {
  return nameKey(one) === nameKey(other);
}

export function namesOfListed({ name, formerly }: ListedAttribute): string[] {
  return [name, ...formerly];
}

export function listedAs(list: ListedAttribute[], name: string): ListedAttribute | undefined {
  const key = nameKey(name);
  return list.find((listed) => namesOfListed(listed).some((one) => nameKey(one) === key));
}

export function isAscending(numbers: number[]): boolean {
  return numbers.every((number, index) => index === 0 || numbers[index - 1]! <= number);
}

function readNames(rows: AttributeRow[]): string[] {
  const names = rows.map(({ name }) => readText(name));
  for (const [index, name] of names.entries()) {
    if (!nameKey(name)) throw new Problem("attributes.nameless", { number: index + 1 });
    if (names.findIndex((other) => isSameName(other, name)) < index) throw new Problem("attributes.twice", { name });
  }
  return names;
}

/** Throws a Problem that names the row at fault. */
export function readListEdit(before: ListedAttribute[], rows: AttributeRow[], scale: Range): ListEdit {
  const names = readNames(rows);
  const left = new Set(before.filter((listed) => !rows.some(({ was }) => was === listed)));
  const entries = rows.map((row, index) => {
    const name = names[index]!;
    // One that was removed and typed in again is the same attribute.
    const was = row.was ?? [...left].find((listed) => isSameName(listed.name, name));
    if (was) left.delete(was);
    const formerly = (was ? namesOfListed(was) : []).filter((old) => !names.some((one) => isSameName(one, old)));
    const rating = readNumber(row.rating, phrase("attributes.ratingOf", { name }), scale);
    const { attacks, opposedBy = was?.opposedBy } = row;
    return { now: { name, description: readText(row.description), rating, attacks, opposedBy, formerly }, was };
  });
  const places = entries.map(({ was }) => (was ? before.indexOf(was) : Infinity));
  return { entries, removed: [...left], reordered: !isAscending(places) };
}

/** A world's list of attributes for one game, and a GM's edit of it. */
import * as v from "valibot";
import type { Range } from "../../rules/checks.ts";
import { phrase, Problem } from "./phrase.ts";
import { nameKey, readNumber, readText } from "./typed.ts";

export interface ListedAttribute {
  /** It outlasts every rename. It is the `nameKey` of the first name, unless another attribute had that before. */
  id: string;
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
  /** A sheet that still has one of these is out of date. Any other description is a player's own. */
  formerDescriptions: string[];
}

export interface AttributeList {
  list: ListedAttribute[];
  /** Those that the list once had, and an actor may still have. */
  removed: ListedAttribute[];
}

const DESCRIPTIONS_KEPT = 5;

const filled = v.pipe(
  v.string(),
  v.trim(),
  v.check((text) => !!nameKey(text)),
);

/** A bad field gets its default, and the entry stays. */
const listedSchema = v.pipe(
  v.object({
    id: v.fallback(v.optional(filled), undefined),
    name: filled,
    description: v.fallback(v.string(), ""),
    rating: v.fallback(v.pipe(v.number(), v.integer()), 0),
    attacks: v.fallback(v.boolean(), false),
    opposedBy: v.fallback(v.optional(v.pipe(v.string(), v.trim())), undefined),
    formerly: v.fallback(v.array(v.string()), []),
    formerDescriptions: v.fallback(v.array(v.string()), []),
  }),
  v.transform((listed): ListedAttribute => ({ ...listed, id: listed.id ?? nameKey(listed.name) })),
);

/** A macro can put anything in a setting. An entry with no name, or with another's id, is left out. */
export function readListed(stored: unknown): ListedAttribute[] {
  const byId = new Map<string, ListedAttribute>();
  for (const entry of Array.isArray(stored) ? stored : []) {
    const { success, output } = v.safeParse(listedSchema, entry);
    if (success && !byId.has(output.id)) byId.set(output.id, output);
  }
  return [...byId.values()];
}

/** A row of the editor, as typed. */
export interface AttributeRow {
  name: string;
  description: string;
  rating: string;
  attacks: boolean;
  /** The name of another row, or blank for itself. */
  opposedBy: string;
  /** The entry that the row began as. */
  was?: ListedAttribute;
  /** Its entry in an imported file. Its earlier names are kept, for actors and journals that come from that world. */
  imported?: ListedAttribute;
}

export const BLANK_ROW: AttributeRow = { name: "", description: "", rating: "0", attacks: false, opposedBy: "" };

export interface ListEdit {
  /** The new list, each entry with the one that it replaces. */
  entries: { now: ListedAttribute; was?: ListedAttribute }[];
  /** Those that this edit removes. */
  removed: ListedAttribute[];
  removedEarlier: ListedAttribute[];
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
  const keys = names.map(nameKey);
  for (const [index, key] of keys.entries()) {
    if (!key) throw new Problem("attributes.nameless", { number: index + 1 });
    if (keys.indexOf(key) < index) throw new Problem("attributes.twice", { name: names[index]! });
  }
  return names;
}

function claimId(wanted: string, taken: Set<string>): string {
  let id = wanted;
  for (let count = 2; taken.has(id); count++) id = `${wanted}#${count}`;
  taken.add(id);
  return id;
}

/** Throws a Problem that names the row at fault. */
export function readListEdit(before: AttributeList, rows: AttributeRow[], scale: Range): ListEdit {
  const names = readNames(rows);
  const inUse = new Set(names.map(nameKey));
  const ids = new Set([...before.list, ...before.removed].map(({ id }) => id));
  const left = new Set([...before.list, ...before.removed].filter((one) => !rows.some(({ was }) => was === one)));
  const entries = rows.map(({ imported, attacks, opposedBy, ...row }, index) => {
    const name = names[index]!;
    // One that was removed and typed in again is the same attribute.
    const same = row.was ?? [...left].find((listed) => isSameName(listed.name, name));
    if (same) left.delete(same);
    const description = readText(row.description);
    const earlier = [same, imported].flatMap((one) => one ?? []);
    const described = new Set(earlier.flatMap((one) => [one.description, ...one.formerDescriptions]));
    const now: ListedAttribute = {
      id: same?.id ?? claimId(imported?.id ?? nameKey(name), ids),
      name,
      description,
      rating: readNumber(row.rating, phrase("attributes.ratingOf", { name }), scale),
      attacks,
      opposedBy: names.find((other) => other !== name && isSameName(other, opposedBy)) ?? "",
      formerly: [...new Set(earlier.flatMap(namesOfListed))].filter((old) => !inUse.has(nameKey(old))),
      formerDescriptions: [...described].filter((old) => old && old !== description).slice(0, DESCRIPTIONS_KEPT),
    };
    return { now, was: same && before.list.includes(same) ? same : undefined };
  });
  const places = entries.map(({ was }) => (was ? before.list.indexOf(was) : Infinity));
  return {
    entries,
    removed: before.list.filter((listed) => left.has(listed)),
    removedEarlier: before.removed.filter((listed) => left.has(listed)),
    reordered: !isAscending(places),
  };
}

/** What is stored for an edit. */
export function listAfter({ entries, removed, removedEarlier }: ListEdit): AttributeList {
  return { list: entries.map(({ now }) => now), removed: [...removed, ...removedEarlier] };
}

export function unedited({ list, removed }: AttributeList): ListEdit {
  return { entries: list.map((now) => ({ now, was: now })), removed: [], removedEarlier: removed, reordered: false };
}

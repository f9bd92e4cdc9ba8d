/** Advancement. A raise is a ledger entry, written in the same update as its attribute's new rating. */
import * as v from "valibot";
import { type Balances, type Ledger, refundKey } from "./ledger.ts";

export type Raise = v.InferOutput<typeof raiseSchema>["raise"];
const raiseSchema = v.object({
  amounts: v.object({ developmentPoints: v.pipe(v.number(), v.safeInteger()) }),
  raise: v.object({
    /** The id of the attribute's item. */
    item: v.string(),
    /** Its name at the time. */
    attribute: v.string(),
    procedure: v.string(),
    /** What it was raised to. */
    rating: v.number(),
  }),
});

/** In Development Points. A flat price of 0 stands for the usual one: `times` the new rating, and at least `times`. */
export function priceOfRaise(rating: number, times: number, flat: number): number {
  return flat || times * Math.max(rating, 1);
}

export type RaiseCost = Omit<Balances, "portents">;

/** Development Points go first, and Story Points make up the rest at `rate` each. Undefined if they cannot. */
export function costOfRaise(price: number, held: RaiseCost, rate: number): RaiseCost | undefined {
  const developmentPoints = Math.min(price, Math.max(held.developmentPoints, 0));
  const storyPoints = (price - developmentPoints) * rate;
  return storyPoints <= Math.max(held.storyPoints, 0) ? { developmentPoints, storyPoints } : undefined;
}

/** A rating that was since lowered by hand, to below the raise, is not lowered again. */
export function ratingAfterUndo(rating: number, raise: Pick<Raise, "rating">): number {
  return rating < raise.rating ? rating : rating - 1;
}

function raiseKey(item: string, count: number): string {
  return `raise-${item}-${count}`;
}

/** Oldest first, with those that were undone. */
function raiseKeys(ledger: Ledger, item: string): string[] {
  const keys: string[] = [];
  while (ledger[raiseKey(item, keys.length)]) keys.push(raiseKey(item, keys.length));
  return keys;
}

/** Everyone who sees the same ledger gets the same key, so a raise that two of them make at once is made once. */
export function nextRaiseKey(ledger: Ledger, item: string): string {
  return raiseKey(item, raiseKeys(ledger, item).length);
}

export function standingRaises(ledger: Ledger, item: string): string[] {
  return raiseKeys(ledger, item).filter((key) => !ledger[refundKey(key)]);
}

export function raiseAt(ledger: Ledger, key: string): Raise | undefined {
  const read = v.safeParse(raiseSchema, ledger[key]);
  return read.success ? read.output.raise : undefined;
}

/**
 * What to add to a stored rating that had `counted` raises in it when it was written. This is 0 unless a write crossed
 * another, or arrived late over a bad connection, and so stored a rating that was out of date.
 */
export function uncountedRaises(ledger: Ledger, item: string, counted: number | undefined): number {
  // A copy of the attribute brings the count along, and none of the raises.
  if (counted === undefined || !ledger[raiseKey(item, 0)]) return 0;
  return standingRaises(ledger, item).length - counted;
}

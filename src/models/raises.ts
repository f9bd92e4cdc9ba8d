import type { Ledger } from "../engine/record/ledger.ts";
import { standingRaises, uncountedRaises } from "../engine/record/raises.ts";
import { type FlagsByDocument, flagsOf } from "./flags.ts";

/** As stored, since an item can be prepared before its actor. */
function ledgerOver(item: Item.Implementation): Ledger {
  return (item.actor?._source.system as { ledger?: Ledger } | undefined)?.ledger ?? {};
}

/** How many raises its stored rating holds. Undefined for one that was never raised. */
export function countedRaises(item: Item.Implementation): number | undefined {
  const count = flagsOf(item._source).raises;
  return Number.isSafeInteger(count) ? count : undefined;
}

export function raisesMissingFrom(item: Item.Implementation): number {
  return uncountedRaises(ledgerOver(item), item._source._id!, countedRaises(item));
}

/** The flags that go with a new rating, which holds the raises that stand and `step` more. */
export function raiseFlags(item: Item.Implementation, step = 0): FlagsByDocument["Item"] {
  return { fourfold: { raises: standingRaises(ledgerOver(item), item.id!).length + step } };
}

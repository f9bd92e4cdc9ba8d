import { effectOf, findAttribute, itemsOf } from "../models/items.ts";
import { setting } from "../models/settings.ts";
import { LIMITS } from "../play/limits.ts";
import type { Check, ProcedureId, Terms } from "../play/terms.ts";
import { nameKey, readText } from "../play/typed.ts";

export interface Sitter {
  actor: Actor.Implementation | null;
  attribute: string | null;
}

interface Particulars {
  contest?: boolean;
  check?: Check;
  kind?: string;
}

export function handOf({ actor, attribute }: Sitter): Terms["pool"]["hands"][number] {
  const standing = actor && findAttribute(actor, "pool", attribute)?.system;
  const fits = (effect: Item.OfType<"effect">): number =>
    Number(nameKey(effect.system.attribute) === nameKey(attribute ?? ""));
  // Those that are rolled with this attribute come first, and the first is what a defender uses.
  const effects = actor ? itemsOf(actor, "effect").toSorted((a, b) => fits(b) - fits(a)) : [];
  return {
    focus: 1 + (standing?.focus ?? 0),
    burden: 1 + (standing?.burden ?? 0),
    effects: effects.slice(0, LIMITS.features).map(effectOf),
  };
}

/** What each procedure's card copies from the world's settings and its sitters' sheets. */
export const TERMS: { [P in ProcedureId]: (sitters: Sitter[], particulars: Particulars) => Terms[P] } = {
  pool: (sitters, { contest = false }) => ({ sides: setting("reality"), contest, hands: sitters.map(handOf) }),
  lots: (_, { check = "other" }) => ({ check, d12: setting("lotsD12") }),
  task: () => ({ capped: setting("taskCapped") }),
  grit: (_, { kind = "" }) => ({ kind: readText(kind) }),
};

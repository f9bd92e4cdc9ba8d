import { fixedId } from "../fixed-id.ts";
import { chronicleConsequences } from "./chronicle.ts";
import { conditionConsequences } from "./conditions.ts";
import type { Consequence } from "./consequence.ts";
import { seatContexts } from "./context.ts";
import type { RecordState } from "./rules.ts";

/** All that a record does outside itself, as it stands. `hidden` is whether it is kept from any user. */
export function consequencesOf(record: RecordState, hidden: boolean): Consequence[] {
  return seatContexts(record).flatMap((context) => [
    ...conditionConsequences(context, hidden),
    ...chronicleConsequences(context),
    ...(record.rules.consequences?.(context) ?? []),
  ]);
}

/** Unique among all the consequences that its record has ever had. */
export function consequenceKey({ type, seat, slot, target, origin = "" }: Consequence): string {
  return fixedId(type, seat, slot, target, origin);
}

/** The id of the document that a consequence makes. Stored worlds have these, so it must not change. */
export function consequenceId(recordId: string, { seat, slot }: Pick<Consequence, "seat" | "slot">): string {
  return recordId.slice(0, 10) + seat.toString(36).padStart(2, "0") + slot.toString(36).padStart(4, "0");
}

function uuidsIn(value: unknown): string[] {
  if (typeof value === "string") return /^(Actor|Item|Scene)\.[\w.]+$/.test(value) ? [value] : [];
  return value instanceof Object ? Object.values(value).flatMap(uuidsIn) : [];
}

/** Everyone and everything that a record has ever named, which is wherever it can have left a consequence. */
export function namedIn({ setup, stored }: RecordState): string[] {
  return [...new Set(uuidsIn([setup, [...stored.values()].map(({ data }) => data)]))];
}

/** A card whose moves are all of format 1 has written no condition or line, and owes none. */
export function predatesConsequences({ stored }: RecordState): boolean {
  return [...stored.values()].every(({ order }) => order < 0);
}

import { LIMITS } from "../../engine/limits.ts";
import type { SeatCircumstance } from "../../engine/record/modifier.ts";
import type { Setup } from "../../engine/record/setup.ts";
import type { Stakes } from "../../engine/situation-types.ts";
import { Problem } from "../../engine/text/phrase.ts";
import { readText } from "../../engine/text/typed.ts";
import type { RequestCircumstance, RollOrder } from "./orders.ts";

/** `actors` are in the order of their seats. A Circumstance for someone who has none is left out. */
export function situationOf(given: RequestCircumstance[] | undefined, actors: unknown[]): SeatCircumstance[] {
  const kept = (given ?? []).filter(({ actor }) => !actor || actors.includes(actor));
  if (kept.length > LIMITS.lines) throw new Problem("session.tooManyModifiers", { limit: LIMITS.lines });
  return kept.map(({ name, value, actor }) => ({
    name: readText(name),
    value,
    seat: actor ? actors.indexOf(actor) : null,
  }));
}

/** A Feature at 0 does not land. */
export function stakesOf(given: Stakes | null | undefined): Stakes | null {
  return given ? { ...given, features: given.features.filter(({ rank }) => rank > 0) } : null;
}

/** What a roll's order adds to its card. Its Circumstances are its roller's, who has these `seats`. */
export function statedIn(
  { circumstances, stakes, title = "", note = "" }: RollOrder,
  seats = [0],
): Pick<Setup, "circumstances" | "stakes" | "title" | "note"> {
  const situation = situationOf(circumstances, []);
  return {
    circumstances: seats.flatMap((seat) => situation.map((one) => ({ ...one, seat }))),
    stakes: stakesOf(stakes),
    title: readText(title),
    note: readText(note),
  };
}

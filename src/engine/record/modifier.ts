/** What helps or hinders a roll. Each game reads the number in its own terms. */
import * as v from "valibot";
import type { Range } from "../../rules/checks.ts";
import { textSchema, wholeSchema } from "./schemas.ts";

/** Never 0. */
const MODIFIER: Range = { min: -6, max: 6 };

export interface Circumstance {
  /** May be blank. */
  name: string;
  value: number;
}

/** A Circumstance that is part of a card, so that no roller can leave it out. */
export interface SeatCircumstance extends Circumstance {
  /** Null for every seat. */
  seat: number | null;
}

export const circumstanceEntries = {
  name: textSchema,
  value: v.pipe(wholeSchema(MODIFIER), v.notValue(0)),
};

/** What helps or hinders a roll. Each game reads the number in its own terms. */
import * as v from "valibot";
import { textSchema, wholeSchema } from "./schemas.ts";
import { type Circumstance, MODIFIER } from "../situation-types.ts";

export { type Circumstance };

/** A Circumstance that is part of a card, so that no roller can leave it out. */
export interface SeatCircumstance extends Circumstance {
  /** Null for every seat. */
  seat: number | null;
}

export const circumstanceEntries = {
  name: textSchema,
  value: v.pipe(wholeSchema(MODIFIER), v.notValue(0)),
};

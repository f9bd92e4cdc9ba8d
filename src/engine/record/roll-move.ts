/** What the first move of every game with attributes has in common. */
import * as v from "valibot";
import { modifiersSchema } from "./modifier.ts";
import { byPlayer, diceInData, offersAnswer, ROLL_LINE } from "./move-parts.ts";
import { textSchema } from "./schemas.ts";

/** Beside its `dice`. `answer` is the attribute that the roller chose; blank for the seat's own. */
export const rollEntries = { modifiers: modifiersSchema, answer: v.optional(textSchema, "") };

export const ROLL_MOVE = {
  may: byPlayer,
  allows: offersAnswer,
  dice: diceInData,
  knownWith: "name",
  line: ROLL_LINE,
} as const;

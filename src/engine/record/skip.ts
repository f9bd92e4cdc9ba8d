import { byGM } from "./move-parts.ts";
import type { MoveRule } from "./rules.ts";
import { noDataSchema } from "./schemas.ts";

/** The one move that every kind of seat has. Nothing follows it until it is undone. */
export const SKIP: MoveRule = {
  schema: noDataSchema,
  open(context) {
    const next = context.record.rules.nextStep(context);
    return !!next && !next.gm;
  },
  may: byGM,
  apply: ({ state }) => state,
  // Being skipped after the roll tells that the dice left something to decide.
  knownWith: (context, before) =>
    context.knows[context.record.rules.rollKey({ ...context, state: before }) ? "dice" : "name"],
  line: "history.skip",
};

import { phrase } from "../text/phrase.ts";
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
  line(context, _, { move, before }) {
    // Being skipped after the roll tells that the dice left something to decide.
    const rolled = context.record.rules.rollKey({ ...context, state: before });
    const seen = context.viewer.reader && (!rolled || context.knows.dice);
    return seen ? phrase("history.skip", { who: move.who, name: context.seat.name }) : null;
  },
};

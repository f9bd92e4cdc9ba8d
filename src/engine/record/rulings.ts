import * as v from "valibot";
import { phrase } from "../text/phrase.ts";
import { CONDITION_MOVES } from "./conditions.ts";
import { contestOf, rivalIndexOf, seatContext, viewerContext } from "./context.ts";
import { canToggleNumber, CORRECT } from "./correction.ts";
import { always, byGM, isOwnSeat } from "./move-parts.ts";
import type { RecordState, RulingRules } from "./rules.ts";
import { textSchema } from "./schemas.ts";
import { seatNumberSchema } from "./setup.ts";

function rollKeyOf(record: RecordState, seat: number): string {
  return record.rules.rollKey(seatContext(record, seat));
}

export const RULING_MOVES: RulingRules = {
  ...CONDITION_MOVES,

  correct: CORRECT,

  overrule: {
    schema: v.object({ seat: seatNumberSchema, outcome: textSchema, rollKey: v.optional(textSchema, "") }),
    open: ({ record }) => record.rules.outcomes.length > 0,
    may: byGM,
    allows({ record }, { seat, outcome, rollKey }) {
      const standing = record.seats[seat] && rollKeyOf(record, seat);
      return !!standing && [standing, ""].includes(rollKey) && record.rules.outcomes.includes(outcome);
    },
    apply({ record, state }, { seat, outcome, rollKey }) {
      // In a contest, one seat's outcome decides the other's.
      const others = { ...state.overruled };
      if (contestOf(record)) delete others[rivalIndexOf(seat)];
      return { ...state, overruled: { ...others, [seat]: { rollKey: rollKey || rollKeyOf(record, seat), outcome } } };
    },
    line({ record, viewer }, { seat, outcome }, { move }) {
      const context = viewerContext(seatContext(record, seat), viewer);
      const data = { who: move.who, name: context.seat.name, outcome: phrase(`outcomes.${outcome}`) };
      if (!context.knows.reason) return null;
      return phrase(isOwnSeat(context, move) ? "history.overruleOwn" : "history.overrule", data);
    },
  },

  annotate: {
    schema: v.object({ words: textSchema }),
    open: always,
    may: byGM,
    apply: ({ state }, { words }) => ({ ...state, note: words }),
    line: (context, _, { move }) => (byGM(context) ? phrase("situation.history.note", { who: move.who }) : null),
  },

  conceal: {
    schema: v.object({ on: v.boolean() }),
    open: ({ record }) => canToggleNumber(record),
    may: byGM,
    apply: ({ state }, { on }) => ({ ...state, conceal: on ? "difficulty" : "nothing" }),
    line: ({ viewer }, { on }, { move }) =>
      viewer.reader ? phrase(on ? "history.conceal" : "history.unconceal", { who: move.who }) : null,
  },

  reveal: {
    schema: v.object({ what: v.picklist(["outcome", "all"]) }),
    open: always,
    may: byGM,
    apply: ({ state }, { what }) =>
      what === "all"
        ? { ...state, revealed: "all", conceal: "nothing" }
        : { ...state, revealed: state.revealed ?? "outcome" },
    line: (_, { what }, { move }) => phrase(`history.reveal.${what}`, { who: move.who }),
  },
};

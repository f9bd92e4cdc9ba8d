import * as v from "valibot";
import { RESULT, TIER } from "../../rules/checks.ts";
import { LIMITS } from "../limits.ts";
import { figure, type Phrase, phrase } from "../text/phrase.ts";
import { hasAnySeatSpent, seatContext, viewerContext } from "./context.ts";
import { always, byGM } from "./move-parts.ts";
import type {
  MoveRules,
  RecordRules,
  RecordState,
  RecordTypes,
  Rulings,
  SeatContext,
  Step,
  ViewerContext,
} from "./rules.ts";
import { textSchema, wholeSchema } from "./schemas.ts";

export interface Correction {
  seat: number;
  rating: number;
  difficulty: number | null;
  option: string;
}

/** The GM's moves on a card as a whole. */
export interface RulingTypes extends RecordTypes {
  state: Rulings;
  moves: {
    correct: Correction;
    overrule: { seat: number; outcome: string };
    conceal: { on: boolean };
    reveal: { what: "outcome" | "all" };
  };
}

const seatNumber = wholeSchema({ min: 0, max: LIMITS.seats - 1 });

export function isOnScale({ scales }: RecordRules, rating: number, difficulty: number | null): boolean {
  if (!scales) return true;
  return v.is(wholeSchema(scales.rating), rating) && v.is(v.nullable(wholeSchema(scales.difficulty)), difficulty);
}

function allowsCorrection({ record }: SeatContext, { seat, rating, difficulty, option }: Correction): boolean {
  if (!record.seats[seat]) return false;
  const context = seatContext(record, seat);
  const { scales, correction } = record.rules;
  if (option && !correction?.options(context).some(({ value }) => value === option)) return false;
  return scales
    ? isOnScale(record.rules, rating, difficulty)
    : rating === context.rating && difficulty === context.difficulty;
}

function correctionLine(
  { record, viewer, state }: ViewerContext<RulingTypes>,
  { seat, rating, difficulty, option }: Correction,
  { before, move }: Step<Rulings>,
): Phrase | null {
  const context = viewerContext(seatContext(record, seat), viewer);
  const was = before.corrected[seat] ?? { rating: context.seat.rating, option: "" };
  const { kind } = record.setup;
  const change = (what: Phrase, to: string | Phrase): Phrase => phrase("history.change", { what, to });
  const changes: Phrase[] = [];
  if (context.knows.rating && rating !== was.rating) changes.push(change(phrase(`ratings.${kind}`), figure(rating)));
  if (viewer.reader && (viewer.gm || state.conceal === "nothing") && difficulty !== before.difficulty) {
    changes.push(
      change(phrase(`difficulties.${kind}`), difficulty === null ? phrase("card.none") : figure(difficulty)),
    );
  }
  const { correction } = record.rules;
  if (context.knows.rating && correction && option !== was.option) {
    const chosen = correction.options(context).find(({ value }) => value === option);
    changes.push(change(correction.label, chosen?.label ?? phrase("card.asRolled")));
  }
  return changes.length ? phrase("history.correct", { who: move.who, name: context.seat.name, changes }) : null;
}

function rollKeyOf(record: RecordState, seat: number): string {
  return record.rules.rollKey(seatContext(record, seat));
}

export const RULING_MOVES: MoveRules<RulingTypes> = {
  correct: {
    schema: v.object({
      seat: seatNumber,
      rating: wholeSchema(TIER),
      difficulty: v.nullable(wholeSchema(RESULT)),
      option: textSchema,
    }),
    open: ({ record }) => !hasAnySeatSpent(record) && !!(record.rules.scales ?? record.rules.correction),
    may: byGM,
    allows: allowsCorrection,
    apply: ({ state }, { seat, rating, difficulty, option }) => ({
      ...state,
      difficulty,
      corrected: { ...state.corrected, [seat]: { rating, option } },
    }),
    line: correctionLine,
  },

  overrule: {
    schema: v.object({ seat: seatNumber, outcome: textSchema }),
    open: ({ record }) => !hasAnySeatSpent(record) && record.rules.outcomes.length > 0,
    may: byGM,
    allows: ({ record }, { seat, outcome }) =>
      !!record.seats[seat] && rollKeyOf(record, seat) !== "" && record.rules.outcomes.includes(outcome),
    apply({ record, state }, { seat, outcome }) {
      // Only a request's seats have outcomes of their own: in a contest, one decides the other.
      const others = record.setup.asked ? state.overruled : {};
      return { ...state, overruled: { ...others, [seat]: { rollKey: rollKeyOf(record, seat), outcome } } };
    },
    line({ record, viewer }, { seat, outcome }, { move }) {
      const context = viewerContext(seatContext(record, seat), viewer);
      const data = { who: move.who, name: context.seat.name, outcome: phrase(`outcomes.${outcome}`) };
      return context.knows.reason ? phrase("history.overrule", data) : null;
    },
  },

  conceal: {
    schema: v.object({ on: v.boolean() }),
    open: ({ state, record }) =>
      !!record.rules.scales && (state.conceal === "nothing" || state.conceal === "difficulty"),
    may: byGM,
    apply: ({ state }, { on }) => ({ ...state, conceal: on ? "difficulty" : "nothing" }),
    line: ({ viewer }, { on }, { move }) =>
      viewer.reader ? phrase(on ? "history.conceal" : "history.unconceal", { who: move.who }) : null,
  },

  reveal: {
    schema: v.object({ what: v.picklist(["outcome", "all"]) }),
    open: always,
    may: byGM,
    apply: ({ state }, { what }) => ({ ...state, revealed: what, conceal: what === "all" ? "nothing" : state.conceal }),
    line: (_, { what }, { move }) => phrase(`history.reveal.${what}`, { who: move.who }),
  },
};

import { RESULT, TIER } from "../rules/checks.ts";
import { LIMITS } from "./limits.ts";
import { figure, type Phrase, phrase } from "./phrase.ts";
import { glanceAt, placeOf, spentSince } from "./place.ts";
import { always, byGM, type MoveRule, type Place, ruleMaker, type Rulings, type State } from "./procedure.ts";
import { fields, flag, nothing, oneOf, orNull, text, whole } from "./shape.ts";
import type { Kind } from "./terms.ts";

const rule = ruleMaker<Kind, Rulings>();
const seat = whole({ min: 0, max: LIMITS.seats - 1 });
const unspent = ({ state }: Place): boolean => !spentSince(state, -1);

export function isOnScale({ procedure: { scales } }: State, rating: number, difficulty: number | null): boolean {
  return !scales || (whole(scales.rating)(rating) && orNull(whole(scales.difficulty))(difficulty));
}

function correct(place: Place, rating: number, difficulty: number | null, option: string): boolean {
  const { scales, correction } = place.state.procedure;
  if (option && !correction?.options(place).some(({ value }) => value === option)) return false;
  return scales
    ? isOnScale(place.state, rating, difficulty)
    : rating === place.rating && difficulty === place.difficulty;
}

/** The GM's moves on a card as a whole. */
export const RULING_MOVES: Record<string, MoveRule<Kind, Rulings>> = {
  correct: rule(fields({ seat, rating: whole(TIER), difficulty: orNull(whole(RESULT)), option: text }), {
    open: (place) => unspent(place) && !!(place.state.procedure.scales ?? place.state.procedure.correction),
    may: byGM,
    apply({ state, now }, { seat, rating, difficulty, option }) {
      if (!state.seats[seat] || !correct(placeOf(state, seat), rating, difficulty, option)) return null;
      return { ...now, difficulty, corrected: { ...now.corrected, [seat]: { rating, option } } };
    },
    line({ state, viewer, now }, { seat, rating, difficulty, option }, { before, move }) {
      const glance = glanceAt(placeOf(state, seat), viewer);
      const was = before.corrected[seat] ?? { rating: glance.seat.rating, option: "" };
      const { kind } = state.setup;
      const change = (what: Phrase, to: string | Phrase): Phrase => phrase("history.change", { what, to });
      const changes: Phrase[] = [];
      if (glance.sight.rating && rating !== was.rating) changes.push(change(phrase(`ratings.${kind}`), figure(rating)));
      if (viewer.reader && (viewer.gm || now.conceal === "nothing") && difficulty !== before.difficulty) {
        changes.push(
          change(phrase(`difficulties.${kind}`), difficulty === null ? phrase("card.none") : figure(difficulty)),
        );
      }
      const { correction } = state.procedure;
      if (glance.sight.rating && correction && option !== was.option) {
        const chosen = correction.options(glance).find(({ value }) => value === option);
        changes.push(change(correction.label, chosen?.label ?? phrase("card.asRolled")));
      }
      return changes.length ? phrase("history.correct", { who: move.who, name: glance.seat.name, changes }) : null;
    },
  }),

  overrule: rule(fields({ seat, outcome: text }), {
    open: (place) => unspent(place) && place.state.procedure.outcomes.length > 0,
    may: byGM,
    apply({ state, now }, { seat, outcome }) {
      const thrown = state.seats[seat] && state.procedure.thrown(placeOf(state, seat));
      if (!thrown || !state.procedure.outcomes.includes(outcome)) return null;
      // Only a request's seats have outcomes of their own: in a contest, one decides the other.
      return { ...now, overruled: { ...(state.setup.asked && now.overruled), [seat]: { thrown, outcome } } };
    },
    line({ state, viewer }, { seat, outcome }, { move }) {
      const glance = glanceAt(placeOf(state, seat), viewer);
      const data = { who: move.who, name: glance.seat.name, outcome: phrase(`outcomes.${outcome}`) };
      return glance.sight.reason ? phrase("history.overrule", data) : null;
    },
  }),

  conceal: rule(fields({ on: flag }), {
    open: ({ now, state }) => !!state.procedure.scales && (now.conceal === "nothing" || now.conceal === "difficulty"),
    may: byGM,
    apply: ({ now }, { on }) => ({ ...now, conceal: on ? "difficulty" : "nothing" }),
    line: ({ viewer }, { on }, { move }) =>
      viewer.reader ? phrase(on ? "history.conceal" : "history.unconceal", { who: move.who }) : null,
  }),

  reveal: rule(fields({ what: oneOf(["outcome", "all"]) }), {
    open: always,
    may: byGM,
    apply: ({ now }, { what }) => ({ ...now, revealed: what, conceal: what === "all" ? "nothing" : now.conceal }),
    line: (_, { what }, { move }) => phrase(`history.reveal.${what}`, { who: move.who }),
  }),
};

/** The one move that every kind of seat has. Nothing follows it until it is undone. */
export const SKIP = ruleMaker<Kind, unknown>()(nothing, {
  open(place) {
    const awaiting = place.state.procedure.awaiting(place);
    return !!awaiting && !awaiting.gm;
  },
  may: byGM,
  apply: ({ now }) => now,
  line(glance, _, { move, before }) {
    // Being skipped after the roll tells that the dice left something to decide.
    const rolled = glance.state.procedure.thrown({ ...glance, now: before });
    const seen = glance.viewer.reader && (!rolled || glance.sight.dice);
    return seen ? phrase("history.skip", { who: move.who, name: glance.seat.name }) : null;
  },
});

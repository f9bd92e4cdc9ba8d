import * as v from "valibot";
import { RESULT, TIER } from "../../rules/checks.ts";
import { LIMITS } from "../limits.ts";
import { figure, type Phrase, phrase } from "../text/phrase.ts";
import { answeringWith, contestOf, seatContext, seatContexts, viewerContext } from "./context.ts";
import { modifierSchema, modifierWords } from "./modifier.ts";
import { byGM, isOwnSeat } from "./move-parts.ts";
import type {
  Amendment,
  Correction,
  RecordRules,
  RecordState,
  RulingRule,
  Rulings,
  RulingTypes,
  SeatContext,
  Step,
  ViewerContext,
} from "./rules.ts";
import { listSchema, textSchema, wholeSchema } from "./schemas.ts";
import { seatNumberSchema } from "./setup.ts";
import { isConcealedModifier } from "./situation.ts";

export function isOnScale({ scales }: RecordRules, rating: number, difficulty: number | null): boolean {
  if (!scales) return true;
  return v.is(wholeSchema(scales.rating), rating) && v.is(v.nullable(wholeSchema(scales.difficulty)), difficulty);
}

/** Whether the number to beat can be concealed or shown by itself, which it cannot while more is concealed. */
export function canToggleNumber(record: RecordState): boolean {
  const { rules, rulings } = record;
  return !!rules.scales && !contestOf(record) && ["nothing", "difficulty"].includes(rulings.state.conceal);
}

function allows({ record }: SeatContext, data: Correction): boolean {
  const { seat, rating, difficulty, option, conceal, amendments } = data;
  if (!record.seats[seat] || (conceal !== null && !canToggleNumber(record))) return false;
  const context = seatContext(record, seat);
  const { scales, correction, ownModifiers } = record.rules;
  if (amendments.some((one) => !ownModifiers || (one.seat ?? seat) !== seat)) return false;
  if (option && !correction?.options(context).some(({ value }) => value === option)) return false;
  return scales
    ? isOnScale(record.rules, rating, difficulty)
    : rating === context.rating && difficulty === context.difficulty;
}

function corrected(before: Rulings, data: Correction): Rulings {
  const { seat, rating, attribute, difficulty, option, everySeat, conceal } = data;
  const own = { rating, attribute, option };
  const after = { ...before, amendments: [...before.amendments, ...data.amendments] };
  if (conceal !== null) after.conceal = conceal ? "difficulty" : "nothing";
  if (!everySeat) return { ...after, corrected: { ...before.corrected, [seat]: { ...own, difficulty } } };
  const others = Object.entries(before.corrected).map(
    ([other, was]) => [other, { ...was, difficulty: undefined }] as const,
  );
  return { ...after, difficulty, corrected: { ...Object.fromEntries(others), [seat]: own } };
}

function amendmentWords({ seat, modifier, added }: Amendment): Phrase {
  const change = phrase(`situation.history.${added ? "added" : "removed"}`, { modifier: modifierWords(modifier) });
  return seat === null ? phrase("history.everySeat", { change }) : change;
}

function line(
  { record, viewer, state }: ViewerContext<RulingTypes>,
  data: Correction,
  step: Step<Rulings>,
): Phrase | null {
  const { rating, difficulty, option } = data;
  const context = viewerContext(seatContext(record, data.seat), viewer);
  const earlier = { ...record, rulings: { ...record.rulings, state: step.before } };
  const now = seatContext(earlier, data.seat);
  const was = answeringWith(now, data.attribute ?? now.seat.attribute);
  const { kind } = record.setup;
  const { correction } = record.rules;
  const change = (what: Phrase, to: string | Phrase): Phrase => phrase("history.change", { what, to });
  const changes: Phrase[] = [];
  if (context.knows.rating && rating !== was.rating) changes.push(change(phrase(`ratings.${kind}`), figure(rating)));
  // Players are not told the number of an undone correction if it was concealed while that correction stood.
  const wasShown = state.conceal === "nothing" && (!step.undone || corrected(step.before, data).conceal === "nothing");
  const changed = (data.everySeat ? seatContexts(earlier) : [was]).filter((seat) => seat.difficulty !== difficulty);
  if (viewer.reader && (viewer.gm || wasShown) && changed.length) {
    const own = change(phrase(`difficulties.${kind}`), difficulty === null ? phrase("card.none") : figure(difficulty));
    changes.push(data.everySeat && record.seats.length > 1 ? phrase("history.everySeat", { change: own }) : own);
  }
  if (context.knows.rating && correction && option !== was.option) {
    const chosen = correction.options(context).find(({ value }) => value === option);
    changes.push(change(correction.label, chosen?.label ?? phrase("card.asRolled")));
  }
  const amendments = data.amendments.filter(({ modifier }) => !isConcealedModifier(context, modifier));
  if (context.knows.rating) changes.push(...amendments.map(amendmentWords));
  const key = isOwnSeat(context, step.move) ? "history.correctOwn" : "history.correct";
  return changes.length ? phrase(key, { who: step.move.who, name: context.seat.name, changes }) : null;
}

const amendmentSchema = v.object({
  seat: v.nullish(seatNumberSchema, null),
  modifier: modifierSchema,
  added: v.boolean(),
});

export const CORRECT: RulingRule<Correction> = {
  schema: v.object({
    seat: seatNumberSchema,
    rating: wholeSchema(TIER),
    difficulty: v.nullable(wholeSchema(RESULT)),
    attribute: v.nullish(textSchema, null),
    option: textSchema,
    amendments: v.optional(listSchema(amendmentSchema, LIMITS.lines), () => []),
    everySeat: v.optional(v.boolean(), true),
    conceal: v.nullish(v.boolean(), null),
  }),
  open: ({ record }) => !!(record.rules.scales ?? record.rules.correction),
  may: byGM,
  allows,
  apply: ({ state }, data) => corrected(state, data),
  line,
};

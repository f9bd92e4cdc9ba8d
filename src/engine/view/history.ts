import { seatContext, viewerContext } from "../record/context.ts";
import { isOwnSeat, ROLL_LINE } from "../record/move-parts.ts";
import { rulingRuleFor, seatRuleFor } from "../record/rights.ts";
import type { MoveRule, RecordState, Rulings, RulingTypes, Step, ViewerContext } from "../record/rules.ts";
import { knownMove } from "../record/secrets.ts";
import type { Viewer } from "../record/viewer.ts";
import { type Phrase, phrase } from "../text/phrase.ts";

export interface HistoryLine {
  words: Phrase;
  undone: boolean;
}

function seatLine(context: ViewerContext, rule: MoveRule, step: Step): Phrase | null {
  const { knows, seat } = context;
  const known = knownMove(context, rule, step);
  if (known && typeof rule.line === "function") return rule.line(known);
  const key = known ? rule.line : rule.bareLine;
  if (typeof key !== "string" || !knows.name) return null;
  const isOwnRoll = key === ROLL_LINE && isOwnSeat(context, step.move);
  return phrase(isOwnRoll ? "history.rollOwn" : key, { who: step.move.who, name: seat.name });
}

/** Null if this viewer may not know of the step. */
export function lineOf(context: ViewerContext, step: Step): Phrase | null {
  if (step.undoes) {
    const what = lineOf(context, step.undoes);
    return what && phrase("history.undo", { who: step.move.who, what });
  }
  const { kind, data } = step.move;
  const rule = seatRuleFor(context.record, context.index, kind);
  if (rule) return seatLine(context, rule, step);
  return rulingRuleFor(kind)?.line(context as ViewerContext<RulingTypes>, data, step as Step<Rulings>) ?? null;
}

/** To this viewer, who may not be told a roll from another move. */
function readsAsRoll(context: ViewerContext, step: Step): boolean {
  const rule = seatRuleFor(context.record, context.index, step.move.kind);
  return !!rule && (knownMove(context, rule, step) ? rule.line : rule.bareLine) === ROLL_LINE;
}

/** Every move that this viewer may know of, oldest first. */
export function historyOf(record: RecordState, viewer: Viewer): HistoryLine[] {
  const contexts = new Map<number, ViewerContext>();
  const lines: HistoryLine[] = [];
  for (const step of record.steps.values()) {
    const { seat, parent, by } = step.move;
    const context = contexts.get(seat) ?? viewerContext(seatContext(record, seat), viewer);
    contexts.set(seat, context);
    const words = lineOf(context, step);
    // The roll that made the card is the card.
    if (!parent && !step.undone && by === record.setup.seats[0]?.user && readsAsRoll(context, step)) continue;
    if (words) lines.push({ words, undone: step.undone });
  }
  return lines;
}

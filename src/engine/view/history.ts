import { seatContext, viewerContext } from "../record/context.ts";
import { ruleFor } from "../record/rights.ts";
import type { RecordState, Step, ViewerContext } from "../record/rules.ts";
import type { Viewer } from "../record/viewer.ts";
import { type Phrase, phrase } from "../text/phrase.ts";

export interface HistoryLine {
  words: Phrase;
  undone: boolean;
}

export function lineOf(context: ViewerContext, step: Step): Phrase | null {
  if (step.undoes) {
    const what = lineOf(context, step.undoes);
    return what && phrase("history.undo", { who: step.move.who, what });
  }
  return ruleFor(context.record, context.index, step.move.kind)?.line(context, step.move.data, step) ?? null;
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
    if (words?.key.startsWith("history.roll") && !parent && !step.undone && by === record.setup.seats[0]?.user)
      continue;
    if (words) lines.push({ words, undone: step.undone });
  }
  return lines;
}

import type { Viewer } from "./concealment.ts";
import { type Phrase, phrase } from "./phrase.ts";
import { glanceAt, placeOf } from "./place.ts";
import type { Glance, State, Step } from "./procedure.ts";
import { ruleFor } from "./rights.ts";

export interface Line {
  words: Phrase;
  undone: boolean;
}

export function lineOf(glance: Glance, step: Step): Phrase | null {
  if (step.undoes) {
    const what = lineOf(glance, step.undoes);
    return what && phrase("history.undo", { who: step.move.who, what });
  }
  return ruleFor(glance.state, glance.index, step.move.kind)?.line(glance, step.move.data, step) ?? null;
}

/** Every move that this viewer may know of, oldest first. */
export function historyOf(state: State, viewer: Viewer): Line[] {
  const glances = new Map<number, Glance>();
  const lines: Line[] = [];
  for (const step of state.steps.values()) {
    const { seat, parent, by } = step.move;
    const glance = glances.get(seat) ?? glanceAt(placeOf(state, seat), viewer);
    glances.set(seat, glance);
    const words = lineOf(glance, step);
    // The roll that made the card is the card.
    if (words?.key === "history.roll" && !parent && !step.undone && by === state.setup.seats[0]?.user) continue;
    if (words) lines.push({ words, undone: step.undone });
  }
  return lines;
}

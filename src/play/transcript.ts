import { STRANGER } from "./concealment.ts";
import { type Phrase, verbatim } from "./phrase.ts";
import type { State } from "./procedure.ts";
import { viewOf } from "./view.ts";

/** A card in plain lines, for an exported chat log: what every reader may know, or every outsider. */
export function transcriptOf(state: State, reader: boolean): Phrase[] {
  const { title, seats, history } = viewOf(state, { ...STRANGER, reader }, {}, false).view;
  const lines = seats.map(({ name, facts, verdict, remarks }) => {
    const parts = [name ? verbatim(name) : null, ...facts, verdict?.word, verdict?.beside, ...remarks];
    return verbatim(parts.filter((part) => !!part));
  });
  return [title, ...lines, ...history.map(({ words }) => words)];
}

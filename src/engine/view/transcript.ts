import type { RecordState } from "../record/rules.ts";
import { STRANGER } from "../record/viewer.ts";
import { type Phrase, verbatim } from "../text/phrase.ts";
import { viewOf } from "./card-view.ts";

/** A card in plain lines, for an exported chat log: what every reader may know, or every outsider. */
export function transcriptOf(record: RecordState, reader: boolean): Phrase[] {
  const { title, seats, history } = viewOf(record, { ...STRANGER, reader }, {}).view;
  const lines = seats.flatMap(({ name, line, subtitle, verdict, remarks }) => {
    const parts = [name ? verbatim(name) : null, ...subtitle, verdict?.word, verdict?.beside, ...remarks];
    return [
      ...(line ? [line, ...line.aftermath] : []).map(({ words }) => words),
      verbatim(parts.filter((part) => !!part)),
    ];
  });
  return [title, ...lines, ...history.map(({ words }) => words)];
}

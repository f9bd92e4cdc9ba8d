import { dequal } from "dequal";
import type { ChronicleLine, LineData, LineText } from "./chronicle-line.ts";
import type { Consequence } from "./consequence.ts";
import { viewerContext } from "./context.ts";
import type { SeatContext, ViewerContext } from "./rules.ts";
import { sightOf } from "./secrets.ts";
import { STRANGER } from "./viewer.ts";

/** The lines of a seat that this viewer may know. Whoever cannot read the record is not even told whose it is. */
export function linesSeen(context: ViewerContext): (ChronicleLine & LineText)[] {
  const { record, knows } = context;
  if (!knows.name || !record.rules.chronicleLines) return [];
  const sight = sightOf(context);
  const about = sight.reason ? record.setup.title || sight.reason.attribute : "";
  return record.rules.chronicleLines(sight).map((line) => ({ ...line, about }));
}

function textOf({ heading, tone, about, words }: LineText): LineText {
  return { heading, tone, about, words };
}

/** A line outlasts its card, so it is worded now both for a GM and for a player. */
export function chronicleConsequences(context: SeatContext): Consequence<LineData>[] {
  const forPlayers = linesSeen(viewerContext(context, STRANGER));
  return linesSeen(viewerContext(context, { ...STRANGER, gm: true })).flatMap((line) => {
    const { slot, actor, kind } = line;
    const seen = forPlayers.find((one) => one.slot === slot);
    const [text, gmText] = [seen ? textOf(seen) : null, textOf(line)];
    const data = { kind, text, ...(!dequal(text, gmText) && { gmText }) };
    return actor ? [{ type: "chronicle", seat: context.index, slot, target: actor, data }] : [];
  });
}

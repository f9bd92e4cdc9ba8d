/** A seat's sentence as it is drawn: from the reader's side, and with all that came of it. */
import { pairAt, rivalIndexOf, seatContext, viewerContext } from "../record/context.ts";
import type { ViewerContext } from "../record/rules.ts";
import type { Sight } from "../record/sight.ts";
import { holdsSeat } from "../record/viewer.ts";
import { type Phrase, phrase } from "../text/phrase.ts";
import { aftermathOf } from "./aftermath.ts";
import type { Button } from "./controls.ts";
import { OUTCOME_STYLES, reversed } from "./outcomes.ts";
import { pendingStepOf } from "./pending.ts";
import { recordKinds } from "./record-kind.ts";
import { type AftermathLine, bareSentence, type Sentence } from "./sentence.ts";

export interface LineView extends Omit<Sentence, "sequel" | "tells" | "aftermath"> {
  aftermath: AftermathLine[];
  img: string;
  tone: string;
  icon?: string;
  /** Opens the working. */
  toggle: Button;
}

/** The seat of a contest from whose side it is told: the viewer's own, or else the party's. */
export function tellerOf({ record, viewer, index }: ViewerContext, sight: Sight): Sight {
  const rival = sight.rival();
  if (!rival) return sight;
  const { seats } = record.setup;
  const pair = pairAt(index);
  const own = viewer.gm ? undefined : pair.find((side) => holdsSeat(viewer, seats[side]!));
  return rival.index === (own ?? pair.find((side) => seats[side]!.player) ?? pair[0]) ? rival : sight;
}

/** Whether the reader is on the side of the opponent, who does not roll: they play it, or it is the party's. */
function isOnOpponentsSide({ viewer, seat, opponent, knows }: ViewerContext): boolean {
  if (!opponent || !knows.reason || (!viewer.gm && holdsSeat(viewer, seat))) return false;
  return (!viewer.gm && viewer.owns(opponent.uuid)) || (!seat.player && viewer.hasPlayer(opponent.uuid));
}

/** Null until something has happened. `verdict` is all that is told to one who may not know the reason. */
export function sentenceOf(teller: Sight, verdict: Phrase | null): Sentence | null {
  return recordKinds.get(teller.kind).sentence?.(teller) ?? (teller.reason ? null : bareSentence(teller, verdict));
}

export function lineView(context: ViewerContext, teller: Sight, sentence: Sentence, toggle: Button): LineView {
  const { record, index, viewer } = context;
  const { sequel = [], tells = [], aftermath: own = [], ...told } = sentence;
  const rivals = teller.rival() ? [viewerContext(seatContext(record, rivalIndexOf(index)), viewer)] : [];
  const contexts = [context, ...rivals];
  // A group's card shows only `short`, so the conditions that `words` tells of need lines of their own.
  const isShort = teller.asked && teller.names.length > 1;
  const aftermath = aftermathOf(contexts, own, isShort ? [] : tells);
  const isUnfinished = aftermath.some(({ kind }) => kind === "pending") || contexts.some(pendingStepOf);
  const isReversed = isOnOpponentsSide(context);
  const style = OUTCOME_STYLES[teller.outcome ?? ""];
  return {
    ...told,
    why: [...(teller.reason?.isOverruled ? [phrase("sentences.overruled")] : told.why), ...sequel],
    event: told.event && { ...told.event, good: told.event.good !== isReversed },
    aftermath,
    img: record.setup.seats[teller.index]!.img,
    tone: "plain",
    ...(style && isReversed ? reversed(style) : style),
    ...(isUnfinished && { icon: "hourglass-half" }),
    toggle,
  };
}

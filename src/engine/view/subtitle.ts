import { seatContext, viewerContext } from "../record/context.ts";
import type { RecordState, RecordTypes } from "../record/rules.ts";
import type { Setup } from "../record/setup.ts";
import { unseenNames } from "../record/unseen.ts";
import type { Viewer } from "../record/viewer.ts";
import { figure, percent, type Phrase, phrase, verbatim } from "../text/phrase.ts";
import { modifierPhrases } from "./modifiers.ts";
import { SeatBuilder } from "./seat-builder.ts";

/** What was attempted, as far as this viewer may know. */
export function titleOf(record: RecordState, viewer: Viewer): Phrase {
  const { kind, title } = record.setup;
  const { knows, seat } = viewerContext(seatContext(record, 0), viewer);
  if (!knows.name) return phrase(record.rules.stub ? `stubs.${kind}` : "card.hidden");
  const words = knows.reason && (title || seat.attribute);
  return words ? verbatim(words) : phrase(`procedures.${kind}`);
}

/** Null if the players see everyone on the record. */
export function unseenWords(setup: Setup): Phrase | null {
  const names = unseenNames(setup).map(verbatim);
  return names.length ? phrase("session.unseenAre", { names }) : null;
}

interface SubtitleOptions {
  numberWords?: (value: number) => string | Phrase;
  /** In place of the seat's own. Null leaves it out, as when another line tells it. */
  difficulty?: number | null;
  /** In place of the seat's modifiers, as when another line tells them. */
  modifiers?: Phrase[];
}

/** The line under the title: the seat's rating, what it is up against, and the chance, as far as each is known. */
export function addSubtitle<Types extends RecordTypes>(
  { context, subtitle, hasOwnTitle }: SeatBuilder<Types>,
  chance: (() => number) | null,
  { numberWords = figure, difficulty = context.difficulty, modifiers = modifierPhrases(context) }: SubtitleOptions = {},
): void {
  const { record, knows, seat, rating } = context;
  const { kind, against, title } = record.setup;
  if (!knows.reason) return;
  if (seat.attribute && (title || hasOwnTitle || seat.attribute !== seatContext(record, 0).seat.attribute))
    subtitle.push(verbatim(seat.attribute));
  if (knows.rating && (seat.attribute || context.difficulty !== null)) {
    subtitle.push(phrase("card.fact", { what: phrase(`ratings.${kind}`), value: numberWords(rating) }));
  }
  subtitle.push(...modifiers);
  if (against) subtitle.push(phrase("card.against", { name: against }));
  if (difficulty === null) return;
  const what = phrase(`difficulties.${kind}`);
  const concealed = record.rulings.state.conceal !== "nothing";
  const known = context.viewer.gm || !concealed;
  if (!known) subtitle.push(phrase("card.concealed", { what }));
  else subtitle.push(phrase(concealed ? "card.secretFact" : "card.fact", { what, value: numberWords(difficulty) }));
  if (chance && known && knows.rating) subtitle.push(phrase("card.chance", { chance: percent(chance()) }));
}

import { seatContext, viewerContext } from "../record/context.ts";
import { modifierWords, unnumberedWords } from "../record/modifier.ts";
import type { RecordState, RecordTypes } from "../record/rules.ts";
import { sightOf } from "../record/secrets.ts";
import type { Setup } from "../record/setup.ts";
import type { Sight } from "../record/sight.ts";
import { unseenOn } from "../record/unseen.ts";
import type { Viewer } from "../record/viewer.ts";
import { figure, percent, type Phrase, phrase, verbatim } from "../text/phrase.ts";
import type { SeatBuilder } from "./seat-builder.ts";

/** What was attempted, as far as this viewer may know. */
export function titleOf(record: RecordState, viewer: Viewer): Phrase {
  return sightOf(viewerContext(seatContext(record, 0), viewer)).cardTitle;
}

/** Null if the players see everyone on the record. */
export function unseenWords(setup: Setup): Phrase | null {
  const names = [...new Set(unseenOn(setup).values())].map(verbatim);
  return names.length ? phrase("session.unseenAre", { names }) : null;
}

interface SubtitleOptions {
  /** The chance to succeed, which is told until the seat has rolled. */
  chance?: ((rating: number, difficulty: number) => number) | null;
  numberWords?: (value: number) => string | Phrase;
  /** In place of the seat's own. Null leaves it out, as when another line tells it. */
  difficulty?: Sight["difficulty"];
  /** Another line tells the seat's modifiers. */
  withoutModifiers?: boolean;
}

/** The line under the title: the seat's rating, what it is up against, and the chance. */
export function addSubtitle<Types extends RecordTypes>(
  { sight, subtitle, hasOwnTitle }: SeatBuilder<Types>,
  { chance, numberWords = figure, difficulty = sight.difficulty, withoutModifiers }: SubtitleOptions = {},
): void {
  const { kind, reason, rating } = sight;
  if (!reason) return;
  const { attribute, against } = reason;
  if (attribute && (hasOwnTitle || reason.hasOtherTitle)) subtitle.push(verbatim(attribute));
  if (rating !== null && (attribute || sight.difficulty !== null)) {
    subtitle.push(phrase("card.fact", { what: phrase(`ratings.${kind}`), value: numberWords(rating) }));
  }
  if (!withoutModifiers) subtitle.push(...reason.modifiers.map(modifierWords), ...unnumberedWords(reason.unnumbered));
  if (against) subtitle.push(phrase("card.against", { name: against }));
  if (difficulty === null) return;
  const what = phrase(`difficulties.${kind}`);
  if (difficulty === "concealed") return void subtitle.push(phrase("card.concealed", { what }));
  const key = reason.conceal === "nothing" ? "card.fact" : "card.secretFact";
  subtitle.push(phrase(key, { what, value: numberWords(difficulty) }));
  if (chance && rating !== null && !sight.hasRolled) {
    subtitle.push(phrase("card.chance", { chance: percent(chance(rating, difficulty)) }));
  }
}

/** A record as a passage of a story, from what its card shows one viewer. */
import { isEqual } from "ohash";
import { linesSeen } from "../record/chronicle.ts";
import { seatContexts, viewerContext } from "../record/context.ts";
import type { RecordState, ViewerContext } from "../record/rules.ts";
import type { Viewer } from "../record/viewer.ts";
import { writeFeatures } from "../text/features.ts";
import { type Phrase, phrase, verbatim } from "../text/phrase.ts";
import { viewOf } from "./card-view.ts";
import { conditionRows } from "./conditions-view.ts";
import { SeatBuilder } from "./seat-builder.ts";
import type { SeatView } from "./seat-view.ts";
import { unseenWords } from "./subtitle.ts";

export interface Passage {
  /** What several characters faced together. */
  title: Phrase | null;
  /** Who tried what, and how it went. */
  sentences: Phrase[];
  /** What the table wrote. */
  quotes: { heading: Phrase; words: Phrase[] }[];
  /** The conditions that it left. */
  lasting: Phrase[];
  /** What a GM is told and a player is not, beyond the words above. */
  secrets: Phrase[];
}

function withRemark(words: Phrase, remark: Phrase | string | undefined): Phrase {
  return remark ? phrase("writeUp.remarked", { words, remark }) : words;
}

function sentenceOf({ sentence, line, verdict, name }: SeatView, isUnderTitle: boolean): Phrase[] {
  if (isUnderTitle && line?.short) {
    return [
      phrase("chronicle.labelled", {
        label: name,
        words: line.event?.word ? [line.short, line.event.word] : line.short,
      }),
    ];
  }
  if (sentence) return [withRemark(sentence, line?.event?.word)];
  // Of a hidden roll, the table may have been told the outcome alone.
  return verdict && !name ? [phrase("writeUp.hidden", { outcome: verdict.word })] : [];
}

/** Less what the seat's sentence has `told` already. */
function quotesOn(context: ViewerContext, told: Phrase[]): Passage["quotes"] {
  const { seat } = context;
  const isTold = ({ words }: { words: Phrase[] }): boolean => words.length > 0 && !without(words, told).length;
  const lines = linesSeen(context).filter((line) => !isTold(line));
  return lines.map(({ actor, heading, words }) => ({
    // Another character's line names them itself.
    heading: actor && actor !== seat.actor ? heading : phrase("writeUp.whose", { name: seat.name, heading }),
    words: without(words, told),
  }));
}

function lastingOn(context: ViewerContext): Phrase[] {
  const rows = conditionRows(new SeatBuilder(context, {}, new Map()), context, false, false);
  return rows.flatMap(({ name, status, hasLanded, features = [] }) =>
    status && hasLanded ? withRemark(phrase("writeUp.condition", { name, status }), writeFeatures(features)) : [],
  );
}

/** The GM's note, and the numbers and reasons that were concealed. */
function secretsOf({ rulings, setup }: RecordState, seats: SeatView[]): Phrase[] {
  const { conceal, note } = rulings.state;
  const concealed = conceal === "nothing" ? [] : seats.filter(({ subtitle }) => subtitle.length);
  const facts = concealed.map(({ name, subtitle }) => phrase("chronicle.labelled", { label: name, words: subtitle }));
  return [...facts, unseenWords(setup), note ? verbatim(note) : null].filter((secret) => !!secret);
}

/** Null if nothing has happened that this viewer may know of. */
export function passageOf(record: RecordState, viewer: Viewer): Passage | null {
  const { title, seats, group } = viewOf(record, viewer, {}).view;
  const hasTitle = group && viewer.reader;
  const told = seats.filter((seat) => sentenceOf(seat, hasTitle).length);
  const sentences = told.flatMap((seat) => sentenceOf(seat, hasTitle));
  if (!sentences.length) return null;
  const contexts = seatContexts(record).map((context) => viewerContext(context, viewer));
  return {
    title: hasTitle ? title : null,
    sentences,
    quotes: contexts.flatMap((context) => quotesOn(context, [seats[context.index]?.line?.short ?? []].flat())),
    lasting: contexts.flatMap(lastingOn),
    secrets: viewer.gm && viewer.reader ? secretsOf(record, told) : [],
  };
}

function without<Part>(parts: Part[], told: Part[] = []): Part[] {
  return parts.filter((part) => !told.some((one) => isEqual(one, part)));
}

/** A GM's passage, less the quotes and conditions that the players' has. Null if it tells nothing more. */
export function passageBeyond(whole: Passage | null, open: Passage | null): Passage | null {
  if (!whole || isEqual(whole, open)) return null;
  return { ...whole, quotes: without(whole.quotes, open?.quotes), lasting: without(whole.lasting, open?.lasting) };
}

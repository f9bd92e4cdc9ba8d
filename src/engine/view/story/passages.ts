/** What each seat of a record has to tell one viewer, for a write-up. */
import { dequal } from "dequal";
import { conditionsFrom, keptFrom, offersOf } from "../../record/conditions.ts";
import { pairAt, seatContexts, viewerContext } from "../../record/context.ts";
import { knownFeatures } from "../../record/landings.ts";
import { modifierWords } from "../../record/modifier.ts";
import type { RecordState, ViewerContext } from "../../record/rules.ts";
import { sightOf } from "../../record/secrets.ts";
import type { Character } from "../../record/setup.ts";
import type { KnownLanding } from "../../record/sight.ts";
import { modifiersOf } from "../../record/situation.ts";
import type { Viewer } from "../../record/viewer.ts";
import { type Phrase, phrase, verbatim } from "../../text/phrase.ts";
import { outcomeWord } from "../outcomes.ts";
import { sentenceOf } from "../line-view.ts";
import { pendingStepOf } from "../pending.ts";
import { recordKinds } from "../record-kind.ts";

/** `uuid` is blank for someone unseen, whom a reader must not be able to tell from another. */
export interface Person extends Character {
  isParty: boolean;
}

/** A condition that reached its bearer. */
export interface Landed extends Omit<KnownLanding, "bearer"> {
  bearer: Person;
}

export interface Passage {
  seat: number;
  name: string;
  title: Phrase;
  /** The title is the table's own words, and no attribute. */
  isTitled: boolean;
  /** How it went. `short` stands in where there is no outcome, and `event` is a CRIT or its like. */
  result: { outcome: string | null; short: Phrase; event: Phrase | null } | null;
  /** Empty unless it is an attack. */
  fighters: Person[];
  /** What the table wrote. A GM also gets their note, and the modifiers that they concealed. */
  quotes: Phrase[];
  landed: Landed[];
  /** What it still waits for. */
  open: Phrase | null;
}

function personOn({ record, viewer }: ViewerContext, { uuid, name }: Character): Person {
  const { seats, opponent } = record.setup;
  const seat = seats.find(({ actor }) => actor === uuid);
  const opposer = [opponent, ...seats.map(({ opposition }) => opposition?.opponent)].find((one) => one?.uuid === uuid);
  const known = seat ?? opposer;
  if (known?.unseen) return { uuid: "", name: known.name, isParty: false };
  return { uuid, name: known?.name ?? name, isParty: !!seat?.player || viewer.hasPlayer(uuid) };
}

function fightersOn(context: ViewerContext): Person[] {
  const { seat, opponent } = context;
  const own = seat.actor ? [{ uuid: seat.actor, name: seat.name }] : [];
  return [...own, ...(opponent ? [opponent] : [])].map((one) => personOn(context, one));
}

function landedFrom(context: ViewerContext): Landed[] {
  const { viewer, knows } = context;
  const offers = offersOf(context).filter((offer) => offer.isKnown(knows) && !offer.isQuoted);
  return offers.flatMap((offer) => {
    const named = [...offer.concerns, ...keptFrom(context, offer).map(({ target }) => target)];
    const conditions = conditionsFrom(context, offer, viewer.hidden);
    return conditions
      .filter((condition) => !condition.awaitsReveal && viewer.landingOf(condition) === "landed")
      .map(({ seat, slot, target, data }) => ({
        seat,
        slot,
        name: data.name,
        bearer: personOn(
          context,
          named.find(({ uuid }) => uuid === target)!,
        ),
        features: knownFeatures(context, offer),
        modifier: data.modifier ?? 0,
        isHit: offer.isHit,
      }));
  });
}

function passageOn(context: ViewerContext): Passage {
  const { record, index, knows } = context;
  const sight = sightOf(context);
  const { name, outcome, title } = sight;
  const verdict = outcome ? outcomeWord(outcome) : null;
  const sentence = sentenceOf(sight, verdict);
  const course = recordKinds.get(sight.kind).course?.(sight);
  // Both seats of a contest have its one sentence.
  const lines = sight.rival() && index !== pairAt(index)[0] ? [] : (sentence?.aftermath ?? []);
  const isTitled = knows.reason && !!record.setup.title;
  const isUnanswered = isTitled && sight.asked && !sight.hasRolled && !!pendingStepOf(context);
  const short = !sentence?.isVoid && sentence && (sentence.short ?? verdict);
  return {
    seat: index,
    name,
    title: sight.asked ? sight.cardTitle : title,
    isTitled,
    result: short ? { outcome, short, event: sentence.event?.word ?? null } : null,
    fighters: sentence?.isAttack ? fightersOn(context) : [],
    quotes: [...(course?.quotes ?? []), ...lines.filter(({ isQuote }) => isQuote).map(({ words }) => words)],
    landed: landedFrom(context),
    open: course?.open ?? (isUnanswered ? phrase("writeUp.unanswered", { name }) : null),
  };
}

/** None for a viewer who cannot read the record, even if its outcome has been revealed. */
export function passagesOf(record: RecordState, viewer: Viewer): Passage[] {
  return viewer.reader ? seatContexts(record).map((context) => passageOn(viewerContext(context, viewer))) : [];
}

/** What a GM knows and `table` does not: the note, and the result and modifiers of a roll whose reason is secret. */
export function secretPassagesOf(record: RecordState, table: Viewer): Passage[] {
  const { note } = record.rulings.state;
  return seatContexts(record).map((seat) => {
    const context = viewerContext(seat, { ...table, gm: true, reader: true });
    const whole = passageOn(context);
    const notes = note && !seat.index ? [verbatim(note)] : [];
    const open = viewerContext(seat, table);
    if (open.knows.reason) return { ...whole, result: null, fighters: [], landed: [], open: null, quotes: notes };
    const modifiers = modifiersOf(context, []).map(modifierWords);
    const concealed = modifiers.length ? [phrase("writeUp.modifiers", { modifiers })] : [];
    const quotes = without(whole.quotes, table.reader ? passageOn(open).quotes : []);
    return { ...whole, quotes: [...notes, ...concealed, ...quotes] };
  });
}

function without<Part>(parts: Part[], told: Part[]): Part[] {
  return parts.filter((part) => !told.some((one) => dequal(one, part)));
}

/** The passages without what the same record's `earlier` passages have told. */
export function untold(passages: Passage[], earlier: Passage[]): Passage[] {
  return passages.map((passage) => {
    const told = earlier.filter(({ seat }) => seat === passage.seat);
    const isNew = !dequal(told.at(-1)?.result, passage.result);
    const fresh = <Part>(partsOf: (one: Passage) => Part[]): Part[] => without(partsOf(passage), told.flatMap(partsOf));
    return {
      ...passage,
      ...(!isNew && { result: null, fighters: [] }),
      ...(dequal(told.at(-1)?.open, passage.open) && { open: null }),
      quotes: fresh(({ quotes }) => quotes),
      landed: fresh(({ landed }) => landed),
    };
  });
}

import { pairAt, viewerContext } from "../../../engine/record/context.ts";
import type { ViewerContext } from "../../../engine/record/rules.ts";
import { figure, type Phrase, phrase, verbatim } from "../../../engine/text/phrase.ts";
import { outcomeSentence, type Sentence, type SmallDie } from "../../../engine/view/sentence.ts";
import { titleOf } from "../../../engine/view/subtitle.ts";
import { deliveredFeatures, eventsOf, hasDoneSpending } from "./conditions.ts";
import { effectOf, featureLabel, isDecided, isDelivered, outcomeOf, pickOf, resolvedPickOf, rivalOf } from "./state.ts";
import type { Pool, PoolContext, PoolEffect } from "./types.ts";

type PoolViewer = ViewerContext<Pool>;

function pickedDice(context: PoolViewer): SmallDie[] {
  const { state, details, knows } = context;
  const pick = pickOf(context);
  if (!pick || !state.roll || !knows.dice) return [];
  const { roll } = state;
  return (["focus", "burden"] as const).map((kind) => ({ kind, sides: details.sides, face: roll[kind][pick[kind]]! }));
}

/** "Harm 3, Reach 1" once the spending is done; the Effect's name for one with no Feature left. */
function deliveredWords(context: PoolContext): Phrase | null {
  const effect = effectOf(context);
  if (!effect || !isDelivered(context) || !hasDoneSpending(context)) return null;
  const features = deliveredFeatures(context).flatMap(({ rank }, index) =>
    rank ? [phrase("sentences.feature", { name: featureLabel(effect, index), rank })] : [],
  );
  return verbatim(features.length ? features : effect.name);
}

function withDelivery(words: Phrase, context: PoolContext): Phrase {
  const delivered = deliveredWords(context);
  return delivered ? phrase("sentences.named", { name: words, words: delivered }) : words;
}

/** A veiled NPC's Effect is not known until it has been delivered. */
function knownEffect(context: PoolViewer): PoolEffect | null {
  return context.knows.rating || deliveredWords(context) ? effectOf(context) : null;
}

function eventWords(context: PoolContext): Phrase[] {
  return eventsOf(context).map(({ kind, name }) => (name ? verbatim(name) : phrase(`pool.unnamed.${kind}`)));
}

function resultOf(context: PoolContext): string {
  return figure(resolvedPickOf(context)?.result ?? 0);
}

function isAttacker({ index }: PoolViewer): boolean {
  return pairAt(index)[0] === index;
}

function winWords(winner: PoolViewer, loser: PoolViewer): Phrase {
  const effect = knownEffect(winner);
  const names = { name: winner.seat.name, rival: loser.seat.name };
  const role = isAttacker(winner) ? "attacker" : "defender";
  const how = !effect ? "wins" : effect.self ? "guards" : "hits";
  return withDelivery(phrase(`sentences.contest.${role}.${how}`, names), winner);
}

function matchWords(sides: PoolViewer[]): Phrase[] {
  return sides.flatMap((side, index) => {
    const words = deliveredWords(side);
    const self = effectOf(side)?.self;
    const { name } = (self ? side : sides[1 - index]!).seat;
    return words ? [phrase(self ? "sentences.contest.gains" : "sentences.contest.takes", { name, words })] : [];
  });
}

function contestSentence(own: PoolViewer, rival: PoolViewer, outcome: string): Sentence {
  const [first, second] = isAttacker(own) ? [own, rival] : [rival, own];
  const dice = pickedDice(own);
  const events = [first, second].flatMap(eventWords);
  if (outcome === "match") {
    const words = phrase("sentences.contest.match", { name: first.seat.name, rival: second.seat.name });
    const delivered = matchWords([first, second]);
    const results = phrase("sentences.contest.both", { result: resultOf(own) });
    return { words, why: delivered.length ? [] : [results], sequel: [...delivered, ...events], dice };
  }
  const [winner, loser] = outcome === "win" ? [own, rival] : [rival, own];
  const results = phrase("sentences.pool.against", { result: resultOf(winner), opposition: resultOf(loser) });
  const effect = knownEffect(winner);
  return {
    words: winWords(winner, loser),
    why: [...(effect ? [verbatim(effect.name)] : []), results],
    sequel: events,
    dice,
  };
}

export function poolSentence(context: PoolViewer): Sentence | null {
  const { knows, viewer, seat, difficulty, record } = context;
  if (!knows.reason) return null;
  const outcome = outcomeOf(context);
  const rival = rivalOf(context);
  // A seat that was skipped is never decided itself, but a ruling can decide its contest.
  if (rival && outcome && [context, rival].some(isDecided))
    return contestSentence(context, viewerContext(rival, viewer), outcome);
  if (!isDecided(context)) return null;
  const result = resultOf(context);
  const dice = pickedDice(context);
  const effect = knownEffect(context);
  const short = phrase("pool.result", { result });
  if (!outcome) {
    const words = phrase("sentences.pool.result", { name: seat.name, what: titleOf(record, viewer), result });
    return {
      words,
      short,
      why: [...(effect ? [phrase("sentences.pool.undelivered")] : []), ...eventWords(context)],
      dice,
    };
  }
  const results =
    knows.difficulty && difficulty !== null
      ? phrase("sentences.pool.against", { result, opposition: figure(difficulty) })
      : short;
  const why = [...(effect ? [verbatim(effect.name)] : []), results];
  return { words: withDelivery(outcomeSentence(context, outcome), context), why, sequel: eventWords(context), dice };
}

export function poolTitle({ record, details, knows }: PoolViewer): Phrase | null {
  const { seats } = record.setup;
  if (!details.contest || !knows.reason) return null;
  const defenders = seats.filter((_, index) => index === pairAt(index)[1]).map(({ name }) => verbatim(name));
  return phrase("sentences.attacks", { name: seats[0]!.name, rival: defenders });
}

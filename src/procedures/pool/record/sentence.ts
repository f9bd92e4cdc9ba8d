import { pairAt } from "../../../engine/record/context.ts";
import { figure, type Phrase, phrase, verbatim } from "../../../engine/text/phrase.ts";
import { outcomeSentence, type Sentence, type SmallDie } from "../../../engine/view/sentence.ts";
import { featureLabel } from "./state.ts";
import type { PoolSight } from "./types.ts";

function pickedDice({ facts: { pick, faces, sides } }: PoolSight): SmallDie[] {
  if (!pick || !faces || !sides) return [];
  return (["focus", "burden"] as const).map((kind) => ({ kind, sides, face: faces[kind][pick[kind]]! }));
}

/** "Harm 3, Reach 1" once the spending is done; the Effect's name for one with no Feature left. */
function deliveredWords({ facts: { delivered } }: PoolSight): Phrase | null {
  if (!delivered) return null;
  const features = delivered.features.flatMap(({ rank }, index) =>
    rank ? [phrase("sentences.feature", { name: featureLabel(delivered, index), rank })] : [],
  );
  return verbatim(features.length ? features : delivered.name);
}

function withDelivery(words: Phrase, sight: PoolSight): Phrase {
  const delivered = deliveredWords(sight);
  return delivered ? phrase("sentences.named", { name: words, words: delivered }) : words;
}

/** A veiled NPC's Effect is not known until it has been delivered. */
function knownEffect({ facts }: PoolSight): { name: string | Phrase; self: boolean } | null {
  return facts.delivered ?? facts.effect ?? null;
}

function eventWords({ facts: { events = [] } }: PoolSight): Phrase[] {
  return events.map(({ kind, name }) => (name ? verbatim(name) : phrase(`pool.unnamed.${kind}`)));
}

function resultOf({ facts }: PoolSight): string {
  return figure(facts.result ?? 0);
}

function isAttacker({ index }: PoolSight): boolean {
  return pairAt(index)[0] === index;
}

function winWords(winner: PoolSight, loser: PoolSight): Phrase {
  const effect = knownEffect(winner);
  const role = isAttacker(winner) ? "attacker" : "defender";
  const how = !effect ? "wins" : effect.self ? "guards" : "hits";
  return withDelivery(phrase(`sentences.contest.${role}.${how}`, { name: winner.name, rival: loser.name }), winner);
}

function matchWords(sides: PoolSight[]): Phrase[] {
  return sides.flatMap((side, index) => {
    const words = deliveredWords(side);
    const self = side.facts.delivered?.self;
    const { name } = self ? side : sides[1 - index]!;
    return words ? [phrase(self ? "sentences.contest.gains" : "sentences.contest.takes", { name, words })] : [];
  });
}

function contestSentence(own: PoolSight, rival: PoolSight): Sentence {
  const [first, second] = isAttacker(own) ? [own, rival] : [rival, own];
  const dice = pickedDice(own);
  const events = [first, second].flatMap(eventWords);
  if (own.outcome === "match") {
    const words = phrase("sentences.contest.match", { name: first.name, rival: second.name });
    const delivered = matchWords([first, second]);
    const results = phrase("sentences.contest.both", { result: resultOf(own) });
    return { words, why: delivered.length ? [] : [results], sequel: [...delivered, ...events], dice };
  }
  const [winner, loser] = own.outcome === "win" ? [own, rival] : [rival, own];
  const results = phrase("sentences.pool.against", { result: resultOf(winner), opposition: resultOf(loser) });
  const effect = knownEffect(winner);
  return {
    words: winWords(winner, loser),
    why: [...(effect ? [verbatim(effect.name)] : []), results],
    sequel: events,
    dice,
  };
}

export function poolSentence(sight: PoolSight): Sentence | null {
  const { name, title, outcome, difficulty } = sight;
  const rival = sight.rival();
  // A seat that was skipped is never decided itself, but a ruling can decide its contest.
  if (rival && outcome && [sight, rival].some(({ facts }) => facts.isDecided)) return contestSentence(sight, rival);
  if (!sight.facts.isDecided) return null;
  const result = resultOf(sight);
  const dice = pickedDice(sight);
  const effect = knownEffect(sight);
  const short = phrase("pool.result", { result });
  if (!outcome) {
    const words = phrase("sentences.pool.result", { name, what: title, result });
    return {
      words,
      short,
      why: [...(effect ? [phrase("sentences.pool.undelivered")] : []), ...eventWords(sight)],
      dice,
    };
  }
  const results =
    typeof difficulty === "number"
      ? phrase("sentences.pool.against", { result, opposition: figure(difficulty) })
      : short;
  const why = [...(effect ? [verbatim(effect.name)] : []), results];
  return { words: withDelivery(outcomeSentence(sight, outcome), sight), why, sequel: eventWords(sight), dice };
}

export function poolTitle(sight: PoolSight): Phrase | null {
  if (!sight.rival()) return null;
  const defenders = sight.names.filter((_, index) => index === pairAt(index)[1]);
  return phrase("sentences.attacks", { name: sight.names[0]!, rival: defenders.map(verbatim) });
}

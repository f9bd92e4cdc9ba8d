import { pairAt } from "../../../engine/record/context.ts";
import type { KnownLanding } from "../../../engine/record/sight.ts";
import type { Feature } from "../../../engine/text/features.ts";
import { figure, type Phrase, phrase, verbatim } from "../../../engine/text/phrase.ts";
import {
  type AftermathLine,
  landingLine,
  outcomeSentence,
  type Sentence,
  type SmallDie,
  withFeatures,
} from "../../../engine/view/sentence.ts";
import { poolAftermath } from "./aftermath.ts";
import { EFFECT_SLOT } from "./conditions.ts";
import { DIE_KINDS, type PoolSight } from "./types.ts";

function pickedDice({ facts: { pick, faces, sides } }: PoolSight): SmallDie[] {
  if (!pick || !faces || !sides) return [];
  return DIE_KINDS.map((kind) => ({ kind, sides, face: faces[kind][pick[kind]]! }));
}

function effectLandings({ landings }: PoolSight): KnownLanding[] {
  return landings.filter(({ slot }) => slot === EFFECT_SLOT);
}

/** The Features that land, after any ward, and then those that do not stay, such as Reach. */
function toldFeatures(sight: PoolSight): Feature[] {
  const passing = sight.facts.delivered?.features.filter(({ stays, rank }) => stays === false && rank > 0) ?? [];
  return [...effectLandings(sight).flatMap(({ features }) => features), ...passing];
}

/** Waste or a ward has taken away all that the Effect would have left. */
function isHarmless(sight: PoolSight): boolean {
  const couldLand = sight.facts.delivered?.features.some(({ stays }) => stays !== false);
  return !!couldLand && !effectLandings(sight).some(({ features }) => features.length);
}

/** A concealed NPC's Effect is not known until it has been delivered. */
function knownEffect({ facts }: PoolSight): { name: string | Phrase; self: boolean } | null {
  return facts.delivered ?? facts.effect ?? null;
}

function effectWords(sight: PoolSight): Phrase[] {
  const effect = knownEffect(sight);
  return effect ? [verbatim(effect.name)] : [];
}

function harmlessLines(sight: PoolSight): AftermathLine[] {
  const words = phrase("sentences.pool.harmless", { name: sight.name, what: effectWords(sight) });
  return isHarmless(sight) ? [{ kind: "plain", words }] : [];
}

function resultOf({ facts }: PoolSight): string {
  return figure(facts.result ?? 0);
}

function isAttacker({ index }: PoolSight): boolean {
  return pairAt(index)[0] === index;
}

function wayOfWinning(winner: PoolSight): string {
  const effect = knownEffect(winner);
  if (!effect) return winner.facts.isSpending && winner.facts.effect === undefined ? "undecided" : "wins";
  return isHarmless(winner) ? "harmless" : effect.self ? "guards" : "hits";
}

function winSentence(winner: PoolSight, loser: PoolSight): Omit<Sentence, "aftermath"> {
  const how = wayOfWinning(winner);
  // A roll for no Effect leaves nothing to avoid, so either winner is told of in the same words.
  const role = isAttacker(winner) || loser.facts.effect === null ? "attacker" : "defender";
  const words = phrase(`sentences.contest.${role}.${how}`, { name: winner.name, rival: loser.name });
  const results = phrase("sentences.pool.against", { result: resultOf(winner), opposition: resultOf(loser) });
  return {
    words: how === "harmless" ? words : withFeatures(words, toldFeatures(winner)),
    why: [...effectWords(winner), results],
    tells: effectLandings(winner),
    dice: pickedDice(winner),
  };
}

function contestSentence(own: PoolSight, rival: PoolSight): Sentence {
  const sides = isAttacker(own) ? [own, rival] : [rival, own];
  const aftermath = sides.flatMap(poolAftermath);
  if (own.outcome !== "match") {
    return { ...(own.outcome === "win" ? winSentence(own, rival) : winSentence(rival, own)), aftermath };
  }
  // Until both have spent, dice can still come across.
  const settled = sides.some(({ facts }) => facts.isSpending) ? [] : sides;
  const delivered = settled.flatMap((side) =>
    isHarmless(side)
      ? harmlessLines(side)
      : effectLandings(side)
          .filter(({ bearer }) => bearer)
          .map(landingLine),
  );
  return {
    words: phrase("sentences.contest.match", { name: sides[0]!.name, rival: sides[1]!.name }),
    why: [phrase("sentences.contest.both", { result: resultOf(own) })],
    aftermath: [...delivered, ...aftermath],
    tells: sides.flatMap(effectLandings),
    dice: pickedDice(own),
  };
}

/** A contest with no Effect, such as haggling, is no fight. An attacker whose Effect is concealed is taken to have one. */
function isFight(own: PoolSight, rival: PoolSight): boolean {
  const [attacker, defender] = isAttacker(own) ? [own, rival] : [rival, own];
  return attacker.facts.effect !== null || !!defender.facts.delivered;
}

export function poolSentence(sight: PoolSight): Sentence | null {
  const { outcome, difficulty } = sight;
  const rival = sight.rival();
  // A seat that was skipped is never decided itself, but a ruling can decide its contest.
  if (rival && outcome && [sight, rival].some(({ facts }) => facts.isDecided))
    return { ...contestSentence(sight, rival), isAttack: isFight(sight, rival) };
  if (!sight.facts.isDecided) return null;
  const result = resultOf(sight);
  const short = phrase("pool.result", { result });
  const common = { dice: pickedDice(sight), aftermath: [...harmlessLines(sight), ...poolAftermath(sight)] };
  if (!outcome) {
    const why = knownEffect(sight) ? [phrase("sentences.pool.undelivered")] : [];
    return { ...common, words: outcomeSentence(sight, "result", { result }), short, why };
  }
  const results =
    typeof difficulty === "number"
      ? phrase("sentences.pool.against", { result, opposition: figure(difficulty) })
      : short;
  return {
    ...common,
    words: withFeatures(outcomeSentence(sight, outcome), toldFeatures(sight)),
    why: [...effectWords(sight), results],
    tells: effectLandings(sight),
  };
}

export function poolTitle(sight: PoolSight): Phrase | null {
  if (!sight.rival()) return null;
  const defenders = sight.names.filter((_, index) => index === pairAt(index)[1]);
  const key = sight.facts.effect === null ? "sentences.contest.title" : "sentences.attacks";
  return phrase(key, { name: sight.names[0]!, rival: defenders.map(verbatim) });
}

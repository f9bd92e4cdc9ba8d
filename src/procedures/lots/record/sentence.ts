import { figure, type Phrase, phrase, verbatim } from "../../../engine/text/phrase.ts";
import { outcomeSentence, type Sentence } from "../../../engine/view/sentence.ts";
import { lots } from "../../../rules/index.ts";
import type { LotsSight } from "./types.ts";

function checkWords(sight: LotsSight, outcome: string): Phrase {
  const { name, reason, facts } = sight;
  const { check: kind = "other" } = facts;
  const rival = reason?.opponent || reason?.against || "";
  if (kind === "other") return outcomeSentence(sight, outcome);
  return phrase(`sentences.${rival ? "lots" : "lotsAlone"}.${kind}.${outcome}`, { name, rival });
}

/** All of this follows from the Lot and the outcome, so only the numbers can be a secret. */
function whatDecided({ difficulty, facts: { tier } }: LotsSight, lot: lots.Lot | null, outcome: string): Phrase {
  if (lot === "waste") return phrase("sentences.lots.waste");
  if (lot === "crit" || lot === "fumble") return phrase(`sentences.lots.${lot}.${outcome}`);
  if (tier === undefined || typeof difficulty !== "number") return phrase(`sentences.lots.tierAlone.${outcome}`);
  return phrase(`sentences.lots.tier.${outcome}`, { tier: figure(tier), difficulty: figure(difficulty) });
}

export function lotsSentence(sight: LotsSight): Sentence | null {
  const { name, outcome, reason, facts } = sight;
  const { casting, sides = 0, written: results = [] } = facts;
  if (name && facts.isBlotted) {
    return { words: phrase("sentences.lots.blotted", { name }), short: phrase("lots.blotted"), why: [], dice: [] };
  }
  if (!casting) return null;
  const { lot } = casting;
  const lotWord = phrase(`lots.lot.${lot ?? "none"}`);
  const dice = (["weal", "woe"] as const).map((kind) => ({ kind, sides, face: casting[kind] }));
  const event = lot === "crit" || lot === "fumble" ? { word: lotWord, good: lot === "crit" } : undefined;
  const written = results.findLast(
    ({ attempt, verdict }) => attempt === casting.attempt && verdict?.accepted !== false,
  );
  const quote = written && phrase("sentences.quote", { words: written.words });
  // An event has its name beside the dice.
  const told = quote ? [event ? quote : phrase("sentences.named", { name: lotWord, words: quote })] : [];
  const twist = lot === "weal" || lot === "woe" ? [phrase(`sentences.lots.${lot}`)] : [];
  if (!outcome || !reason) {
    const short = outcome ? phrase(`outcomes.${outcome}`) : lotWord;
    const words = phrase("sentences.lots.casts", { name, words: short });
    const meaning = lot && !outcome ? [phrase(`lots.meaning.${lot}`)] : twist;
    return {
      words,
      short,
      why: told.length ? told : meaning,
      dice,
      event: outcome ? event : event && { good: event.good },
    };
  }
  const outcomeWord =
    facts.check === "defence" ? phrase(`sentences.lots.defended.${outcome}`) : phrase(`outcomes.${outcome}`);
  return {
    words: checkWords(sight, outcome),
    short: lot && !event ? verbatim([outcomeWord, lotWord]) : outcomeWord,
    why: told.length ? [] : [whatDecided(sight, lot, outcome)],
    sequel: told.length ? told : twist,
    dice,
    event,
  };
}

export function lotsTitle({ asked, names, reason, facts }: LotsSight): Phrase | null {
  const name = reason?.opponent || reason?.against;
  if (!asked || !name || facts.check !== "defence") return null;
  return phrase("sentences.attacks", { name, rival: names.map(verbatim) });
}

import { figure, type Phrase, phrase, verbatim } from "../../../engine/text/phrase.ts";
import { outcomeWord } from "../../../engine/view/outcomes.ts";
import {
  type AftermathLine,
  opposerOf,
  outcomeSentence,
  type Sentence,
  withHit,
} from "../../../engine/view/sentence.ts";
import { lots } from "../../../rules/index.ts";
import { assessmentLines } from "../../assess/record/assessment.ts";
import type { KnownResult, LotsSight } from "./types.ts";
import { lotWord } from "./words.ts";

function checkWords(sight: LotsSight, outcome: string): Phrase {
  const { name, facts } = sight;
  const { check: kind = "other" } = facts;
  const rival = opposerOf(sight);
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

const KINDS: Record<lots.Lot, AftermathLine["kind"]> = {
  crit: "gain",
  weal: "gain",
  waste: "cost",
  woe: "cost",
  fumble: "cost",
};

/** "Ilse shares in the FUMBLE: “…” (proposed)". */
function resultLine({ name, lot, words, shared, verdict }: KnownResult, isEarlier: boolean): AftermathLine {
  const data = { name, words, lot: isEarlier ? phrase("sentences.lots.earlier", { lot: lotWord(lot) }) : lotWord(lot) };
  if (verdict?.accepted === false) return { kind: "plain", words: phrase("sentences.lots.declined", data) };
  const told = phrase(shared ? "sentences.lots.shared" : "sentences.lots.written", data);
  if (!verdict) return { kind: "pending", words: phrase("sentences.lots.proposed", { words: told }) };
  return { kind: lot ? KINDS[lot] : "plain", words: told, isQuote: true };
}

/** What was written for each attempt, and between them who tried again. */
function lotsAftermath({ name, facts }: LotsSight): AftermathLine[] {
  const { written = [], earlier = [], assessments = [], casting } = facts;
  return [...earlier, casting].flatMap((telling, attempt): AftermathLine[] => {
    const isEarlier = attempt < earlier.length;
    const results = written.filter((one) => one.attempt === attempt).map((one) => resultLine(one, isEarlier));
    const assessment = assessments[attempt];
    const learnt = assessment
      ? [{ kind: "gain", words: verbatim(assessmentLines(assessment)), isQuote: true } as const]
      : [];
    const after = phrase("sentences.lots.triedAgain", { name, lot: lotWord(telling?.lot) });
    return [...results, ...learnt, ...(isEarlier ? [{ kind: "plain", words: after } as const] : [])];
  });
}

export function lotsSentence(sight: LotsSight): Sentence | null {
  const { name, outcome, reason, facts } = sight;
  const { casting, sides = 0, written = [] } = facts;
  const aftermath = lotsAftermath(sight);
  if (name && facts.isBlotted) {
    const words = phrase("sentences.lots.blotted", { name });
    return { words, short: phrase("lots.blotted"), why: [], aftermath, dice: [], isVoid: true };
  }
  if (!casting) return null;
  const { lot } = casting;
  const dice = (["weal", "woe"] as const).map((kind) => ({ kind, sides, face: casting[kind] }));
  const event = lot === "crit" || lot === "fumble" ? { word: lotWord(lot), good: lot === "crit" } : undefined;
  const isWritten = written.some(({ attempt, verdict }) => attempt === casting.attempt && verdict?.accepted !== false);
  const twist = !isWritten && (lot === "weal" || lot === "woe") ? [phrase(`sentences.lots.${lot}`, { name })] : [];
  if (!outcome || !reason) {
    const short = outcome ? outcomeWord(outcome) : lotWord(lot);
    const words = phrase("sentences.lots.casts", { name, words: short });
    const meaning = lot && !outcome && !isWritten ? [phrase(`lots.meaning.${lot}`)] : twist;
    return { words, short, why: meaning, aftermath, dice, event: outcome ? event : event && { good: event.good } };
  }
  const verdict = facts.check === "defence" ? phrase(`sentences.lots.defended.${outcome}`) : outcomeWord(outcome);
  const isAttack = facts.check !== "other";
  const hit = sight.landings.find(({ slot, isHit }) => isAttack && isHit && slot === casting.attempt);
  const words = checkWords(sight, outcome);
  const short = lot && !event ? verbatim([verdict, lotWord(lot)]) : verdict;
  const why = [whatDecided(sight, lot, outcome)];
  return withHit({ words, short, why, sequel: twist, aftermath, isAttack, dice, event }, hit);
}

export function lotsTitle(sight: LotsSight): Phrase | null {
  const { asked, names, facts } = sight;
  const name = opposerOf(sight);
  if (!asked || !name || facts.check !== "defence") return null;
  return phrase("sentences.attacks", { name, rival: names.map(verbatim) });
}

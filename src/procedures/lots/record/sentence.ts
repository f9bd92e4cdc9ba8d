import { outcomeSeen } from "../../../engine/record/context.ts";
import type { ViewerContext } from "../../../engine/record/rules.ts";
import { figure, type Phrase, phrase, verbatim } from "../../../engine/text/phrase.ts";
import { outcomeSentence, type Sentence } from "../../../engine/view/sentence.ts";
import { lots } from "../../../rules/index.ts";
import { checkOf, lotOf, tierOf } from "./state.ts";
import type { Lots } from "./types.ts";

type LotsViewer = ViewerContext<Lots>;

function checkWords(context: LotsViewer, outcome: string): Phrase {
  const { seat, record } = context;
  const kind = checkOf(context);
  const rival = record.setup.opponent?.name ?? record.setup.against;
  if (kind === "other") return outcomeSentence(context, outcome);
  return phrase(`sentences.${rival ? "lots" : "lotsAlone"}.${kind}.${outcome}`, { name: seat.name, rival });
}

/** All of this follows from the Lot and the outcome, so only the numbers can be a secret. */
function whatDecided(context: LotsViewer, lot: lots.Lot | null, outcome: string): Phrase {
  const { knows, difficulty } = context;
  if (lot === "waste") return phrase("sentences.lots.waste");
  if (lot === "crit" || lot === "fumble") return phrase(`sentences.lots.${lot}.${outcome}`);
  if (!knows.difficulty || !knows.rating || difficulty === null) return phrase(`sentences.lots.tierAlone.${outcome}`);
  return phrase(`sentences.lots.tier.${outcome}`, { tier: figure(tierOf(context)), difficulty: figure(difficulty) });
}

export function lotsSentence(context: LotsViewer): Sentence | null {
  const { knows, state, seat, details } = context;
  const { telling, blotted } = state;
  if (!telling || !knows.name) return null;
  if (blotted)
    return {
      words: phrase("sentences.lots.blotted", { name: seat.name }),
      short: phrase("lots.blotted"),
      why: [],
      dice: [],
    };
  if (!knows.dice) return null;
  const lot = lotOf(telling);
  const lotWord = phrase(`lots.lot.${lot ?? "none"}`);
  const outcome = outcomeSeen(context);
  const dice = (["weal", "woe"] as const).map((kind) => ({ kind, sides: details.d12 ? 12 : 4, face: telling[kind] }));
  const event = lot === "crit" || lot === "fumble" ? { word: lotWord, good: lot === "crit" } : undefined;
  const written = state.written.findLast(
    ({ attempt, verdict }) => attempt === telling.attempt && verdict?.accepted !== false,
  );
  const quote = written && phrase("sentences.quote", { words: written.words });
  // An event has its name beside the dice.
  const told = quote ? [event ? quote : phrase("sentences.named", { name: lotWord, words: quote })] : [];
  const twist = lot === "weal" || lot === "woe" ? [phrase(`sentences.lots.${lot}`)] : [];
  if (!outcome || !knows.reason) {
    const short = outcome ? phrase(`outcomes.${outcome}`) : lotWord;
    const words = phrase("sentences.lots.casts", { name: seat.name, words: short });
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
    checkOf(context) === "defence" ? phrase(`sentences.lots.defended.${outcome}`) : phrase(`outcomes.${outcome}`);
  return {
    words: checkWords(context, outcome),
    short: lot && !event ? verbatim([outcomeWord, lotWord]) : outcomeWord,
    why: told.length ? [] : [whatDecided(context, lot, outcome)],
    sequel: told.length ? told : twist,
    dice,
    event,
  };
}

export function lotsTitle(context: LotsViewer): Phrase | null {
  const { opponent, against, seats, asked } = context.record.setup;
  const name = opponent?.name ?? against;
  if (!asked || !name || !context.knows.reason || context.details.check !== "defence") return null;
  return phrase("sentences.attacks", { name, rival: seats.map((seat) => verbatim(seat.name)) });
}

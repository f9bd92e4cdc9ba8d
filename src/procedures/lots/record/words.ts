import { type Phrase, phrase } from "../../../engine/text/phrase.ts";

export function lotWord(lot: string | null | undefined): Phrase {
  return phrase(`lots.lot.${lot ?? "none"}`);
}

export function priceWords(cost: number): Phrase {
  return phrase(cost > 1 ? "lots.portents" : "lots.portent", { cost });
}

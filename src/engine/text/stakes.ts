/** Stakes in words: for a reader, and as a link writes them, "Buried: Harm 2, Hold 1, -1". */
import { CONDITION_RANGES, type Stakes } from "../situation-types.ts";
import { readFeatures, writeFeatures } from "./features.ts";
import { type Phrase, phrase, Problem, signed, verbatim } from "./phrase.ts";
import { readNumber, wholeNumber } from "./typed.ts";

export function costWords({ features, modifier }: Omit<Stakes, "name">): Phrase[] {
  const costs = features.length > 0 ? [verbatim(writeFeatures(features))] : [];
  return modifier ? [...costs, phrase("stakes.modifier", { modifier: signed(modifier) })] : costs;
}

export function stakesWords({ name, ...stakes }: Omit<Stakes, "name"> & { name: string | Phrase }): Phrase {
  const costs = costWords(stakes);
  return costs.length > 0 ? phrase("stakes.withCosts", { name, costs }) : verbatim(name);
}

/** The name is all before the last colon, so one with a colon or a number in it needs another after it. */
export function writeStakes({ name, features, modifier }: Stakes): string {
  const costs = [writeFeatures(features), modifier && signed(modifier).replace("−", "-")].filter(Boolean).join(", ");
  return costs || /[:\p{N}]/u.test(name) ? `${name}: ${costs}`.trim() : name;
}

export function readStakes(text: string): Stakes {
  const colon = text.lastIndexOf(":");
  const name = (colon < 0 ? text : text.slice(0, colon)).trim();
  // "Harm 2" would otherwise be a name that harms nobody.
  if (!name || (colon < 0 && /\p{N}/u.test(name))) throw new Problem("stakes.unnamed");
  const entries = colon < 0 ? [] : text.slice(colon + 1).split(",");
  const modifier = wholeNumber(entries.at(-1) ?? "") === null ? "0" : entries.pop()!;
  // Without its sign, or a comma before it, it may be a Rank.
  if ((modifier !== "0" && /^\s*\p{N}/u.test(modifier)) || /\d ?\+ ?\d/.test(entries.join()))
    throw new Problem("stakes.unnamed");
  return {
    name,
    features: readFeatures(entries.join(), CONDITION_RANGES.rank),
    modifier: readNumber(modifier, phrase("conditions.modifier"), CONDITION_RANGES.modifier),
  };
}

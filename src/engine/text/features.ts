import type { Range } from "../../rules/checks.ts";
import { LIMITS } from "../limits.ts";
import { phrase, Problem } from "./phrase.ts";
import { nameKey, readNumber, readText } from "./typed.ts";

export interface Feature {
  name: string;
  rank: number;
}

/** Like Features added up, however each was spelt, in the order in which they first appear. */
export function totalFeatures(features: Feature[]): Feature[] {
  const totals = new Map<string, Feature>();
  for (const { name, rank } of features) {
    const total = totals.get(nameKey(name)) ?? { name, rank: 0 };
    totals.set(nameKey(name), { ...total, rank: total.rank + rank });
  }
  return [...totals.values()].filter(({ name, rank }) => name && rank > 0);
}

export function writeFeatures(features: Feature[]): string {
  return features.map(({ name, rank }) => `${name} ${rank}`).join(", ");
}

/** With no commas, the numbers tell where a Feature ends. Each comes out as its name and then its Rank. */
function entriesIn(words: string): string[] {
  if (!/^[+\-−]?\d+\s+\p{L}/u.test(words)) return words.split(/(?<=\d)[\s&+/]+(?:and\s+)?(?=\p{L})/iu);
  const rankFirst = words.split(/(?<=\p{L})(?:\s+and)?[\s&+/]+(?=\d)/iu);
  return rankFirst.map((entry) => entry.replace(/^(\S+)\s+(.*)/su, "$2 $1"));
}

/** Reads a list such as "Harm 2, Hold 1", "Harm 2 Hold 1" or "2 Harm". A Feature with no number has Rank 1. */
export function readFeatures(text: string, ranks: Range): Feature[] {
  const entries = readText(text)
    .normalize("NFKC")
    .split(/[,;、·]/)
    .flatMap((entry) => entriesIn(entry.trim()))
    .filter(Boolean);
  if (entries.length > LIMITS.features) throw new Problem("conditions.tooMany", { limit: LIMITS.features });
  return entries.map((entry) => {
    const [, name = "", rank = "1"] = /^(.*?)[\s:]*([+\-−‐-—]?\s*(?<!\d\.?)\d[\d.]*)?$/su.exec(entry) ?? [];
    if (!name) throw new Problem("conditions.unnamedFeature", { entry });
    return { name, rank: readNumber(rank, phrase("conditions.rankOf", { name }), ranks) };
  });
}

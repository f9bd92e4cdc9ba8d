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

/** Reads a list such as "Harm 2, Hold 1". A Feature with no number has Rank 1. */
export function readFeatures(text: string, ranks: Range): Feature[] {
  const entries = readText(text)
    .normalize("NFKC")
    .split(/[,;、·]/)
    .map((entry) => entry.trim())
    .filter(Boolean);
  if (entries.length > LIMITS.features) throw new Problem("conditions.tooMany", { limit: LIMITS.features });
  return entries.map((entry) => {
    const [, name = "", rank = "1"] = /^(.*?)[\s:]*([+\-−‐-—]?\s*\d[\d.]*)?$/su.exec(entry) ?? [];
    if (!name) throw new Problem("conditions.unnamedFeature", { entry });
    return { name, rank: readNumber(rank, phrase("conditions.rankOf", { name }), ranks) };
  });
}

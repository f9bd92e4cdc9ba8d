import { type Phrase, phrase } from "../../../engine/text/phrase.ts";
import type { DiceCount } from "./spending.ts";

/** "2 Profit, 1 Waste", leaving out a kind with none. */
export function countWords(count: DiceCount): Phrase[] {
  return (["profit", "waste"] as const)
    .filter((kind) => count[kind] > 0)
    .map((kind) => phrase(`pool.count.${kind}`, { count: count[kind] }));
}

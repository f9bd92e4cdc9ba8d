import { phrase } from "../../../engine/text/phrase.ts";
import type { AftermathLine } from "../../../engine/view/sentence.ts";
import { isEmpty } from "./spending.ts";
import type { PoolSight } from "./types.ts";
import { countWords } from "./words.ts";

/** What the GM made of the dice that were given to the scene, or until they have said, how many those were. */
function sceneLines({ name, facts: { scene, exchange } }: PoolSight): AftermathLine[] {
  const told = (["bad", "good"] as const).flatMap((kind): AftermathLine[] => {
    const words = scene?.[kind] && phrase(`sentences.pool.scene.${kind}`, { name, words: scene[kind] });
    return words ? [{ kind: kind === "bad" ? "gain" : "cost", words, isQuote: true }] : [];
  });
  if (!exchange?.isForScene) return told;
  const untold = { profit: scene?.bad ? 0 : exchange.given.profit, waste: scene?.good ? 0 : exchange.given.waste };
  if (isEmpty(untold)) return told;
  const words = phrase("sentences.pool.gave", { name, dice: countWords(untold) });
  return [...told, { kind: untold.waste ? "cost" : "plain", words }];
}

/** A winner's Waste that went to the loser, who has no Effect to show for it. */
function giftLines(sight: PoolSight): AftermathLine[] {
  const { name, outcome, facts } = sight;
  const waste = outcome === "win" && !facts.exchange?.isForScene && !facts.scene?.good && facts.exchange?.given.waste;
  if (!waste) return [];
  const data = { name, rival: sight.rival()?.name ?? "", dice: countWords({ profit: 0, waste }) };
  return [{ kind: "cost", words: phrase("sentences.pool.gaveRival", data) }];
}

/** Where a seat's dice went, but for the Features. */
export function poolAftermath(sight: PoolSight): AftermathLine[] {
  const { name, facts } = sight;
  const events = (facts.events ?? []).map(({ kind, name: words }): AftermathLine => ({
    kind: kind === "bonus" ? "gain" : "cost",
    words: phrase(`sentences.pool.${words ? "named" : "unnamed"}.${kind}`, { name, words }),
    isQuote: !!words,
  }));
  // Whoever sees the dice is told whom the card waits for.
  const isUnseen = facts.isSpending && !facts.faces;
  const pending: AftermathLine[] = isUnseen
    ? [{ kind: "pending", words: phrase("sentences.pool.spending", { name }) }]
    : [];
  return [...events, ...giftLines(sight), ...sceneLines(sight), ...pending];
}

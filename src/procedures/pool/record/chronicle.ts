import type { ChronicleLine } from "../../../engine/record/chronicle-line.ts";
import { type Phrase, phrase, verbatim } from "../../../engine/text/phrase.ts";
import type { PoolSight } from "./types.ts";

/** What the table made of Profit and Waste. Nearly every Test has some, so it is for a write-up and no chronicle. */
export function poolChronicleLines({ facts: { events = [], scene } }: PoolSight): ChronicleLine[] {
  const told: [heading: Phrase, words: string | undefined][] = [
    ...events.map(({ kind, name }): [Phrase, string] => [phrase(`chronicle.spent.${kind}`), name]),
    [phrase("chronicle.spent.bad"), scene?.bad],
    [phrase("chronicle.spent.good"), scene?.good],
  ];
  return told.flatMap(([heading, words], slot): ChronicleLine[] =>
    words ? [{ slot, actor: null, kind: "result", heading, tone: "plain", words: [verbatim(words)] }] : [],
  );
}

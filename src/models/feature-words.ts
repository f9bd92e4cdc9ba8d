/** The two Features that the system itself acts on. A world has one word for each, whatever its users read. */
import type { Feature } from "../engine/text/features.ts";
import { nameKey } from "../engine/text/typed.ts";
import { worldText } from "./world-words.ts";

/** The packs are in English, whatever the table speaks, so these always count too. */
const ENGLISH = { harm: "Harm", duration: "Duration" };

type Words = typeof ENGLISH;

export function featureWord(feature: keyof Words): string {
  return worldText(feature === "harm" ? "conditionOffers.harm" : "conditions.duration");
}

function isCalled(feature: keyof Words, name: string): boolean {
  return [ENGLISH[feature], featureWord(feature)].map(nameKey).includes(nameKey(name));
}

export function isHarm({ name }: Feature): boolean {
  return isCalled("harm", name);
}

export function isDuration({ name }: Feature): boolean {
  return isCalled("duration", name);
}

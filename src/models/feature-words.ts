/** The Features that the system itself acts on. A world has one word for each, whatever its users read. */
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

/** Whether a name, or a word of it, is in a list: the English one, or the world's under this language key. */
function isAmong(name: string, english: string, key: string): boolean {
  const listed = `${english}, ${worldText(key)}`.split(",").map(nameKey);
  return [name, ...name.split(/[\s-]/)].some((word) => listed.includes(nameKey(word)));
}

export function isHarm({ name }: Feature): boolean {
  return isCalled("harm", name);
}

export function isProtection({ name }: Feature): boolean {
  return isAmong(name, "Protection, Armour, Armor, Ward", "effects.wardFeatures");
}

/** Reach and its like only describe the blow. Any other Feature stays on whoever is hit. */
export function usuallyStays(name: string): boolean {
  return !isAmong(name, "Reach, Range, Area, Distance", "effects.passingFeatures");
}

export function isDuration({ name }: Feature): boolean {
  return isCalled("duration", name);
}

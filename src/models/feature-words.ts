/** The two Features that the system itself acts on. A world has one word for each, whatever its users read. */
import type { Feature } from "../engine/text/features.ts";
import { nameKey } from "../engine/text/typed.ts";
import { t } from "../host/text.ts";
import { Setting } from "./setting.ts";

/** The packs are in English, whatever the table speaks, so these always count too. */
const ENGLISH = { harm: "Harm", duration: "Duration" };

type Words = typeof ENGLISH;

export const FEATURE_WORDS = new Setting<Partial<Words>>("featureWords", {}, { config: false });

export function featureWord(feature: keyof Words): string {
  return FEATURE_WORDS.value[feature] ?? ENGLISH[feature];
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

/** The first GM to open the world in another language gives it its words. */
export async function adoptFeatureWords(): Promise<void> {
  const words = { harm: t("conditionOffers.harm"), duration: t("conditions.duration") };
  const isEnglish = words.harm === ENGLISH.harm && words.duration === ENGLISH.duration;
  if (!isEnglish && !FEATURE_WORDS.value.harm) await FEATURE_WORDS.set(words);
}

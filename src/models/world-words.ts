/** Users may read different languages, so nothing that is stored or decided may use the language of whoever writes it. */
import { t, translator } from "../host/text.ts";
import { procedureModels } from "./procedures.ts";
import { INTERNAL, Setting } from "./setting.ts";

/** Texts by language key, with their gaps still open. */
export const WORLD_WORDS = new Setting<Record<string, string>>("words", {}, INTERNAL);

/** The keys that shared code gives to `worldText`. Each procedure lists its own. */
const STORED_WORDS = [
  "input.comma",
  "card.words",
  "session.unseen",
  "session.opposing",
  "conditions.duration",
  "effects.passingFeatures",
  "effects.wardFeatures",
  "effects.ofTarget",
  "effects.unnamedOfTarget",
  "conditionOffers.harm",
  "conditionOffers.hit",
  "conditionOffers.unseen",
  "conditionOffers.result",
];

function storedKeys(): string[] {
  const own = procedureModels.all().flatMap(({ id, attributes, storedWords = [] }) => {
    const starting = attributes?.starting.flatMap((name) => [`starting.${name}`, `attributes.descriptions.${name}`]);
    return [`procedures.${id}`, ...storedWords, ...(starting ?? [])];
  });
  return [...STORED_WORDS, ...own];
}

/** As `t`, but the same on every client: in the language in which a GM set the world up. */
export const worldText = translator(
  (key, gaps) =>
    WORLD_WORDS.value[key]?.replaceAll(/{(\w+)}/g, (gap, name: string) => gaps[name] ?? gap) ?? t(key, gaps),
);

/** For a GM. Until the world has an actor nothing uses its words, so it may still change its language. */
export async function storeWorldWords(): Promise<void> {
  const stored = WORLD_WORDS.value;
  const local = Object.fromEntries(storedKeys().map((key) => [key, game.i18n.localize(`FOURFOLD.${key}`)]));
  const words = game.actors.size ? { ...local, ...stored } : local;
  if (Object.entries(words).some(([key, text]) => stored[key] !== text)) await WORLD_WORDS.set(words);
}

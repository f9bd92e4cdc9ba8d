/** An actor's conditions in a few words, for a folded list or a folded row of the panel. */
import { type Feature, totalFeatures, writeFeatures } from "../../engine/text/features.ts";
import { signed } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { conditionsOf, isCondition, isKnownEffect } from "../../models/conditions.ts";
import { featureWord, isDuration, isHarm } from "../../models/feature-words.ts";
import { statesShownBy } from "../../models/states.ts";
import { durationIn, harmIn, outAtOf } from "../../models/wounds.ts";
import { statesInUse } from "../procedures.ts";

type Effect = ActiveEffect.Implementation;

export interface Mention {
  words: string;
  kind: "hinders" | "helps" | "off" | "total" | "plain";
}

/** What changes a roll comes first, so that a line which is cut short still has it. */
const ORDER: Mention["kind"][] = ["hinders", "helps", "off", "total", "plain"];

/** Every effect on an actor, but for the four that its states show, in a world that uses them. */
export function listedEffects(actor: Actor.Implementation): Effect[] {
  const effects: Effect[] = [...actor.allApplicableEffects()].filter(isKnownEffect);
  if (!statesInUse()) return effects;
  return effects.filter((effect) => isCondition(effect) || effect.statuses.size > 1 || !statesShownBy(effect).length);
}

/** Such as "Rending Claws ×3". */
export function countedName(alike: Effect[]): string {
  const { name } = alike[0]!;
  return alike.length > 1 ? t("conditions.times", { name, count: alike.length }) : name;
}

function knownFeatures(actor: Actor.Implementation): Feature[] {
  return conditionsOf(actor)
    .filter(isKnownEffect)
    .flatMap(({ system }) => system.features);
}

/** "Harm 5", or for an NPC who can be put out "Harm 2 of 3". Blank for anyone else who is unhurt. */
export function harmTotal(actor: Actor.Implementation): string {
  const [name, harm, outAt] = [featureWord("harm"), harmIn(knownFeatures(actor)), outAtOf(actor)];
  if (outAt) return t("conditions.harmOf", { name, harm, outAt });
  return harm ? writeFeatures([{ name, rank: harm }]) : "";
}

/** Such as "Hold 2, Fear 1". Duration belongs to its own condition, and does not add up. */
export function otherTotals(actor: Actor.Implementation): string {
  const others = knownFeatures(actor).filter((feature) => !isHarm(feature) && !isDuration(feature));
  return writeFeatures(totalFeatures(others));
}

function mentionOf(alike: Effect[]): Mention {
  const name = countedName(alike);
  if (!alike[0]!.active) return { words: `${name} ${t("conditions.off")}`, kind: "off" };
  const systems = alike.flatMap((effect) => (isCondition(effect) ? effect.system : []));
  const modifier = systems.reduce((sum, system) => sum + system.modifier, 0);
  const rounds = Math.max(0, ...systems.map(({ features }) => durationIn(features) ?? 0));
  const parts = [name, modifier && signed(modifier), rounds && `(${featureWord("duration")} ${rounds})`];
  return { words: parts.filter(Boolean).join(" "), kind: modifier ? (modifier < 0 ? "hinders" : "helps") : "plain" };
}

/** Such as "Dazzled −1", "Rending Claws ×3" and "Warded (switched off)", in order with any `others`. */
export function mentionsOf(effects: Effect[], others: Mention[] = []): Mention[] {
  const own = [...Map.groupBy(effects, ({ name, active }) => `${active} ${name}`).values()].map(mentionOf);
  return [...others, ...own].filter(({ words }) => words).sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
}

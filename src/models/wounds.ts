/** What an actor's conditions come to in a fight. */
import type { Feature } from "../engine/text/features.ts";
import { type Condition, conditionsOf } from "./conditions.ts";
import { isDuration, isHarm } from "./feature-words.ts";
import { isNpc } from "./items.ts";

export function harmIn(features: Feature[]): number {
  return features.filter(isHarm).reduce((sum, { rank }) => sum + rank, 0);
}

export function harmOf(actor: Actor.Implementation): number {
  return harmIn(conditionsOf(actor).flatMap(({ system }) => system.features));
}

export function outAtOf(actor: Actor.Implementation): number | null {
  return isNpc(actor) ? actor.system.outAt : null;
}

/** By its Harm, or because the GM has said so. */
export function isOut(actor: Actor.Implementation): boolean {
  return actor.statuses.has(CONFIG.specialStatusEffects.DEFEATED);
}

/** The rounds that are left, or undefined for what stays until it is removed. */
export function durationIn(features: Feature[]): number | undefined {
  return features.find(isDuration)?.rank;
}

/** The update that gives a condition these Features. It is switched off as its Duration ends, and on if it gets more. */
export function withFeatures(
  { system }: Condition,
  features: Feature[],
): { system: { features: Feature[] }; disabled?: boolean } {
  const [before, after] = [durationIn(system.features), durationIn(features)];
  return { system: { features }, ...((before === 0) !== (after === 0) && { disabled: after === 0 }) };
}

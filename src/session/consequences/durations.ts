/**
 * Duration runs down with the rounds. A condition notes the round up to which it has been counted, in the same write
 * as its new Duration, so that a round counts once however many GMs count it, and one that was missed counts later.
 */
import { type Condition, isCondition } from "../../models/conditions.ts";
import { isDuration } from "../../models/feature-words.ts";
import { type CountedRound, flagsOf } from "../../models/flags.ts";
import { durationIn, withFeatures } from "../../models/wounds.ts";
import { presentAt, startedCombats } from "../actors/combats.ts";
import type { DueWrite } from "./handler.ts";

/** By UUID, the round in which this tab first saw a condition, in case the next round begins before that is stored. */
const firstSeen = new Map<string | null, CountedRound>();

function isRunningDown(condition: Condition): boolean {
  return !condition.disabled && !!durationIn(condition.system.features);
}

function noting({ id }: Condition, counted: CountedRound | null): object {
  return { _id: id, flags: { fourfold: { counted } } };
}

function countUpdate(condition: Condition, now: CountedRound): object | null {
  const { uuid, system } = condition;
  const { counted } = flagsOf(condition);
  if (counted?.combat === now.combat || !isRunningDown(condition)) firstSeen.delete(uuid);
  else if (firstSeen.get(uuid)?.combat !== now.combat) firstSeen.set(uuid, now);
  // Rounds that pass while it is switched off must not count when it is switched on again.
  if (!isRunningDown(condition)) return counted ? noting(condition, null) : null;
  const passed = now.round - (firstSeen.get(uuid) ?? counted!).round;
  if (passed <= 0) return firstSeen.has(uuid) ? noting(condition, now) : null;
  const features = system.features.map(({ name, rank }) => ({
    name,
    rank: isDuration({ name, rank }) ? Math.max(0, rank - passed) : rank,
  }));
  return { ...withFeatures(condition, features), ...noting(condition, durationIn(features) ? now : null) };
}

export function durationWrites(actor: Actor.Implementation): DueWrite[] {
  const effects: ActiveEffect.Implementation[] = actor.effects.contents;
  const timed = effects
    .filter((effect) => isCondition(effect))
    .filter((condition) => isRunningDown(condition) || flagsOf(condition).counted);
  const combat = timed.length > 0 && startedCombats().find((one) => presentAt(one).includes(actor));
  if (!combat) return [];
  const updates = timed.flatMap((one) => countUpdate(one, { combat: combat.id!, round: combat.round }) ?? []);
  const run: DueWrite["run"] = (options) => actor.updateEmbeddedDocuments("ActiveEffect", updates, options);
  return updates.length ? [{ allowed: actor.isOwner, run }] : [];
}

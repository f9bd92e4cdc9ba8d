/** An NPC has Foundry's defeated status while its Harm is at its Out at. What the GM rules by hand stands. */
import { flagsOf } from "../../models/flags.ts";
import { harmOf, isOut, outAtOf } from "../../models/wounds.ts";
import type { DueWrite } from "./handler.ts";

/** Fixed, so that two GMs cannot make two. A status that was set by hand has another id, and is left alone. */
const OUT_ID = "fourfoldOutAt000";

function hasReachedOutAt(actor: Actor.Implementation): boolean {
  const outAt = outAtOf(actor);
  return outAt !== null && harmOf(actor) >= outAt;
}

async function putOut(actor: Actor.Implementation, options: object): Promise<unknown> {
  const status = await ActiveEffect.implementation.fromStatusEffect(CONFIG.specialStatusEffects.DEFEATED);
  const data = { ...status.toObject(), _id: OUT_ID, flags: { core: { overlay: true } } };
  return actor.createEmbeddedDocuments("ActiveEffect", [data], { ...options, keepId: true });
}

function dueWrite(actor: Actor.Implementation): DueWrite["run"] | null {
  const { standsAt } = flagsOf(actor);
  const [harm, hasReached] = [harmOf(actor), hasReachedOutAt(actor)];
  // An NPC that the GM brought back falls again at any new Harm, so `standsAt` follows its Harm down as it heals.
  if (standsAt && (!hasReached || harm < standsAt))
    return (options) => actor.update({ flags: { fourfold: { standsAt: hasReached ? harm : null } } }, options);
  const falls = hasReached && harm > (standsAt ?? 0);
  if (!actor.effects.has(OUT_ID)) return falls && !isOut(actor) ? (options) => putOut(actor, options) : null;
  return falls ? null : (options) => actor.deleteEmbeddedDocuments("ActiveEffect", [OUT_ID], options);
}

export function outAtWrites(actor: Actor.Implementation): DueWrite[] {
  const run = dueWrite(actor);
  return run ? [{ allowed: actor.isOwner, run }] : [];
}

/** For effects of one parent that a user is about to delete. The note comes first, or the status would come back. */
export async function noteBroughtBack(effects: ActiveEffect.Implementation[]): Promise<void> {
  const actor = effects.find(({ statuses }) => statuses.has(CONFIG.specialStatusEffects.DEFEATED))?.parent;
  if (!(actor instanceof Actor) || !hasReachedOutAt(actor)) return;
  await actor.update({ flags: { fourfold: { standsAt: harmOf(actor) } } });
}

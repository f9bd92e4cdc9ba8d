/** Keeps Durations in line with the rounds, and who is out in line with their Harm. */
import { tokenActorsWithOwn } from "../host/scenes.ts";
import { withOptions } from "../models/flags.ts";
import { actorByUuid } from "../session/actors/actors.ts";
import { presentAt, startedCombats } from "../session/actors/combats.ts";
import { placedTokens } from "../session/actors/names.ts";
import { converge } from "../session/consequences/converge.ts";
import { durationWrites } from "../session/consequences/durations.ts";
import { GRACE } from "../session/consequences/duty.ts";
import type { DueWrite } from "../session/consequences/handler.ts";
import { outAtWrites } from "../session/consequences/out-at.ts";

type AnyActor = Actor.Implementation;

/** A Duration that ends may take Harm with it, so it comes first. */
function writesFor(actor: AnyActor | null): DueWrite[] {
  if (!actor || actor.pack) return [];
  const counting = durationWrites(actor);
  return counting.length ? counting : outAtWrites(actor);
}

function convergeActor({ uuid }: AnyActor): void {
  void converge(`The wounds of ${uuid}`, () => writesFor(actorByUuid(uuid)), withOptions({ fourfoldFollowing: true }));
}

/**
 * Whoever made the change is known to be awake. The active GM sees to what a player may not write. The other players
 * never call `affected`, which can build the actors of many tokens.
 */
function follow(userId: string, affected: () => AnyActor[]): void {
  const isOnDuty = userId === game.userId || (game.user.isActiveGM && !game.users.get(userId)?.isGM);
  if (!isOnDuty && !game.user.isGM) return;
  for (const actor of new Set(affected())) {
    if (!writesFor(actor).length) continue;
    if (isOnDuty) convergeActor(actor);
    else setTimeout(() => convergeActor(actor), GRACE.gm);
  }
}

/** An unlinked token has its actor's conditions and Out at, unless it has its own. */
function withItsTokens(actor: unknown): AnyActor[] {
  if (!(actor instanceof Actor)) return [];
  const original = actor as AnyActor;
  return [original, ...placedTokens(original).flatMap((token) => token.actor ?? [])];
}

function everyone(): AnyActor[] {
  return [...game.actors, ...tokenActorsWithOwn("effects"), ...startedCombats().flatMap(presentAt)];
}

export function watchWounds(): void {
  Hooks.once("ready", () => game.user.isGM && follow(game.user.id, everyone));
  Hooks.on("createActiveEffect", ({ target }, _options, userId) => follow(userId, () => withItsTokens(target)));
  Hooks.on("updateActiveEffect", ({ target }, _diff, _options, userId) => follow(userId, () => withItsTokens(target)));
  Hooks.on("deleteActiveEffect", ({ target }, _options, userId) => follow(userId, () => withItsTokens(target)));
  Hooks.on("createActor", (actor, _options, userId) => follow(userId, () => [actor]));
  Hooks.on("updateActor", (actor, diff, _options, userId) => {
    const matters = ["system.outAt", "effects"].some((path) => foundry.utils.hasProperty(diff, path));
    if (matters) follow(userId, () => withItsTokens(actor));
  });
  Hooks.on("createToken", (token, _options, userId) => follow(userId, () => (token.actor ? [token.actor] : [])));
  Hooks.on("createCombat", (combat, _options, userId) => follow(userId, () => presentAt(combat)));
  Hooks.on("updateCombat", (combat, diff, _options, userId) => {
    if (diff.round !== undefined) follow(userId, () => presentAt(combat));
  });
}

/** Keeps Durations in line with the rounds, and who is out in line with their Harm. */
import { withOptions } from "../models/flags.ts";
import { actorByUuid } from "../session/actors/actors.ts";
import { presentAt, startedCombats } from "../session/actors/combats.ts";
import { placedTokens } from "../session/actors/names.ts";
import { converge } from "../session/consequences/converge.ts";
import { durationWrites } from "../session/consequences/durations.ts";
import type { DueWrite } from "../session/consequences/handler.ts";
import { outAtWrites } from "../session/consequences/out-at.ts";

type AnyActor = Actor.Implementation;

/** Milliseconds that whoever made a change has, before the GMs look for themselves. */
const GRACE = 1500;

/** A Duration that ends may take Harm with it, so it comes first. */
function writesFor(actor: AnyActor | null): DueWrite[] {
  if (!actor || actor.pack) return [];
  const counting = durationWrites(actor);
  return counting.length ? counting : outAtWrites(actor);
}

function convergeActor({ uuid }: AnyActor): void {
  void converge(`The wounds of ${uuid}`, () => writesFor(actorByUuid(uuid)), withOptions({ fourfoldFollowing: true }));
}

/** Whoever made the change is known to be awake. The active GM sees to what a player may not write. */
function follow(actors: AnyActor[], userId: string): void {
  const isOnDuty = userId === game.userId || (game.user.isActiveGM && !game.users.get(userId)?.isGM);
  if (!isOnDuty && !game.user.isGM) return;
  for (const actor of actors.filter((one) => writesFor(one).length)) {
    if (isOnDuty) convergeActor(actor);
    else setTimeout(() => convergeActor(actor), GRACE);
  }
}

/** An unlinked token has its actor's conditions and Out at, unless it has its own. */
function withItsTokens(actor: unknown): AnyActor[] {
  if (!(actor instanceof Actor)) return [];
  const original = actor as AnyActor;
  return [...new Set([original, ...placedTokens(original).flatMap((token) => token.actor ?? [])])];
}

/** Making every unlinked token's actor would be slow, so only those that differ from their own are looked at. */
function everyone(): AnyActor[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  const marked = tokens.filter(({ _source }) => (_source.delta as { effects?: unknown[] } | null)?.effects?.length);
  return [...game.actors, ...marked.flatMap(({ actor }) => actor ?? []), ...startedCombats().flatMap(presentAt)];
}

export function watchWounds(): void {
  Hooks.once("ready", () => game.user.isGM && follow([...new Set(everyone())], game.user.id));
  Hooks.on("createActiveEffect", ({ target }, _options, userId) => follow(withItsTokens(target), userId));
  Hooks.on("updateActiveEffect", ({ target }, _diff, _options, userId) => follow(withItsTokens(target), userId));
  Hooks.on("deleteActiveEffect", ({ target }, _options, userId) => follow(withItsTokens(target), userId));
  Hooks.on("createActor", (actor, _options, userId) => follow([actor], userId));
  Hooks.on("updateActor", (actor, diff, _options, userId) => {
    const matters = ["system.outAt", "effects"].some((path) => foundry.utils.hasProperty(diff, path));
    if (matters) follow(withItsTokens(actor), userId);
  });
  Hooks.on("createToken", ({ actor }, _options, userId) => follow(actor ? [actor] : [], userId));
  Hooks.on("createCombat", (combat, _options, userId) => follow(presentAt(combat), userId));
  Hooks.on(
    "updateCombat",
    (combat, diff, _options, userId) => diff.round !== undefined && follow(presentAt(combat), userId),
  );
}

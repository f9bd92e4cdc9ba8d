import { LIMITS } from "../../engine/limits.ts";
import type { Seat } from "../../engine/record/setup.ts";
import { phrase, Problem } from "../../engine/text/phrase.ts";
import { readText } from "../../engine/text/typed.ts";
import { documentAt } from "../../host/documents.ts";
import { findAttribute, isCharacter, isNpc, ratingOf } from "../../models/items.ts";
import type { Opponent } from "../posting/orders.ts";
import { appearanceOf, inNameOrder, knownName } from "./names.ts";

type AnyActor = Actor.Implementation;

export function actorByUuid(uuid: string | null): AnyActor | null {
  const found = documentAt(uuid);
  return found instanceof Actor ? found : null;
}

export function owns(user: User.Implementation, actor: AnyActor | null): boolean {
  return !!actor?.testUserPermission(user, "OWNER");
}

export function characters(): Actor.OfType<"character">[] {
  const actors: AnyActor[] = game.actors.contents;
  return actors.filter(isCharacter);
}

/** The characters that have a player; while none has, all of them. Never a retired one. */
export function party(): Actor.OfType<"character">[] {
  const present = characters().filter(({ system }) => !system.retired);
  const played = present.filter((actor) => actor.hasPlayerOwner);
  return played.length ? played : present;
}

/** One for each actor, however many of its tokens are targeted. */
export function targeted(): Opponent[] {
  const all = [...game.user.targets].flatMap(({ actor, document }) => (actor ? { actor, name: document.name } : []));
  return inNameOrder([...new Map(all.map((target) => [target.actor, target])).values()]);
}

export function selectedActors(): AnyActor[] {
  return [...new Set((canvas.tokens?.controlled ?? []).flatMap(({ actor }) => actor ?? []))];
}

/** Whom this user rolls for when nothing else says. */
export function requireOwnActor(): AnyActor {
  const owned = game.user.isGM ? [] : characters().filter((actor) => actor.isOwner);
  const actor = selectedActors()[0] ?? game.user.character ?? (owned.length === 1 ? owned[0] : null);
  if (!actor) throw new Problem("commands.noCharacter");
  return actor;
}

export function mayObserve(actor: AnyActor): boolean {
  return actor.testUserPermission(game.user, "OBSERVER");
}

/** A card goes to the whole table, so one player who may not read the sheet is enough to keep its numbers back. */
export function isOpenToPlayers(actor: AnyActor): boolean {
  const players = game.users.filter((user) => !user.isGM);
  return players.length > 0 && players.every((user) => actor.testUserPermission(user, "OBSERVER"));
}

export function isConcealedNpc(actor: AnyActor): boolean {
  return isNpc(actor) && !isOpenToPlayers(actor);
}

/** `procedure` is null for a seat that uses no attribute. */
export function seatFor(
  actor: AnyActor,
  procedure: string | null,
  attribute: string | null,
  name = knownName(actor),
): Seat {
  return {
    actor: actor.uuid,
    user: null,
    name: readText(name),
    img: appearanceOf(actor, name).img,
    player: isCharacter(actor),
    concealed: isConcealedNpc(actor),
    attribute: readText((procedure && findAttribute(actor, procedure, attribute)?.name) ?? attribute ?? ""),
    rating: procedure ? ratingOf(actor, procedure, attribute) : 0,
  };
}

/** An NPC has its fallback for any attribute; a character's must be on the sheet. */
export function requireAttribute(actors: AnyActor[], procedure: string, attribute: string): void {
  if (actors.some((actor) => isNpc(actor) || findAttribute(actor, procedure, attribute))) return;
  const name = actors.map(knownName).join(", ");
  throw new Problem("session.noAttribute", { name, attribute, procedure: phrase(`procedures.${procedure}`) });
}

/** A dialog, or a macro, can outlive the actor or the token that it holds. */
export function isPresent(actor: AnyActor): boolean {
  return !!actor.pack || !!actorByUuid(actor.uuid);
}

export function requireExisting(actor: AnyActor): void {
  if (!isPresent(actor)) throw new Problem("session.deleted", { name: knownName(actor) });
}

export function requireSeats(count: number): void {
  if (count > LIMITS.seats) throw new Problem("session.tooManySeats", { limit: LIMITS.seats });
}

export function requireOwner(actor: AnyActor): void {
  requireExisting(actor);
  if (!actor.isOwner) throw new Problem("session.notOwner", { name: knownName(actor) });
}

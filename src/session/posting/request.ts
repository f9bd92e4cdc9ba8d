import { type Seat, type Setup, setupOf } from "../../engine/record/setup.ts";
import { Problem } from "../../engine/text/phrase.ts";
import { nameKey } from "../../engine/text/typed.ts";
import { currentNameOf, namesOfAttribute } from "../../models/attribute-lists.ts";
import { findAttribute, isCharacter, ratingOf } from "../../models/items.ts";
import { hasAttributes } from "../../models/procedures.ts";
import {
  owns,
  party,
  requireAttribute,
  requireExisting,
  requireSeats,
  seatFor,
  selectedActors,
} from "../actors/actors.ts";
import { inNameOrder, knownName } from "../actors/names.ts";
import type { RequestOrder } from "./orders.ts";
import { post, requireInUse } from "./post.ts";
import { requestRulesOf } from "../procedures.ts";
import { situationOf, stakesOf } from "./situation.ts";

type Rolled = Pick<RequestOrder, "procedure" | "attributes">;

/** Whom the GM asks when they name nobody: the selected characters, or else the whole party. */
export function usualActors(): Actor.Implementation[] {
  const selected = selectedActors().filter(isCharacter);
  return selected.length > 0 ? selected : party();
}

/** Those who are asked, once each. Throws a Problem if they cannot be. */
export function inSeatOrder(asked: Actor.Implementation[]): Actor.Implementation[] {
  const named = [...new Set(asked)].map((actor) => ({ actor, name: knownName(actor) }));
  if (!named.length) throw new Problem("session.nobodyAsked");
  requireSeats(named.length);
  asked.forEach(requireExisting);
  return inNameOrder(named).map(({ actor }) => actor);
}

/** The attributes that may be rolled, once each and by the world's names for them. None if there is no choice. */
export function offeredIn({ procedure, attributes }: Rolled): string[] {
  const names = attributes.map((name) => currentNameOf(procedure, name));
  const offered = [...new Map(names.map((name) => [nameKey(name), name])).values()];
  return offered.length > 1 ? offered : [];
}

/** What one click rolls: of a choice, the attribute that this actor is best at. */
export function bestAttribute(actor: Actor.Implementation, order: Rolled): string | null {
  const rating = (name: string): number => ratingOf(actor, order.procedure, name);
  return offeredIn(order).toSorted((a, b) => rating(b) - rating(a))[0] ?? order.attributes[0] ?? null;
}

/**
 * Throws a Problem at an attribute that neither those asked nor the party have, since it is probably misspelt.
 * One from the world's list may still be offered beside one that somebody has.
 */
export function requireAttributes(asked: Actor.Implementation[], { procedure, attributes }: Rolled): void {
  const actors = [...new Set([...asked, ...party()])];
  const isAnyHeld = attributes.some((name) => actors.some((actor) => findAttribute(actor, procedure, name)));
  for (const name of attributes) {
    if (!isAnyHeld || !namesOfAttribute(procedure, name).length) requireAttribute(actors, procedure, name);
  }
}

function askedSeat(actor: Actor.Implementation, order: RequestOrder): Seat {
  const { procedure } = order;
  if (!hasAttributes(procedure)) return seatFor(actor, null, null);
  const answers = offeredIn(order)
    .map((name) => seatFor(actor, procedure, name))
    .map(({ attribute, rating }) => ({ attribute, rating }));
  return { ...seatFor(actor, procedure, bestAttribute(actor, order)), ...(answers.length > 0 && { answers }) };
}

/** The card that a request would post. A character who lacks the attribute rolls it at 0. */
export function draftRequest(order: RequestOrder): Setup {
  const { procedure, attributes, difficulty, title = "", note = "" } = order;
  const rules = requestRulesOf(procedure);
  const actors = inSeatOrder(order.actors);
  requireAttributes(actors, order);
  return setupOf({
    kind: procedure,
    asked: true,
    title,
    note,
    conceal: order.conceal ?? rules.defaultConcealment(attributes.length > 0),
    circumstances: situationOf(order.circumstances, actors),
    offered: offeredIn(order),
    stakes: stakesOf(order.stakes),
    difficulty,
    seats: actors.map((actor) => askedSeat(actor, order)),
    details: rules.details({ ...order, actors }),
  });
}

/** A request has its own audience, whatever the GM's chat bar says. */
export function postRequest(setup: Setup, { actors, audience }: RequestOrder): Promise<ChatMessage.Implementation> {
  if (audience !== "asked") return post({ setup, visibility: "public" });
  const readers = game.users.filter((user) => actors.some((actor) => owns(user, actor)));
  // Traceless, because the price on a stub would tell the others that a player has cast.
  return post({
    setup: { ...setup, whispered: true, traceless: true },
    visibility: "gm",
    whisper: readers.map(({ id }) => id),
  });
}

export async function request(order: RequestOrder): Promise<ChatMessage.Implementation> {
  if (!game.user.isGM) throw new Problem("session.onlyGM");
  requireInUse(order.procedure);
  return postRequest(draftRequest(order), order);
}

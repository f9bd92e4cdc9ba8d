import { LIMITS } from "../../engine/limits.ts";
import { type Seat, type Setup, setupOf } from "../../engine/record/setup.ts";
import { phrase, Problem } from "../../engine/text/phrase.ts";
import { nameKey, readText } from "../../engine/text/typed.ts";
import { namesOfAttribute } from "../../models/attribute-lists.ts";
import { findAttribute, ratingOf } from "../../models/items.ts";
import { hasAttributes } from "../../models/procedures.ts";
import { owns, requireAttribute, requireExisting, requireSeats, seatFor } from "../actors/actors.ts";
import { inNameOrder, knownName } from "../actors/names.ts";
import type { Audience, RequestOrder } from "./orders.ts";
import { post, requireInUse } from "./post.ts";
import { requestRulesOf } from "../procedures.ts";
import { situationOf, stakesOf } from "./situation.ts";

type Rolled = Pick<RequestOrder, "procedure" | "attribute" | "alternatives">;

/** Those who are asked, once each. Throws a Problem if they cannot be. */
export function inSeatOrder(asked: Actor.Implementation[]): Actor.Implementation[] {
  const named = [...new Set(asked)].map((actor) => ({ actor, name: knownName(actor) }));
  if (!named.length) throw new Problem("session.nobodyAsked");
  requireSeats(named.length);
  asked.forEach(requireExisting);
  return inNameOrder(named).map(({ actor }) => actor);
}

/** The attributes that may be rolled, once each and by the world's names for them. None if there is no choice. */
export function offeredIn({ procedure, attribute, alternatives = [] }: Rolled): string[] {
  const names = (attribute ? [attribute, ...alternatives] : []).map(
    (name) => namesOfAttribute(procedure, name)[0] ?? readText(name),
  );
  const offered = [...new Map(names.map((name) => [nameKey(name), name])).values()];
  if (offered.length > LIMITS.choices) throw new Problem("choice.tooMany", { limit: LIMITS.choices });
  return offered.length > 1 ? offered : [];
}

/** What one click rolls: of a choice, the attribute that this actor is best at. */
export function bestAttribute(actor: Actor.Implementation, order: Rolled): string | null {
  const rating = (name: string): number => ratingOf(actor, order.procedure, name);
  return offeredIn(order).toSorted((a, b) => rating(b) - rating(a))[0] ?? (order.attribute?.trim() || null);
}

/** Throws a Problem if none of these actors has any of the attributes that are offered. */
export function requireAnyAttribute(actors: Actor.Implementation[], order: Rolled): void {
  const { procedure, attribute } = order;
  const isHeld = (name: string): boolean => actors.some((actor) => findAttribute(actor, procedure, name));
  if (attribute && !offeredIn(order).some(isHeld)) requireAttribute(actors, procedure, attribute);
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
  const { procedure, difficulty } = order;
  const rules = requestRulesOf(procedure);
  const actors = inSeatOrder(order.actors);
  const attribute = order.attribute?.trim() || null;
  const conceal = order.conceal ?? rules.defaultConcealment(attribute !== null);
  if (!rules.concealments.includes(conceal)) {
    throw new Problem("session.cannotConceal", { procedure: phrase(`procedures.${procedure}`), conceal });
  }
  return setupOf({
    kind: procedure,
    asked: true,
    title: readText(order.title ?? ""),
    note: readText(order.note ?? ""),
    conceal,
    circumstances: situationOf(order.circumstances, actors),
    offered: offeredIn(order),
    stakes: stakesOf(order.stakes),
    difficulty: hasAttributes(procedure) ? difficulty : null,
    seats: actors.map((actor) => askedSeat(actor, order)),
    details: rules.details({ ...order, actors, attribute }),
  });
}

/** A request has its own audience, whatever the GM's chat bar says. */
export function postRequest(
  setup: Setup,
  asked: Actor.Implementation[],
  audience?: Audience,
): Promise<ChatMessage.Implementation> {
  if (audience !== "asked") return post({ setup, visibility: "public" });
  const readers = game.users.filter((user) => asked.some((actor) => owns(user, actor)));
  // What a stub offers would tell the others that a player has cast.
  return post({
    setup: { ...setup, whispered: true, traceless: true },
    visibility: "gm",
    whisper: readers.map(({ id }) => id),
  });
}

export async function request(order: RequestOrder): Promise<ChatMessage.Implementation> {
  if (!game.user.isGM) throw new Problem("session.onlyGM");
  requireInUse(order.procedure);
  return postRequest(draftRequest(order), order.actors, order.audience);
}

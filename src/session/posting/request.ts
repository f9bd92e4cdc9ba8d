import { type Setup, setupOf } from "../../engine/record/setup.ts";
import { phrase, Problem } from "../../engine/text/phrase.ts";
import { readText } from "../../engine/text/typed.ts";
import { hasAttributes } from "../../models/procedures.ts";
import { owns, requireExisting, requireSeats, seatFor } from "../actors/actors.ts";
import { inNameOrder, knownName } from "../actors/names.ts";
import type { Audience, RequestOrder } from "./orders.ts";
import { post, requireInUse } from "./post.ts";
import { requestRulesOf } from "../procedures.ts";
import { situationOf } from "./situation.ts";

/** Those who are asked, once each. Throws a Problem if they cannot be. */
export function inSeatOrder(asked: Actor.Implementation[]): Actor.Implementation[] {
  const named = [...new Set(asked)].map((actor) => ({ actor, name: knownName(actor) }));
  if (!named.length) throw new Problem("session.nobodyAsked");
  requireSeats(named.length);
  asked.forEach(requireExisting);
  return inNameOrder(named).map(({ actor }) => actor);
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
  const rated = hasAttributes(procedure) ? procedure : null;
  return setupOf({
    kind: procedure,
    asked: true,
    title: readText(order.title ?? ""),
    note: readText(order.note ?? ""),
    conceal,
    circumstances: situationOf(order.circumstances, actors),
    difficulty: rated ? difficulty : null,
    seats: actors.map((actor) => seatFor(actor, rated, rated && attribute)),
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

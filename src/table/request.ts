import { concealmentsFor, defaultConcealment } from "../play/concealment.ts";
import { LIMITS } from "../play/limits.ts";
import { phrase, Problem } from "../play/phrase.ts";
import { type Setup, setupOf } from "../play/record.ts";
import { readText } from "../play/typed.ts";
import { owns, seatFor } from "./cast.ts";
import type { RequestOrder } from "./orders.ts";
import { post, requireInUse } from "./post.ts";
import { TERMS } from "./terms.ts";

/** The card that a request would post. A character who lacks the attribute rolls it at 0. */
export function draftRequest(order: RequestOrder): Setup {
  const { procedure, difficulty } = order;
  const actors = [...new Set(order.actors)];
  const attribute = order.attribute?.trim() || null;
  const conceal = order.conceal ?? defaultConcealment(procedure, attribute !== null);
  if (!actors.length) throw new Problem("table.nobodyAsked");
  if (actors.length > LIMITS.seats) throw new Problem("table.tooManySeats", { limit: LIMITS.seats });
  if (!concealmentsFor(procedure).includes(conceal)) {
    throw new Problem("table.cannotConceal", { procedure: phrase(`procedures.${procedure}`), conceal });
  }
  const rated = procedure === "grit" ? null : procedure;
  return setupOf({
    kind: procedure,
    asked: true,
    title: readText(order.title ?? ""),
    note: readText(order.note ?? ""),
    conceal,
    difficulty: rated && difficulty,
    seats: actors.map((actor) => seatFor(actor, rated, rated && attribute)),
    terms: TERMS[procedure](
      actors.map((actor) => ({ actor, attribute })),
      { kind: order.kind },
    ),
  });
}

/** A request has its own audience, whatever the GM's chat bar says. */
export async function request(order: RequestOrder): Promise<ChatMessage.Implementation> {
  if (!game.user.isGM) throw new Problem("table.onlyGM");
  requireInUse(order.procedure);
  const setup = draftRequest(order);
  if (order.audience !== "asked") return post({ setup, visibility: "public" });
  const readers = game.users.filter((user) => order.actors.some((actor) => owns(user, actor)));
  return post({ setup, visibility: "gm", whisper: readers.map(({ id }) => id) });
}

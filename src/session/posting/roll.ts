import { Problem } from "../../engine/text/phrase.ts";
import { requireOwner } from "../actors/actors.ts";
import type { Opponent, RollOrder } from "./orders.ts";
import { requireInUse } from "./post.ts";
import { procedureSessions } from "../procedures.ts";

/** Resolves null if a module has cancelled the roll. */
export async function roll<Choices extends object>(
  order: RollOrder<Choices>,
): Promise<ChatMessage.Implementation | null> {
  requireInUse(order.procedure);
  const { visibility } = order;
  if (!Hooks.call("fourfold.preRoll", order)) return null;
  if (order.visibility !== visibility) order.insisted = true;
  if (order.traceless && !game.user.isGM) throw new Problem("session.traceless");
  const procedure = procedureSessions.get(order.procedure);
  if (order.actor) requireOwner(order.actor);
  else if (!procedure.rollsForNobody) throw new Problem("session.noActor");
  if (!procedure.roll) throw new RangeError(`"${order.procedure}" is not rolled.`);
  return procedure.roll(order);
}

/** With no targets, the order as it stands. */
export function rollAtTargets(order: RollOrder, [against, ...others]: Opponent[]): Promise<unknown> {
  return roll(against ? { ...order, against, others } : order);
}

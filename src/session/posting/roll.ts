import { Problem } from "../../engine/text/phrase.ts";
import { requireOwner } from "../actors/actors.ts";
import { defends } from "./attribute-roll.ts";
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

/** One roll for each target, but for those who share a card. With no targets, the order as it stands. */
export async function rollAtTargets(order: RollOrder, targets: Opponent[]): Promise<unknown> {
  if (!targets.length) return roll(order);
  const procedure = procedureSessions.get(order.procedure);
  const sharing = targets.filter((against) => procedure.defendersShareCard && defends(order.actor, against));
  const alone = targets.filter((target) => !sharing.includes(target)).map((target) => [target]);
  let last = null;
  for (const [against, ...others] of [sharing, ...alone]) {
    // A module may change each order.
    if (against) last = await roll({ ...order, choices: structuredClone(order.choices), against, others });
  }
  return last;
}

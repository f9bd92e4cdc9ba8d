import { commandFor } from "../../engine/text/link-request.ts";
import { writeLink } from "../../engine/text/write-command.ts";
import { isCharacter } from "../../models/items.ts";
import { hasAttributes } from "../../models/procedures.ts";
import type { RequestOrder } from "../../session/posting/orders.ts";
import { requestRulesOf } from "../../session/procedures.ts";
import { linkOptionsOf } from "../procedures.ts";
import { actorsCalled } from "./orders.ts";

/** A token may be renamed, so its name will not do. An NPC's own may be a secret, and two actors may share one. */
function lastingName(actor: Actor.Implementation): string {
  return isCharacter(actor) && !actor.token && actorsCalled(actor.name).length === 1 ? actor.name : actor.uuid!;
}

/** A link that asks the same of whoever is selected when it is clicked. Throws a Problem if no link can. */
export function linkTextOf(order: RequestOrder): string {
  const { procedure, attributes } = order;
  const circumstances = order.circumstances?.map(({ actor, ...one }) => ({
    ...one,
    only: actor && lastingName(actor),
  }));
  const usual = requestRulesOf(procedure).defaultConcealment(attributes.length > 0);
  return writeLink(commandFor({ ...order, circumstances }, hasAttributes(procedure), usual), linkOptionsOf(procedure));
}

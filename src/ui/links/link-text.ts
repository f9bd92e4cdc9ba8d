import { commandFor } from "../../engine/text/link-request.ts";
import { writeLink } from "../../engine/text/write-command.ts";
import { hasAttributes } from "../../models/procedures.ts";
import { knownName } from "../../session/actors/names.ts";
import type { RequestOrder } from "../../session/posting/orders.ts";
import { requestRulesOf } from "../../session/procedures.ts";
import { linkOptionsOf } from "../procedures.ts";

/** A link that asks the same of whoever is selected when it is clicked. Throws a Problem if no link can. */
export function linkTextOf(order: RequestOrder): string {
  const { procedure, attribute } = order;
  const circumstances = order.circumstances?.map(({ actor, ...one }) => ({ ...one, only: actor && knownName(actor) }));
  const usual = requestRulesOf(procedure).defaultConcealment(!!attribute);
  return writeLink(commandFor({ ...order, circumstances }, hasAttributes(procedure), usual), linkOptionsOf(procedure));
}

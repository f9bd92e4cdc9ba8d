import { setupOf } from "../../engine/record/setup.ts";
import { isCharacter, isNpc } from "../../models/items.ts";
import { knownName, seatFor } from "../../session/actors.ts";
import { difficultyFrom, forTheTable, opponentIn, rollAlone } from "../../session/attribute-roll.ts";
import type { Opponent, RollOrder } from "../../session/orders.ts";
import { post } from "../../session/post.ts";
import { LOTS_AS_D12 } from "./dice.ts";
import type { CheckKind, Lots } from "./record/types.ts";

type LotsOrder = RollOrder<Lots["choices"]>;

export function lotsDetails(kind: CheckKind = "other"): Lots["details"] {
  return { check: kind, d12: LOTS_AS_D12.value };
}

/** Only players cast Lots, so an NPC's attack becomes a seat for its target. */
function postDefence(
  order: LotsOrder,
  npc: Actor.Implementation,
  target: Opponent,
): Promise<ChatMessage.Implementation> {
  const attribute = target.attribute ?? order.attribute;
  const setup = setupOf({
    ...difficultyFrom({ actor: npc, name: knownName(npc), attribute: order.attribute ?? "" }, "lots", attribute),
    kind: "lots",
    asked: true,
    seats: [seatFor(target.actor, "lots", attribute, target.name)],
    details: lotsDetails(order.choices.check === "other" ? "other" : "defence"),
  });
  return post({ setup, visibility: forTheTable(order) });
}

export function rollLots(order: LotsOrder): Promise<ChatMessage.Implementation> {
  const { actor, choices } = order;
  const opponent = opponentIn(order);
  if (opponent && isNpc(actor) && isCharacter(opponent.actor)) return postDefence(order, actor, opponent);
  return rollAlone(order, lotsDetails(choices.check));
}

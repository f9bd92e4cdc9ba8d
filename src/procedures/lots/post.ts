import { asModifiers, type Modifier } from "../../engine/record/modifier.ts";
import { setupOf } from "../../engine/record/setup.ts";
import { conditionModifiers } from "../../models/conditions.ts";
import { findAttribute } from "../../models/items.ts";
import { requireSeats } from "../../session/actors/actors.ts";
import { defendersSeat, defends, difficultyFrom, opponentIn, rollAlone } from "../../session/posting/attribute-roll.ts";
import { inNameOrder, knownName } from "../../session/actors/names.ts";
import type { Opponent, RollOrder } from "../../session/posting/orders.ts";
import { postForAnswers } from "../../session/posting/answers.ts";
import { statedIn } from "../../session/posting/situation.ts";
import { LOTS_AS_D12 } from "./dice.ts";
import { tierWith } from "./record/state.ts";
import type { CheckKind, Lots } from "./record/types.ts";

type LotsOrder = RollOrder<Lots["choices"]>;

export function lotsDetails(kind: CheckKind = "other", opposing: Modifier[] = []): Lots["details"] {
  return { check: kind, d12: LOTS_AS_D12.value, opposing, effect: null, harm: "" };
}

/** The kind of Check that a roll against a target is, unless the roller says otherwise. */
export function checkAgainstTarget(actor: Actor.Implementation | null, attribute: string | null): CheckKind {
  return actor && findAttribute(actor, "lots", attribute)?.system.attacks ? "attack" : "other";
}

/** One card, with a seat for each target. */
function postDefence(
  order: LotsOrder,
  npc: Actor.Implementation,
  first: Opponent,
): Promise<ChatMessage.Implementation> {
  const targets = inNameOrder([first, ...(order.others ?? [])]);
  requireSeats(targets.length);
  const attacker = { actor: npc, name: knownName(npc), attribute: order.attribute ?? "" };
  const number = difficultyFrom(attacker, "lots", first.attribute ?? null);
  // The NPC does not cast, so whatever helps or hinders it goes into the Difficulty.
  const { modifiers = [], conditions = conditionModifiers(npc) } = order.choices;
  const opposing = [...asModifiers(order.circumstances), ...modifiers, ...conditions];
  const setup = setupOf({
    ...number,
    difficulty: tierWith(number.difficulty, opposing),
    note: statedIn(order).note,
    kind: "lots",
    asked: true,
    seats: targets.map((target) => defendersSeat(target, order)),
    details: lotsDetails(order.choices.check === "other" ? "other" : "defence", opposing),
  });
  return postForAnswers(order, { setup });
}

export function rollLots(order: LotsOrder): Promise<ChatMessage.Implementation> {
  const { actor, attribute, choices } = order;
  const opponent = opponentIn(order);
  // Only players cast Lots, so what an NPC does to a character is that character's Check.
  if (actor && opponent && defends(actor, opponent)) return postDefence(order, actor, opponent);
  if (!opponent) return rollAlone(order, lotsDetails(choices.check));
  const opposing = conditionModifiers(opponent.actor);
  const difficulty = tierWith(difficultyFrom(opponent, "lots", attribute).difficulty, opposing);
  return rollAlone(order, lotsDetails(choices.check ?? checkAgainstTarget(actor, attribute), opposing), { difficulty });
}

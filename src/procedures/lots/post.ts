import { asModifiers } from "../../engine/record/modifier.ts";
import { setupOf } from "../../engine/record/setup.ts";
import { conditionModifiers } from "../../models/conditions.ts";
import { featureWord } from "../../models/feature-words.ts";
import { isNpc } from "../../models/items.ts";
import { requireSeats } from "../../session/actors/actors.ts";
import {
  defendersSeat,
  defends,
  difficultyFrom,
  isAttack,
  opponentsIn,
  rollAlone,
  wardsOn,
} from "../../session/posting/attribute-roll.ts";
import { knownName } from "../../session/actors/names.ts";
import type { Opponent, RollOrder } from "../../session/posting/orders.ts";
import { postForAnswers } from "../../session/posting/answers.ts";
import { statedIn } from "../../session/posting/situation.ts";
import { LOTS_AS_D12 } from "./dice.ts";
import { tierWith } from "./record/state.ts";
import type { Lots } from "./record/types.ts";

type LotsOrder = RollOrder<Lots["choices"]>;

export function lotsDetails(given: Partial<Lots["details"]> = {}): Lots["details"] {
  return { check: "other", d12: LOTS_AS_D12.value, opposing: [], effect: null, harm: featureWord("harm"), ...given };
}

/** One card, with a seat for each target. An NPC among them casts at once. */
function postDefence(
  order: LotsOrder,
  npc: Actor.Implementation,
  targets: Opponent[],
): Promise<ChatMessage.Implementation> {
  requireSeats(targets.length);
  const attacker = { actor: npc, name: knownName(npc), attribute: order.attribute ?? "" };
  const number = difficultyFrom(attacker, "lots", targets[0]?.attribute ?? null);
  // The NPC does not cast, so whatever helps or hinders it goes into the Difficulty.
  const { modifiers = [], conditions = conditionModifiers(npc), check, effect = null } = order.choices;
  const attacks = check ? check !== "other" : isAttack(order);
  const opposing = [...asModifiers(order.circumstances), ...modifiers, ...conditions];
  const setup = setupOf({
    ...number,
    difficulty: tierWith(number.difficulty, opposing),
    note: statedIn(order).note,
    kind: "lots",
    asked: true,
    seats: targets.map((target) => defendersSeat(target, order)),
    wards: wardsOn(targets.map(({ actor }) => actor)),
    details: lotsDetails({ check: attacks ? "defence" : "other", opposing, effect }),
  });
  return postForAnswers(order, { setup, openings: targets.map(({ actor }) => (isNpc(actor) ? {} : null)) });
}

function cast(order: LotsOrder, targets: Opponent[]): Promise<ChatMessage.Implementation> {
  const { check, effect = null } = order.choices;
  const usual = (targets.length || effect) && isAttack(order) ? "attack" : "other";
  const opposing = targets.length === 1 ? conditionModifiers(targets[0]!.actor) : [];
  return rollAlone(order, lotsDetails({ check: check ?? usual, opposing, effect }), (target, difficulty) => {
    const modifiers = conditionModifiers(target);
    return { difficulty: tierWith(difficulty, modifiers), modifiers };
  });
}

/** Only players cast Lots, so what an NPC does to a character is that character's Check. */
export async function rollLots(order: LotsOrder): Promise<ChatMessage.Implementation> {
  const { actor } = order;
  const targets = opponentsIn(order);
  const isDefended = actor && targets.some((target) => defends(actor, target));
  return isDefended ? postDefence(order, actor, targets) : cast(order, targets);
}

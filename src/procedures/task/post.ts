import { findAttribute } from "../../models/items.ts";
import { answerToAttack, rollAlone } from "../../session/posting/attribute-roll.ts";
import type { RollOrder } from "../../session/posting/orders.ts";
import { TASK_CAPPED } from "./dice.ts";
import { DENIALS, type Task } from "./record/types.ts";

export function taskDetails({ choices }: { choices?: Task["choices"] }): Task["details"] {
  return {
    capped: TASK_CAPPED.value,
    denied: DENIALS.filter((denial) => choices?.denied?.includes(denial)),
    effect: null,
  };
}

/** The GM must be able to read a card that asks them. */
export function rollTask(order: RollOrder<Task["choices"]>): Promise<ChatMessage.Implementation> {
  const unread = order.choices.how === "ask" && order.visibility === "self";
  return rollAlone(unread ? { ...order, visibility: "gm" } : order, taskDetails(order));
}

/** Only an attack is met with another attribute. In any other contest, one who lacks the roller's is Untrained. */
export function usualTaskAnswer(
  defender: Actor.Implementation,
  attribute: string | null,
  roller: Actor.Implementation | null,
): string | undefined {
  const attacks = roller && findAttribute(roller, "task", attribute)?.system.attacks;
  return attacks ? answerToAttack(defender, "task", attribute) : undefined;
}

import { plainHit } from "../../engine/record/effect.ts";
import { LIMITS } from "../../engine/limits.ts";
import type { Circumstance } from "../../engine/situation-types.ts";
import { conditionModifiers } from "../../models/conditions.ts";
import { featureWord } from "../../models/feature-words.ts";
import { Setting } from "../../models/setting.ts";
import { worldText } from "../../models/world-words.ts";
import { appearanceOf } from "../../session/actors/names.ts";
import { answerToAttack, rollAlone } from "../../session/posting/attribute-roll.ts";
import type { RollOrder } from "../../session/posting/orders.ts";
import { DENIALS, type Task } from "./record/types.ts";

/** Holds the modifier to ±6. */
export const TASK_CAPPED = new Setting<boolean>("taskCapped", false);

export function taskDetails({ choices }: { choices?: Task["choices"] }): Task["details"] {
  return {
    capped: TASK_CAPPED.value,
    denied: DENIALS.filter((denial) => choices?.denied?.includes(denial)),
    effect: choices?.effect ?? (choices?.attack ? plainHit(featureWord("harm")) : null),
  };
}

/**
 * What hinders a target helps the roller, and the other way round. Only the largest of each sign could count.
 * A private card names none, since the target may be out of sight by the time that it is shared.
 */
export function circumstancesFrom(target: Actor.Implementation, isPrivate = false): Circumstance[] {
  const largestFirst = conditionModifiers(target).toSorted((a, b) => Math.abs(b.value) - Math.abs(a.value));
  const counting = [-1, 1].flatMap((sign) => largestFirst.find(({ value }) => Math.sign(value) === sign) ?? []);
  return counting.map(({ name, value }) => {
    const key = name && !isPrivate && !appearanceOf(target).unseen ? "effects.ofTarget" : "effects.unnamedOfTarget";
    return { name: worldText(key, { name }).slice(0, LIMITS.text), value: -value };
  });
}

/** The GM must be able to read a card that asks them. */
export function rollTask(order: RollOrder<Task["choices"]>): Promise<ChatMessage.Implementation> {
  const unread = order.choices.how === "ask" && order.visibility === "self";
  return rollAlone(unread ? { ...order, visibility: "gm" } : order, taskDetails(order), (target) => ({
    circumstances: circumstancesFrom(target, order.visibility !== "public"),
  }));
}

/** Only an attack is met with another attribute. In any other contest, one who lacks the roller's is Untrained. */
export function usualTaskAnswer(
  defender: Actor.Implementation,
  attribute: string | null,
  isAttack: boolean,
): string | undefined {
  return isAttack ? answerToAttack(defender, "task", attribute) : undefined;
}

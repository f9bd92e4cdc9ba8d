import type { Facts, ViewerContext } from "../../../engine/record/rules.ts";
import { fact } from "../../../engine/record/secrets.ts";
import { concealedModifiers, expectedModifiers } from "../../../engine/record/situation.ts";
import { effectLevelOf, extraordinaryOf, knowsExtraordinary, modifiersAsCorrected, testOf } from "./state.ts";
import type { Task } from "./types.ts";

function knowsEffectLevel(context: ViewerContext<Task>): boolean {
  const { knows, difficulty } = context;
  // With no Task Level, the Effect Level is all the outcome that there is.
  return (knows.reason || (knows.outcome && difficulty === null)) && !concealedModifiers(context).length;
}

export const TASK_FACTS: Facts<Task> = {
  denied: fact("reason", ({ details }) => details.denied),
  isAttack: fact("reason", ({ details: { effect } }) => !!effect && !effect.self),
  isOffered: fact("name", (context) => context.state.offered && !testOf(context)),
  effectLevel: fact(knowsEffectLevel, effectLevelOf),
  test: fact("dice", (context) => {
    const test = testOf(context);
    return test && { dice: test.dice };
  }),
  working: fact("rating", (context) => ({
    lists: concealedModifiers(context).length ? null : modifiersAsCorrected(context, expectedModifiers(context)),
    correction: context.option ? Number(context.option) : null,
    needsTest: !!context.state.test && !testOf(context),
  })),
  extraordinary: fact(knowsExtraordinary, (context) => {
    const found = extraordinaryOf(context);
    return found && { ...found, description: context.state.description };
  }),
};

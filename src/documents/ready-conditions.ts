import { readyConditionIn } from "../models/conditions.ts";

/** However a ready condition is given to an actor, the condition is created and the item is not. */
export function watchReadyConditions(): void {
  Hooks.on("preCreateItem", (item) => {
    const condition = readyConditionIn(item);
    if (!condition || !item.actor) return true;
    void item.actor.createEmbeddedDocuments("ActiveEffect", [condition]);
    return false;
  });
}

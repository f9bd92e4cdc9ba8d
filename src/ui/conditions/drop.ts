import { Problem } from "../../engine/text/phrase.ts";
import { readyConditionIn } from "../../models/conditions.ts";

/** Gives an actor a ready condition, or a copy of one that was dragged from a sheet. */
export async function dropCondition(actor: Actor.Implementation, event: DragEvent): Promise<void> {
  const { uuid } = foundry.applications.ux.TextEditor.implementation.getDragEventData(event) as { uuid?: string };
  const dropped: unknown = uuid && (await foundry.utils.fromUuid(uuid));
  const isEffect = dropped instanceof ActiveEffect;
  if (isEffect && dropped.target === actor) return;
  const data = isEffect
    ? dropped.toObject()
    : dropped instanceof Item && readyConditionIn(dropped as Item.Implementation);
  if (!data) throw new Problem("conditions.notACondition");
  await actor.createEmbeddedDocuments("ActiveEffect", [data as ActiveEffect.CreateData]);
}

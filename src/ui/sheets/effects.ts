/** An Effect names the attribute that it is rolled with. */
import { t } from "../../host/text.ts";
import { findAttribute, isItem, itemsOf } from "../../models/items.ts";
import { launchOf } from "../dialogs/launch.ts";

function attributeNamedBy(effect: Item.OfType<"effect">): Item.Implementation | undefined {
  const launch = launchOf(effect);
  return launch ? findAttribute(launch.actor, launch.procedure, effect.system.attribute) : undefined;
}

export function effectsNaming({ id, actor }: Item.Implementation): Item.Implementation[] {
  return actor ? itemsOf(actor, "effect").filter((effect) => attributeNamedBy(effect)?.id === id) : [];
}

/** What its owner should mend before an item is rolled. */
export function flawsOf(item: Item.Implementation): string[] {
  if (!isItem(item, "effect")) return [];
  const { attribute, features, bonuses } = item.system;
  const { actor } = item;
  return [
    actor && attribute && !attributeNamedBy(item) && t("item.noAttribute", { actor: actor.name, name: attribute }),
    ...features.map(({ name }, index) => !name && t("item.unnamedFeature", { number: index + 1 })),
    ...bonuses.map((name, index) => !name && t("item.unnamedBonus", { number: index + 1 })),
  ].filter((flaw): flaw is string => !!flaw);
}

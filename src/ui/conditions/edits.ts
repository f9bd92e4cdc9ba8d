import { CONDITION_RANGES } from "../../engine/situation-types.ts";
import { readFeatures } from "../../engine/text/features.ts";
import { phrase } from "../../engine/text/phrase.ts";
import { readNumber, readRequiredText, readText } from "../../engine/text/typed.ts";
import { inertHTML, t } from "../../host/text.ts";
import type { Condition } from "../../models/conditions.ts";
import { RANGES } from "../../models/fields.ts";
import { withFeatures } from "../../models/wounds.ts";

export function readModifier(text: string): number {
  return readNumber(text.trim() || "0", phrase("conditions.modifier"), CONDITION_RANGES.modifier);
}

/** The update that each field of a condition's editor stands for. Each throws a Problem if it cannot be read. */
const READERS: Record<string, (field: HTMLInputElement, condition: Condition) => object> = {
  name: ({ value }) => ({ name: readRequiredText(value, phrase("conditions.name")) }),
  features: ({ value }, condition) => withFeatures(condition, readFeatures(value, CONDITION_RANGES.rank)),
  modifier: ({ value }) => ({ system: { modifier: readModifier(value) } }),
  injury: ({ checked }) => ({ system: { injury: checked } }),
  disabled: ({ checked }) => ({ disabled: checked }),
  notes({ value }) {
    const words = readText(value);
    return { description: words && `<p>${inertHTML(words)}</p>` };
  },
};

export function changeIn(field: HTMLInputElement, condition: Condition): object {
  return READERS[field.dataset.condition ?? ""]?.(field, condition) ?? {};
}

/** Blank is never. */
export function saveOutAt(actor: Actor.Implementation, { value }: HTMLInputElement): Promise<unknown> {
  const outAt = value.trim() ? readNumber(value, phrase("conditions.outAt"), RANGES.outAt) : null;
  return actor.update({ system: { outAt } });
}

/** A Feature stays at 0, so that a click too many never lands on its neighbour. */
export function reduceFeature(condition: Condition, feature: string): Promise<unknown> {
  const index = condition.system.features.findIndex(({ name, rank }) => name === feature && rank > 0);
  const features = condition.system.features.map(({ name, rank }, at) => ({
    name,
    rank: at === index ? Math.max(0, rank - 1) : rank,
  }));
  return condition.update(withFeatures(condition, features));
}

export async function addCondition(actor: Actor.Implementation): Promise<ActiveEffect.Implementation | undefined> {
  const created = await actor.createEmbeddedDocuments("ActiveEffect", [
    { type: "condition", name: t("conditions.new") },
  ]);
  return created?.[0];
}

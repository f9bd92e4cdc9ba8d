/** On a ready condition's sheet, its modifier and injury take the place of what an Effect is rolled with. */
import { CONDITION_RANGES } from "../../engine/situation-types.ts";
import { signed } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { flagsOf } from "../../models/flags.ts";
import { readModifier } from "./edits.ts";

const PATH = "flags.fourfold.condition";

export function readyConditionFields(item: Item.Implementation): object | undefined {
  const ready = flagsOf(item).condition;
  if (!ready) return undefined;
  const modifier = {
    name: `${PATH}.modifier`,
    label: t("conditions.modifier"),
    hint: t("conditions.hint"),
    value: ready.modifier ? signed(ready.modifier) : "0",
    range: CONDITION_RANGES.modifier,
  };
  return { inputs: [modifier], ticks: [{ name: `${PATH}.injury`, label: t("conditions.injury"), on: ready.injury }] };
}

export function isReadyConditionField({ name }: HTMLInputElement): boolean {
  return name.startsWith(PATH);
}

export async function saveReadyCondition(item: Item.Implementation, field: HTMLInputElement): Promise<unknown> {
  return item.update({ [field.name]: field.type === "checkbox" ? field.checked : readModifier(field.value) });
}

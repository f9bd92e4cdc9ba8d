import { CONDITION_RANGES, type Stakes } from "../../engine/situation-types.ts";
import { readFeatures, writeFeatures } from "../../engine/text/features.ts";
import { Problem } from "../../engine/text/phrase.ts";
import type { DialogForm } from "./form.ts";

/** What failing costs. Undefined while the fields are blank. */
export function stakesFields(form: DialogForm, initial?: Stakes): Stakes | undefined {
  const name = form.text("stakes", "stakes.name", initial?.name);
  form.text("features", "conditions.features", writeFeatures(initial?.features ?? []));
  const features = form.read("features", (text) => readFeatures(text, CONDITION_RANGES.rank)) ?? [];
  const modifier =
    form.number("modifier", "conditions.modifier", CONDITION_RANGES.modifier, initial?.modifier || null, true) ?? 0;
  if (!name && (features.length > 0 || modifier)) form.refuse("stakes", new Problem("stakes.needsName"));
  return name ? { name, features, modifier } : undefined;
}

/** The modifiers and the stakes of the request dialog. */
import { type Circumstance, CONDITION_RANGES, type Stakes } from "../../engine/situation-types.ts";
import { readFeatures, writeFeatures } from "../../engine/text/features.ts";
import { Problem } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { knownName } from "../../session/actors/names.ts";
import type { RequestCircumstance } from "../../session/posting/orders.ts";
import { modifierLines, recentOffers } from "./circumstance-fields.ts";
import { DialogForm, type OptionList } from "./form.ts";

/** Each Circumstance that is typed is for everyone, or for one of those `listed`. */
export function situationFields(
  form: DialogForm,
  listed: Actor.Implementation[],
  initial: RequestCircumstance[],
  recent: Circumstance[],
): { circumstances: RequestCircumstance[]; view: object } {
  const whom: OptionList = [
    ["", t("situation.everyone")],
    ...listed.map((one) => [one.uuid!, knownName(one)] as const),
  ];
  const { applied, ...view } = modifierLines(form, recentOffers(recent, initial), initial);
  const circumstances = applied.map((line) => {
    const { name, value } = line.modifier;
    const row = view.added.indexOf(line);
    if (row < 0) return { name, value };
    const uuid = form.choice(`for-${row}`, "situation.for", whom, initial[row]?.actor?.uuid);
    line.forField = form.fields[`for-${row}`];
    return { name, value, actor: listed.find((one) => one.uuid === uuid) };
  });
  return { circumstances, view };
}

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

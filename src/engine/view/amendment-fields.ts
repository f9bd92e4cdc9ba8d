/** The part of the Correct form that adds a forgotten modifier, or removes one. */
import { type Modifier, modifierWords } from "../record/modifier.ts";
import type { Amendment, ViewerContext } from "../record/rules.ts";
import { expectedModifiers } from "../record/situation.ts";
import { MODIFIER } from "../situation-types.ts";
import { phrase, signed, verbatim } from "../text/phrase.ts";
import { readText } from "../text/typed.ts";
import type { Field } from "./controls.ts";
import { SeatBuilder } from "./seat-builder.ts";

const NONE = { value: "", label: phrase("situation.correct.none") };

const SIZES = Array.from({ length: MODIFIER.max - MODIFIER.min + 1 }, (_, index) => MODIFIER.max - index).map((size) =>
  size ? { value: String(size), label: verbatim(signed(size)) } : NONE,
);

export function amendmentFields(
  builder: SeatBuilder,
  context: ViewerContext,
): { fields: Field[]; amendments(): Amendment[] } {
  const { rules, seats } = context.record;
  if (!rules.ownModifiers) return { fields: [], amendments: () => [] };
  const size = builder.select("correct.add", phrase("situation.correct.add"), SIZES, "");
  const name = builder.field("correct.name", phrase("situation.correct.name"), "");
  const present = new Map(expectedModifiers(context).map((one) => [JSON.stringify(one), modifierWords(one)]));
  const removable = [NONE, ...[...present].map(([value, label]) => ({ value, label }))];
  const removed = builder.select("correct.remove", phrase("situation.correct.remove"), removable);
  const reaches = ["no", "yes"].map((value) => ({ value, label: phrase(`gm.correction.everySeat.${value}`) }));
  const reach = builder.select("correct.reach", phrase("situation.correct.reach"), reaches);
  const asksReach = seats.length > 1 && !!(size.value || removed.value);
  return {
    fields: [size, size.value && name, present.size && removed, asksReach && reach].filter(
      (field) => !!field,
    ) as Field[],
    amendments() {
      const seat = asksReach && reach.value === "yes" ? null : context.index;
      const added: Modifier = { name: readText(name.value), value: Number(size.value), source: "circumstance" };
      return [
        ...(removed.value ? [{ seat, modifier: JSON.parse(removed.value) as Modifier, added: false }] : []),
        ...(size.value ? [{ seat, modifier: added, added: true }] : []),
      ];
    },
  };
}

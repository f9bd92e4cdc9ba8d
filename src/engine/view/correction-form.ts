import { contestOf, seatContexts } from "../record/context.ts";
import { canToggleNumber } from "../record/correction.ts";
import { type Modifier, modifierWords } from "../record/modifier.ts";
import type { Amendment, Intent, RulingTypes, ViewerContext } from "../record/rules.ts";
import { expectedModifiers } from "../record/situation.ts";
import { MODIFIER } from "../situation-types.ts";
import { figure, phrase } from "../text/phrase.ts";
import { readText } from "../text/typed.ts";
import { type Field, type FormSpec, numberIn, signedOptions } from "./controls.ts";
import type { SeatBuilder } from "./seat-builder.ts";

const NONE = { value: "", label: phrase("situation.correct.none") };
const SIZES = signedOptions(MODIFIER.max).map((option) => (option.value === "0" ? NONE : option));

function yesOrNo(builder: SeatBuilder, name: "everySeat" | "reach" | "conceal", initial: "yes" | "no"): Field {
  const options = ["no", "yes"].map((value) => ({ value, label: phrase(`gm.correction.${name}.${value}`) }));
  return builder.select(`correct.${name}`, phrase(`gm.correction.${name}.label`), options, initial);
}

/** The part that adds a forgotten modifier, or removes one. */
function amendmentsIn(builder: SeatBuilder, context: ViewerContext): { fields: Field[]; amendments(): Amendment[] } {
  const size = builder.select("correct.add", phrase("situation.correct.add"), SIZES, "");
  const name = builder.field("correct.name", phrase("situation.correct.name"), "");
  const present = new Map(expectedModifiers(context).map((one) => [JSON.stringify(one), modifierWords(one)]));
  const removable = [NONE, ...[...present].map(([value, label]) => ({ value, label }))];
  const removed = builder.select("correct.remove", phrase("situation.correct.remove"), removable);
  const reach = yesOrNo(builder, "reach", "no");
  const asksReach = context.record.seats.length > 1 && !!(size.value || removed.value);
  return {
    fields: [size, !!size.value && name, present.size > 0 && removed, asksReach && reach].filter((field) => !!field),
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

export function correctionForm(builder: SeatBuilder, context: ViewerContext): FormSpec {
  const { record } = context;
  const { kind } = record.setup;
  const { scales, correction, ownModifiers } = record.rules;
  const number = context.difficulty === null ? "" : figure(context.difficulty);
  const rating = scales && builder.field("correct.rating", phrase(`ratings.${kind}`), figure(context.rating), "number");
  const difficulty =
    scales && !contestOf(record)
      ? builder.field("correct.difficulty", phrase(`difficulties.${kind}`), number, "number")
      : null;
  const everySeat = difficulty && record.seats.length > 1 ? yesOrNo(builder, "everySeat", "no") : null;
  // A card's first number is concealed from the start, unless the GM says otherwise.
  const isFirstNumber = canToggleNumber(record) && seatContexts(record).every((seat) => seat.difficulty === null);
  const conceal = isFirstNumber ? yesOrNo(builder, "conceal", "yes") : null;
  const options = correction?.options(context) ?? [];
  const asRolled = { value: "", label: phrase("card.asRolled") };
  const option =
    correction && options.length
      ? builder.select("correct.option", correction.label, [asRolled, ...options], context.option)
      : null;
  const modifiers = ownModifiers && amendmentsIn(builder, context);
  const make = (): Intent<RulingTypes> => {
    const typed = scales && difficulty?.value.trim() ? numberIn(difficulty, scales.difficulty) : null;
    const data = {
      seat: context.index,
      rating: rating ? numberIn(rating, scales.rating) : context.rating,
      attribute: context.seat.attribute,
      amendments: modifiers?.amendments() ?? [],
      difficulty: typed,
      option: option?.value ?? "",
      everySeat: everySeat?.value !== "no",
      conceal: conceal && typed !== null ? conceal.value === "yes" : null,
    };
    return { kind: "correct", data };
  };
  return {
    fields: [rating, difficulty, everySeat, conceal, option, ...(modifiers?.fields ?? [])].filter((field) => !!field),
    submit: [builder.ruling("correct.submit", phrase("gm.apply"), make)],
  };
}

import { seatContexts } from "../record/context.ts";
import { contestOf } from "../record/context.ts";
import { canToggleNumber } from "../record/correction.ts";
import type { Intent, RulingTypes, ViewerContext } from "../record/rules.ts";
import { figure, phrase } from "../text/phrase.ts";
import { amendmentFields } from "./amendment-fields.ts";
import { type Field, type FormSpec, numberIn } from "./controls.ts";
import { SeatBuilder } from "./seat-builder.ts";

function yesOrNo(builder: SeatBuilder, name: "everySeat" | "conceal", initial: boolean): Field {
  const options = ["no", "yes"].map((value) => ({ value, label: phrase(`gm.correction.${name}.${value}`) }));
  return builder.select(`correct.${name}`, phrase(`gm.correction.${name}.label`), options, initial ? "yes" : "no");
}

export function correctionForm(builder: SeatBuilder, context: ViewerContext): FormSpec {
  const { record } = context;
  const { kind } = record.setup;
  const { scales, correction } = record.rules;
  const number = context.difficulty === null ? "" : figure(context.difficulty);
  const rating = scales && builder.field("correct.rating", phrase(`ratings.${kind}`), figure(context.rating), "number");
  const difficulty =
    scales && !contestOf(record)
      ? builder.field("correct.difficulty", phrase(`difficulties.${kind}`), number, "number")
      : null;
  const everySeat = difficulty && record.seats.length > 1 ? yesOrNo(builder, "everySeat", false) : null;
  // A card's first number is concealed from the start, unless the GM says otherwise.
  const isFirstNumber = canToggleNumber(record) && seatContexts(record).every((seat) => seat.difficulty === null);
  const conceal = isFirstNumber ? yesOrNo(builder, "conceal", true) : null;
  const options = correction?.options(context) ?? [];
  const asRolled = { value: "", label: phrase("card.asRolled") };
  const option =
    correction && options.length
      ? builder.select("correct.option", correction.label, [asRolled, ...options], context.option)
      : null;
  const modifiers = amendmentFields(builder, context);
  const make = (): Intent<RulingTypes> => {
    const typed = scales && difficulty?.value.trim() ? numberIn(difficulty, scales.difficulty) : null;
    const data = {
      seat: context.index,
      rating: rating ? numberIn(rating, scales.rating) : context.rating,
      attribute: context.seat.attribute,
      amendments: modifiers.amendments(),
      difficulty: typed,
      option: option?.value ?? "",
      everySeat: everySeat?.value !== "no",
      conceal: conceal && typed !== null ? conceal.value === "yes" : null,
    };
    return { kind: "correct", data };
  };
  return {
    fields: [rating, difficulty, everySeat, conceal, option, ...modifiers.fields].filter((field) => !!field),
    submit: [builder.ruling("correct.submit", phrase("gm.apply"), make, { primary: true })],
  };
}

import type { RecordTypes } from "../record/rules.ts";
import { phrase } from "../text/phrase.ts";
import type { SeatBuilder } from "./seat-builder.ts";

/** One click rolls with the defaults. The dialog would show the attribute and the dice, so the viewer must know them. */
export function addRollButtons<Types extends RecordTypes>(builder: SeatBuilder<Types>): void {
  const { kind, name, actor, rating, index, standsIn, reason } = builder.sight;
  const { attribute = "", offered = [] } = reason ?? {};
  const usual = standsIn ? phrase("card.rollFor", { name }) : phrase(`card.roll.${kind}`);
  const label = offered.length > 0 && !standsIn ? phrase("choice.roll", { attribute }) : usual;
  const isOffered = builder.offerOpening(label, { icon: "dice", primary: !standsIn });
  // A GM who stands in has the choice among the options.
  for (const other of standsIn ? [] : offered.filter((one) => one !== attribute))
    builder.offerOpening(phrase("choice.roll", { attribute: other }), { icon: "dice" }, other);
  if (isOffered && actor && rating !== null) {
    builder.buttons.push(
      builder.button("ask", phrase("card.adjust"), { type: "dialog", seat: index }, { icon: "list-check" }),
    );
  }
}

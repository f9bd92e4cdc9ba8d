import type { Intent, RecordTypes } from "../record/rules.ts";
import { openingOf } from "../record/situation.ts";
import { phrase } from "../text/phrase.ts";
import { SeatBuilder } from "./seat-builder.ts";

/** One click rolls with the defaults. The dialog would show the attribute and the dice, so the viewer must know them. */
export function addRollButtons<Types extends RecordTypes>(builder: SeatBuilder<Types>): void {
  const { context } = builder;
  const { record, seat, index, knows, standsIn } = context;
  const intent = openingOf(context);
  if (!intent || !builder.can(intent.kind)) return;
  const label = standsIn ? phrase("card.rollFor", { name: seat.name }) : phrase(`card.roll.${record.setup.kind}`);
  // Made again at the click, with the conditions as they then are.
  const make = (): Intent<Types> => openingOf(context) ?? intent;
  builder.buttons.push(builder.move(intent.kind, label, make, { icon: "dice", primary: !standsIn }));
  if (seat.actor && knows.dice && knows.rating) {
    builder.buttons.push(
      builder.button("ask", phrase("card.adjust"), { type: "dialog", seat: index }, { icon: "list-check" }),
    );
  }
}

/** What stands in for dice that the viewer may not see. */
export function addRolledUnseen<Types extends RecordTypes>({ context, remarks }: SeatBuilder<Types>): void {
  if (context.viewer.reader && !context.knows.outcome) remarks.push(phrase("card.rolledUnseen"));
}

import * as v from "valibot";
import type { Intent, SeatContext } from "../../../engine/record/rules.ts";
import { wholeSchema } from "../../../engine/record/schemas.ts";
import { phrase, signed } from "../../../engine/text/phrase.ts";
import { type FormSpec, numberIn } from "../../../engine/view/controls.ts";
import { SeatBuilder } from "../../../engine/view/seat-builder.ts";
import { lots } from "../../../rules/index.ts";
import { type Approach, type Assess, ASSESS_MINUTES, COMMITMENTS } from "./types.ts";

export const approachEntries = { commitment: v.picklist(COMMITMENTS), minutes: wholeSchema(ASSESS_MINUTES) };

/** Null while the player has yet to say. */
export function approachOf({ record, details, state }: SeatContext<Assess>): Approach | null {
  return record.setup.asked ? state.approach : details;
}

export function approachForm(builder: SeatBuilder<Assess>, suggested: Approach): FormSpec {
  const options = COMMITMENTS.map((value) => ({
    value,
    label: phrase("dialogs.assess.committed", {
      how: phrase(`assess.commitments.${value}`),
      shift: signed(lots.COMMITMENTS[value]),
    }),
  }));
  const how = builder.select("commitment", phrase("assess.how"), options, suggested.commitment);
  const minutes = builder.field("minutes", phrase("assess.minutes"), `${suggested.minutes}`, "number");
  const make = (): Intent<Assess> => ({
    kind: "approach",
    data: { commitment: how.value as lots.Commitment, minutes: numberIn(minutes, ASSESS_MINUTES) },
  });
  return {
    fields: [how, minutes],
    submit: [builder.move("approach", phrase("assess.begin"), make, { primary: true })],
  };
}

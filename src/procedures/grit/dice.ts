import type { AnyObject, EmptyObject } from "fvtt-types/utils";
import { ProcedureRoll } from "../../session/posting/procedure-roll.ts";
import type { ProcedureDice } from "../../session/procedures.ts";

export class AdversityRoll<Data extends AnyObject = EmptyObject> extends ProcedureRoll<Data> {
  static override KINDS = ["adversity"];
}

export const GRIT_DICE: ProcedureDice = {
  roll: (counts) => AdversityRoll.of(counts, "6"),
  colours: { adversity: ["#ffffff", "#7a2a22"] },
};

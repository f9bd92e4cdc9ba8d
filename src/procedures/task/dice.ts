import type { AnyObject, EmptyObject } from "fvtt-types/utils";
import { Setting } from "../../models/setting.ts";
import { ProcedureRoll } from "../../session/posting/procedure-roll.ts";
import type { ProcedureDice } from "../../session/procedures.ts";

/** Holds the modifier to ±6. */
export const TASK_CAPPED = new Setting<boolean>("taskCapped", false);

export class TaskRoll<Data extends AnyObject = EmptyObject> extends ProcedureRoll<Data> {
  static override KINDS = ["task"];
}

export const TASK_DICE: ProcedureDice = {
  roll: (counts) => TaskRoll.of(counts, "10"),
  colours: { task: ["#ffffff", "#1f4f8f"] },
};

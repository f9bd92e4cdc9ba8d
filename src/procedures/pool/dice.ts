import type { AnyObject, EmptyObject } from "fvtt-types/utils";
import { Setting } from "../../models/setting.ts";
import { pool } from "../../rules/index.ts";
import { ProcedureRoll } from "../../session/posting/procedure-roll.ts";
import type { ProcedureDice } from "../../session/procedures.ts";
import type { Pool } from "./record/types.ts";

/** The sides of every FOCUS and BURDEN die. */
export const REALITY = new Setting<number>("reality", 6, {
  choices: Object.fromEntries(pool.SIDES.map((sides) => [sides, `FOURFOLD.settings.reality.d${sides}`])),
});

export class PoolRoll<Data extends AnyObject = EmptyObject> extends ProcedureRoll<Data> {
  static override KINDS = ["focus", "burden"];
}

export const POOL_DICE: ProcedureDice = {
  roll: (counts, { sides }: Pool["details"]) => PoolRoll.of(counts, String(sides)),
  colours: { focus: ["#1f1c18", "#ffffff"], burden: ["#ffffff", "#111111"] },
};

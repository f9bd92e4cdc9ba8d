import type { AnyObject, EmptyObject } from "fvtt-types/utils";
import { Setting } from "../../models/setting.ts";
import { ProcedureRoll } from "../../session/posting/procedure-roll.ts";
import type { ProcedureDice } from "../../session/procedures.ts";
import type { Lots } from "./record/types.ts";

export const LOTS_AS_D12 = new Setting<boolean>("lotsD12", false);

/** A d12 numbered 1 to 4 three times. It rolls as a d4; only its shape in 3D differs. */
export class LotDie extends foundry.dice.terms.Die {
  static override DENOMINATION = "l";

  /** Dice So Nice makes one from no data, and takes the shape from its faces whatever the preset says. */
  constructor(data: ConstructorParameters<typeof foundry.dice.terms.Die>[0] = {}) {
    super({ ...data, faces: foundry.utils.isEmpty(data) ? 12 : 4 });
  }
}

export class LotsRoll<Data extends AnyObject = EmptyObject> extends ProcedureRoll<Data> {
  static override KINDS = ["weal", "woe"];
}

export const LOTS_DICE: ProcedureDice = {
  roll: (counts, { d12 }: Lots["details"]) => LotsRoll.of(counts, d12 ? LotDie.DENOMINATION : "4"),
  colours: { weal: ["#1f1c18", "#f3d27a"], woe: ["#ffffff", "#46306b"] },
  dress(dice3d) {
    const labels = Array.from({ length: 12 }, (_, face) => String((face % 4) + 1));
    dice3d.addDicePreset({ type: `d${LotDie.DENOMINATION}`, labels, system: "standard" }, "d12");
  },
};

export function registerLotsDice(): void {
  LotsRoll.register();
  CONFIG.Dice.terms[LotDie.DENOMINATION] = LotDie;
}

import { Setting } from "../../models/setting.ts";
import type { ProcedureDice } from "../../session/procedures.ts";
import type { Lots } from "./record/types.ts";

export const LOTS_AS_D12 = new Setting<boolean>("lotsD12", false);

/** A d12 numbered 1 to 4 three times. It rolls as a d4; only its shape in 3D differs. */
class LotDie extends foundry.dice.terms.Die {
  static override DENOMINATION = "l";

  /** Dice So Nice makes one from no data, and takes the shape from its faces whatever the preset says. */
  constructor(data: ConstructorParameters<typeof foundry.dice.terms.Die>[0] = {}) {
    super({ ...data, faces: foundry.utils.isEmpty(data) ? 12 : 4 });
  }
}

export const LOTS_DICE: ProcedureDice = {
  Roll: class LotsRoll extends foundry.dice.Roll {},
  denomination: ({ d12 }: Lots["details"]) => (d12 ? LotDie.DENOMINATION : "4"),
  colours: { weal: ["#1f1c18", "#f3d27a"], woe: ["#ffffff", "#46306b"] },
  dress(dice3d) {
    const labels = Array.from({ length: 12 }, (_, face) => String((face % 4) + 1));
    dice3d.addDicePreset({ type: `d${LotDie.DENOMINATION}`, labels, system: "standard" }, "d12");
  },
};

export function registerLotDie(): void {
  CONFIG.Dice.terms[LotDie.DENOMINATION] = LotDie;
}

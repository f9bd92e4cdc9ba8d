import { t } from "../../host/text.ts";
import { isCharacter } from "../../models/items.ts";
import { lots } from "../../rules/index.ts";
import type { DialogPart, Opposition, Roller } from "../../ui/dialogs/dialog-part.ts";
import { DialogForm, optionsUnder } from "../../ui/dialogs/form.ts";
import { chanceOf } from "../../ui/dialogs/odds.ts";
import { CHECK_KINDS, type Lots } from "./record/types.ts";

export function lotsDialogPart(
  form: DialogForm,
  { actor, rating }: Roller,
  { difficulty, opponent }: Opposition,
): DialogPart<Lots["choices"]> {
  // Only players roll: what an NPC does to a character is that character's Check, with the NPC as its Difficulty.
  const caster = !isCharacter(actor) && isCharacter(opponent?.actor) ? opponent.name : null;
  const checks = CHECK_KINDS.filter((id) => !caster || id !== "attack");
  const check = form.choice("check", "lots.check", optionsUnder("lots.checks", checks), caster && "defence");
  let odds;
  if (typeof difficulty === "number") {
    const tiers = caster ? { attribute: difficulty, difficulty: rating } : { attribute: rating, difficulty };
    const { success, stalled, failure } = lots.odds({ ...tiers, attack: check === "attack" });
    odds = [
      chanceOf("success", success, "success"),
      chanceOf("stalled", stalled, "mixed"),
      chanceOf("failure", failure, "failure"),
    ];
  }
  return {
    view: { handover: caster && t(`dialogs.lots.casts.${check}`, { caster, difficulty: rating }) },
    odds,
    shared: Boolean(caster),
    buttons: { [caster ? "dialogs.lots.ask" : "dialogs.lots.cast"]: { check } },
  };
}

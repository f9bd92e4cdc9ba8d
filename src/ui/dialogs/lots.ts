import { t } from "../../host/text.ts";
import { isCharacter } from "../../models/items.ts";
import { CHECKS } from "../../play/terms.ts";
import { lots } from "../../rules/index.ts";
import { worded } from "./form.ts";
import { chance } from "./odds.ts";
import type { Part } from "./part.ts";

export const lotsPart: Part<"lots"> = (form, { actor, rating }, { difficulty, opponent }) => {
  // Only players roll: what an NPC does to a character is that character's Check, with the NPC as its Difficulty.
  const caster = !isCharacter(actor) && isCharacter(opponent?.actor) ? opponent.name : null;
  const checks = CHECKS.filter((id) => !caster || id !== "attack");
  const check = form.choice("check", "lots.check", worded("lots.checks", checks), caster && "defence");
  let odds;
  if (typeof difficulty === "number") {
    const tiers = caster ? { attribute: difficulty, difficulty: rating } : { attribute: rating, difficulty };
    const { success, stalled, failure } = lots.odds({ ...tiers, attack: check === "attack" });
    odds = [
      chance("success", success, "success"),
      chance("stalled", stalled, "mixed"),
      chance("failure", failure, "failure"),
    ];
  }
  return {
    view: { handover: caster && t(`dialogs.lots.casts.${check}`, { caster, difficulty: rating }) },
    odds,
    shared: Boolean(caster),
    ways: { [caster ? "dialogs.lots.ask" : "dialogs.lots.cast"]: { check } },
  };
};

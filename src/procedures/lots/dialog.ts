import { t } from "../../host/text.ts";
import { conditionModifiers } from "../../models/conditions.ts";
import { lots } from "../../rules/index.ts";
import { defends, isAttack } from "../../session/posting/attribute-roll.ts";
import type { DialogPart, Opposition, Roller } from "../../ui/dialogs/dialog-part.ts";
import { effectField, effectWords } from "../../ui/dialogs/effect-field.ts";
import { DialogForm, optionsUnder } from "../../ui/dialogs/form.ts";
import { modifierFields } from "../../ui/dialogs/modifier-fields.ts";
import { chanceOf } from "../../ui/dialogs/odds.ts";
import { namesIn } from "../../ui/dialogs/opposition.ts";
import { checkOf, tierWith } from "./record/state.ts";
import { CHECK_KINDS, type Lots, type LotsContext } from "./record/types.ts";

export function lotsDialogPart(
  form: DialogForm,
  roller: Roller,
  { difficulty: stated, opponent, targets }: Opposition,
): DialogPart<Lots["choices"]> {
  const { actor, attribute, card } = roller;
  const modifiers = modifierFields(form, roller);
  const rating = tierWith(roller.rating, modifiers.all);
  const difficulty =
    typeof stated === "number" ? tierWith(stated, conditionModifiers(opponent?.actor ?? null)) : stated;
  const onlyAsks = targets.some((target) => defends(actor, target));
  const checks = CHECK_KINDS.filter((id) => !onlyAsks || id !== "attack");
  const effect = card ? null : effectField(form, roller);
  const attacks = isAttack({ procedure: "lots", actor, attribute, choices: { ...roller.choices, effect } });
  const usual = (opponent ?? effect) && attacks ? (onlyAsks ? "defence" : "attack") : "other";
  // A card has already said what kind of Check it is.
  const check = card
    ? checkOf(card as LotsContext)
    : form.choice("check", "lots.check", optionsUnder("lots.checks", checks), usual);
  let odds;
  if (typeof difficulty === "number") {
    const tiers = onlyAsks ? { attribute: difficulty, difficulty: rating } : { attribute: rating, difficulty };
    const { success, stalled, failure } = lots.odds({ ...tiers, attack: check === "attack" });
    odds = [
      chanceOf("success", success, "success"),
      chanceOf("stalled", stalled, "mixed"),
      chanceOf("failure", failure, "failure"),
    ];
  }
  const casts = `dialogs.lots.${targets.length > 1 ? "eachCasts" : "casts"}.${check === "other" ? "other" : "defence"}`;
  return {
    view: {
      modifiers: modifiers.view,
      effect: effectWords(effect),
      handover: onlyAsks && t(casts, { caster: namesIn(targets), difficulty: rating }),
    },
    odds,
    buttons: {
      [onlyAsks ? "dialogs.lots.ask" : "dialogs.lots.cast"]: {
        ...modifiers.choices,
        effect,
        // Unless the user has chosen it, the kind is worked out when the card is posted.
        ...("check" in form.values && { check }),
      },
    },
  };
}

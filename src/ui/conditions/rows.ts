import { writeFeatures } from "../../engine/text/features.ts";
import { signed } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { type Condition, isCondition, isKnownEffect } from "../../models/conditions.ts";
import { iconOf } from "../../models/icons.ts";
import { statesShownBy } from "../../models/states.ts";
import { plainText } from "../../host/plain-text.ts";
import { statesInUse } from "../procedures.ts";

/** Every effect on an actor, but for the four that its states show, in a world that uses them. */
export function listedEffects(actor: Actor.Implementation): ActiveEffect.Implementation[] {
  const effects: ActiveEffect.Implementation[] = [...actor.allApplicableEffects()].filter(isKnownEffect);
  if (!statesInUse()) return effects;
  return effects.filter((effect) => isCondition(effect) || effect.statuses.size > 1 || !statesShownBy(effect).length);
}

function detailsOf({ disabled, system: { features, modifier, injury } }: Condition): object {
  return {
    isCondition: true,
    features,
    written: writeFeatures(features),
    modifier: modifier ? signed(modifier) : "",
    injury,
    disabled,
  };
}

export function effectRow(effect: ActiveEffect.Implementation, open: boolean): object {
  const { id, uuid, name, img, active, description, isOwner } = effect;
  const notes = open && plainText(description, { secrets: isOwner });
  const shared = { id, uuid, name, img: img ?? iconOf("fourfold"), active, open, notes };
  return { ...shared, ...(isCondition(effect) && detailsOf(effect)) };
}

/** Such as "Rending Claws ×3". */
export function countedName(alike: ActiveEffect.Implementation[]): string {
  const { name } = alike[0]!;
  return alike.length > 1 ? t("conditions.times", { name, count: alike.length }) : name;
}

/** The Effect that a roll is for, which is chosen alike in every game. */
import type { RolledEffect } from "../../engine/record/effect.ts";
import { t } from "../../host/text.ts";
import { copyOfEffect } from "../../models/effects.ts";
import { itemsOf } from "../../models/items.ts";
import type { Roller } from "./dialog-part.ts";
import { DialogForm, type OptionList } from "./form.ts";

/** It starts from the Effect that was clicked, or else from the one with the `usual` name. */
export function effectField(form: DialogForm, { actor, item }: Roller, usual?: string): RolledEffect | null {
  const effects = itemsOf(actor, "effect");
  if (!effects.length) return null;
  const options: OptionList = [["", t("effects.none")], ...effects.map(({ id, name }) => [id, name] as const)];
  const chosenId = form.choice(
    "effect",
    "pool.effect",
    options,
    item?.id ?? effects.find(({ name }) => name === usual)?.id,
  );
  const chosen = effects.find(({ id }) => id === chosenId);
  return chosen ? copyOfEffect(chosen) : null;
}

/** "Harm 2 · Reach 3". */
export function effectWords(effect: Pick<RolledEffect, "features"> | null): string {
  return (effect?.features ?? []).map(({ name, rank }) => `${name || "?"} ${rank}`).join(" · ");
}

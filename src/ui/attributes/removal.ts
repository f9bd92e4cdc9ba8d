import { t } from "../../host/text.ts";
import { attributesOf } from "../../models/items.ts";
import { attributeGamesInUse } from "../../models/procedures.ts";
import { templatePath } from "../templates.ts";

/** The part of the prompt to delete an attribute in which others can be ticked, to go with it. */
export async function othersToRemove(actor: Actor.Implementation, item: Item.Implementation): Promise<string> {
  const games = attributeGamesInUse()
    .map((procedure) => ({
      title: t(`sheet.procedures.${procedure}`),
      others: attributesOf(actor, procedure).flatMap(({ id, name }) => (id === item.id ? [] : { id, name })),
    }))
    .filter(({ others }) => others.length);
  return games.length
    ? foundry.applications.handlebars.renderTemplate(templatePath("attribute-removal"), { games })
    : "";
}

/** A game's own box ticks all its attributes, and follows them. */
export function linkRemovalTicks({ target }: Event): void {
  const field = target as HTMLInputElement;
  const [all, ...each] = field.closest("fieldset")?.querySelectorAll("input") ?? [];
  if (field === all) for (const one of each) one.checked = all.checked;
  else if (all) all.checked = each.every(({ checked }) => checked);
}

export function tickedForRemoval(dialog: Element): string[] {
  return [...dialog.querySelectorAll<HTMLInputElement>("input[name]:checked")].map(({ name }) => name);
}

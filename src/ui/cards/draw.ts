import type { CardView } from "../../engine/view/card-view.ts";
import { loadCardTemplates, templatePath } from "../templates.ts";

/** What is drawn around a view. None of it comes from the record. */
export interface CardFrame {
  /** A card that cannot be drawn says only this. */
  notice?: string;
  /** No keeper is online. */
  stranded?: boolean;
  /** The GM's choice of whom to see the card as. */
  players?: { id: string; name: string; selected: boolean }[];
  previewing?: boolean;
}

export async function drawCard(view: CardView | null, frame: CardFrame = {}): Promise<string> {
  await loadCardTemplates();
  return foundry.applications.handlebars.renderTemplate(templatePath("cards/card"), { view, ...frame });
}

export function cardElement(): HTMLElement {
  return Object.assign(document.createElement("div"), { className: "fourfold ff-card", tabIndex: -1 });
}

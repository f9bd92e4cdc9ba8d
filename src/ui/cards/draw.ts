import type { CardView } from "../../play/view.ts";

const FOLDER = "systems/fourfold/templates/cards";
const PARTS = ["button", "die", "form", "seat", "pips", "pool", "lots", "task", "trial"];

/** The page of the rules journal for each kind of card. */
export const RULES_PAGES = {
  pool: "pagePool00000000",
  lots: "pageLots00000000",
  task: "pageTask00000000",
  grit: "pageGrit00000000",
  trial: "pageGrit00000000",
  assess: "pageAssess000000",
} satisfies Record<NonNullable<CardView["kind"]>, string>;

/** What is drawn around a view. None of it comes from the record. */
export interface Frame {
  /** A card that cannot be drawn says only this. */
  notice?: string;
  /** No keeper is online. */
  stranded?: boolean;
  /** The GM's choice of whom to see the card as. */
  players?: { id: string; name: string; selected: boolean }[];
  previewing?: boolean;
}

let loading: Promise<unknown> | undefined;

export function loadCardTemplates(): void {
  const paths = Object.fromEntries(PARTS.map((part) => [`fourfold.card.${part}`, `${FOLDER}/${part}.hbs`]));
  loading = foundry.applications.handlebars.loadTemplates({ ...paths, "fourfold.card": `${FOLDER}/card.hbs` });
}

export async function drawCard(view: CardView | null, frame: Frame = {}): Promise<string> {
  await loading;
  return foundry.applications.handlebars.renderTemplate(`${FOLDER}/card.hbs`, { view, ...frame });
}

export function cardElement(): HTMLElement {
  return Object.assign(document.createElement("div"), { className: "fourfold ff-card", tabIndex: -1 });
}

import { partialOf, procedureUis } from "./procedures.ts";

const FOLDER = "systems/fourfold/templates";
const CARD_PARTS = ["card", "button", "die", "form", "line", "seat"];
const DIALOG_PARTS = ["field", "segments", "tick", "odds", "opposition", "effect", "modifiers", "award", "request"];

let cardsLoading: Promise<unknown> | undefined;
let dialogsLoading: Promise<unknown> | undefined;

function loadPartials(paths: [name: string, path: string][]): Promise<unknown> {
  const entries = paths.map(([name, path]) => [name, templatePath(path)] as const);
  return foundry.applications.handlebars.loadTemplates(Object.fromEntries(entries));
}

export function templatePath(name: string): string {
  return `${FOLDER}/${name}.hbs`;
}

/** The partials of the cards, and all those of the procedures. They are fetched once. */
export function loadCardTemplates(): Promise<unknown> {
  return (cardsLoading ??= loadPartials([
    ...CARD_PARTS.map((name): [string, string] => [`fourfold.card.${name}`, `cards/${name}`]),
    ...procedureUis
      .all()
      .flatMap(({ id, templates }) =>
        templates.map((name): [string, string] => [partialOf(id, name), `procedures/${id}/${name}`]),
      ),
  ]));
}

export function loadDialogTemplates(): Promise<unknown> {
  dialogsLoading ??= loadPartials(DIALOG_PARTS.map((name) => [`fourfold.dialog.${name}`, `dialogs/${name}`]));
  return Promise.all([loadCardTemplates(), dialogsLoading]);
}

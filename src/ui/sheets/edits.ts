import { Problem, verbatim } from "../../engine/text/phrase.ts";
import { readNumber, readText } from "../../engine/text/typed.ts";
import { findAttribute, isItem } from "../../models/items.ts";
import { chronicleRating } from "../../session/actors/notes.ts";
import { showWindow } from "../windows.ts";
import { inTurn } from "./in-turn.ts";
import { saveProse, type Sheeted } from "./prose.ts";

interface Source {
  name: string;
  system: Record<string, unknown>;
}

/** Reads a number against the range on its field, since Foundry would clamp it without a word. */
export function typedNumber(field: HTMLInputElement): number {
  const name = field.getAttribute("aria-label") ?? field.labels?.[0]?.firstElementChild?.textContent ?? "";
  const range = { min: Number(field.dataset.min), max: Number(field.dataset.max) };
  return readNumber(field.value, verbatim(name), range);
}

function valueOf(field: HTMLInputElement): string | number | boolean {
  if (field.type === "checkbox") return field.checked;
  if (field.dataset.min) return typedNumber(field);
  return field.matches("select") ? field.value : readText(field.value);
}

/** Rolls, links and macros find an attribute by its name or an earlier one, so no two may share either. */
export function checkUnique(actor: Actor.Implementation | null, procedure: string, name: string, self?: Sheeted): void {
  const twin = actor && findAttribute(actor, procedure, name);
  if (twin && twin !== self) throw new Problem("sheet.twin", { actor: actor.name, name: twin.name });
}

function check(document: Sheeted, { name, system }: Source): void {
  if (!name) throw new Problem("sheet.nameless");
  if (document.documentName !== "Item") return;
  if (isItem(document, "advantage") && system.value === 0) throw new Problem("sheet.zero");
  if (!isItem(document, "attribute")) return;
  const procedure = system.procedure as string;
  if (name !== document.name || procedure !== document.system.procedure)
    checkUnique(document.actor, procedure, name, document);
}

/** Changes a copy of the name and `system`, checks it, and stores the one field of it that `path` lies in. */
export function edit(document: Sheeted, path: string, change: (source: Source) => unknown): Promise<unknown> {
  return inTurn(async () => {
    const source = structuredClone({ name: document.name, system: document._source.system as unknown }) as Source;
    change(source);
    check(document, source);
    const [, key] = path.split(".");
    const update = (): Promise<unknown> =>
      document.update(key ? { system: { [key]: source.system[key] } } : { name: source.name });
    return path === "system.rating" && document instanceof Item ? chronicleRating(document, update) : update();
  });
}

export async function saveField(document: Sheeted, field: HTMLInputElement, path = field.name): Promise<unknown> {
  if (field.matches("prose-mirror")) return saveProse(document, field);
  const value = valueOf(field);
  if (path.startsWith("flags.")) return document.update({ [path]: value });
  return edit(document, path, (source) => foundry.utils.setProperty(source, path, value));
}

export async function choosePicture({ document }: { document: Sheeted }, from: HTMLElement): Promise<void> {
  const Picker = foundry.applications.apps.FilePicker.implementation;
  const callback = (img: string): void => void document.update({ img });
  const picker = new Picker({ type: "image", current: document.img ?? "", callback });
  await picker.browse();
  // Browsing opens it in the main window.
  if (picker.rendered) await showWindow(picker, from);
}

/** The rich text on a sheet. */
import { mergeParagraphs } from "../../engine/text/merge.ts";
import { t, warn } from "../../host/text.ts";
import { isItem } from "../../models/items.ts";
import { inTurn } from "./in-turn.ts";
import { hidesTier } from "./listings.ts";

export type Sheeted = Actor.Implementation | Item.Implementation;
type Editor = HTMLElement & { open: boolean };

function parse(html: string): HTMLElement {
  return new DOMParser().parseFromString(`<body>${html}`, "text/html").body;
}

function paragraphsOf(html: string): string[] {
  return [...parse(html).childNodes].map(
    (node) => (node as Element).outerHTML ?? foundry.utils.escapeHTML(node.textContent ?? ""),
  );
}

function storedText(document: Sheeted, path: string): string {
  return (foundry.utils.getProperty(document._source, path) as string | undefined) ?? "";
}

/** Foundry would show an owner every secret block, and the editor is given the whole source. */
function knownText(document: Sheeted, path: string): string {
  const text = storedText(document, path);
  if (!(document instanceof Item && isItem(document, "gear") && hidesTier(document))) return text;
  const body = parse(text);
  for (const secret of body.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  return body.innerHTML;
}

/** The context of the rich text part. */
export async function proseOf(document: Sheeted, key: string, editable: boolean): Promise<object> {
  const name = `system.${key}`;
  const value = knownText(document, name);
  const options = { secrets: document.isOwner, relativeTo: document, rollData: document.getRollData() };
  const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(value, options);
  return { name, label: `sheet.${key}`, uuid: document.uuid, value, html, editable };
}

/** Keeps what the editor was never given: secrets, and whatever someone else has saved since it was opened. */
export function saveProse(document: Sheeted, { name, value, dataset }: HTMLInputElement): Promise<void> {
  return inTurn(async () => {
    const original = dataset.source ?? "";
    const stored = storedText(document, name);
    const crossed = ![original, value].includes(knownText(document, name));
    const merged = (): string[] => mergeParagraphs(paragraphsOf(original), paragraphsOf(value), paragraphsOf(stored));
    await document.update({ [name]: stored === original ? value : merged().join("") });
    dataset.source = value;
    if (crossed) warn(t("sheet.merged", { name: document.name }));
  });
}

export function openEditorIn(element: Element): Editor | null {
  return element.querySelector<Editor>("prose-mirror:is([open], .active)");
}

/** An editor saves as it closes. */
export function closeEditor(element: Element): void {
  const editor = openEditorIn(element);
  if (editor) editor.open = false;
}

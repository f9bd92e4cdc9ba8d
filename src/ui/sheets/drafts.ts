/** What is typed but not yet stored, or was refused, outlives a redraw. A field's `data-draft` says which it holds. */
import { morph } from "../morph.ts";

function rowsBeside(field: Element, root: Element): HTMLElement[] {
  const list = field.closest<HTMLElement>("[data-rows]")?.dataset.rows;
  return [...root.querySelectorAll<HTMLElement>(`[data-rows="${list}"] [data-row]`)];
}

/** Fields in a list are named by their place, so once a row has gone the others are known by what they hold. */
function successorOf(field: HTMLInputElement, live: Element, next: Element): HTMLInputElement | null {
  const row = field.closest<HTMLElement>("[data-row]");
  const rows = rowsBeside(field, next);
  if (!row || rows.length >= rowsBeside(field, live).length) return next.querySelector(`[name="${field.name}"]`);
  const column = [...row.querySelectorAll("input")].indexOf(field);
  return rows.find(({ dataset }) => dataset.row === row.dataset.row)?.querySelectorAll("input")[column] ?? null;
}

export function morphKeepingDrafts(live: Element, next: Element): void {
  let focused: string | undefined;
  for (const field of live.querySelectorAll<HTMLInputElement>("[data-draft]")) {
    const successor = successorOf(field, live, next);
    const { draft, stored = field.defaultValue } = field.dataset;
    // What was refused must not hide a value that someone has stored since.
    if (!successor || (draft === "refused" && stored !== successor.defaultValue)) continue;
    Object.assign(successor.dataset, { draft, stored: successor.defaultValue });
    successor.defaultValue = field.value;
    if (draft === "refused") successor.setAttribute("aria-invalid", "true");
    if (field.matches(":focus") && successor.name !== field.name) focused = successor.name;
  }
  morph(live, next.innerHTML);
  if (focused) live.querySelector<HTMLElement>(`[name="${focused}"]`)?.focus();
}

export function discardDrafts(within: Element | null): void {
  for (const { dataset } of within?.querySelectorAll("input") ?? []) delete dataset.draft;
}

export function watchDrafts(element: HTMLElement): void {
  element.addEventListener("input", ({ target }) => {
    const field = target as HTMLInputElement;
    if (field.matches("[type=text], textarea")) field.dataset.draft = "typing";
  });
  element.addEventListener("focusout", ({ target }) => {
    const { dataset } = target as HTMLElement;
    if (dataset.draft === "typing") delete dataset.draft;
  });
}

/** Holds a field's text while `save` runs, and afterwards if it was refused. A `data-reverts` field gives it up. */
export async function holdDraft(field: HTMLElement, save: () => Promise<boolean | undefined>): Promise<void> {
  const { dataset } = field;
  if (dataset.draft) dataset.draft = "saving";
  const saved = await save();
  if (dataset.draft !== "saving") return;
  if (saved || field.hasAttribute("data-reverts")) delete dataset.draft;
  else dataset.draft = "refused";
}

/** What is typed but not yet stored, or was refused, outlives a redraw. A field's `data-draft` says which it holds. */
import { morph } from "../morph.ts";

/** What is typed in a number's field replaces the number, so the field is kept selected until then. */
function selectNumber(field: Element | null): boolean {
  const isNumber = !!field?.matches("[type=text][data-min]:not([data-draft=typing])");
  if (isNumber) (field as HTMLInputElement).select();
  return isNumber;
}

export function morphKeepingDrafts(live: Element, next: Element): void {
  for (const field of live.querySelectorAll<HTMLInputElement>("[data-draft]")) {
    const successor = next.querySelector<HTMLInputElement>(`[name="${field.name}"]`);
    const { draft, stored = field.defaultValue } = field.dataset;
    // What was refused must not hide a value that someone has stored since.
    if (!successor || (draft === "refused" && stored !== successor.defaultValue)) continue;
    Object.assign(successor.dataset, { draft, stored: successor.defaultValue });
    successor.defaultValue = field.value;
    if (draft === "refused") successor.setAttribute("aria-invalid", "true");
  }
  for (const { name, value } of next.attributes) live.setAttribute(name, value);
  morph(live, next.innerHTML);
  selectNumber(live.querySelector(":focus"));
}

export function discardDrafts(within: Element | null): void {
  for (const { dataset } of within?.querySelectorAll("input") ?? []) delete dataset.draft;
}

export function watchDrafts(element: HTMLElement): void {
  element.addEventListener("input", ({ target }) => {
    const field = target as HTMLInputElement;
    if (field.matches("[type=text], textarea")) field.dataset.draft = "typing";
  });
  element.addEventListener("focusin", ({ target }) => selectNumber(target as Element));
  element.addEventListener("mousedown", (event) => {
    const field = event.target as HTMLElement;
    if (!selectNumber(field)) return;
    // The browser would put the caret beside the number.
    event.preventDefault();
    field.focus();
  });
  element.addEventListener("focusout", ({ target }) => {
    const { dataset } = target as HTMLElement;
    if (dataset.draft === "typing") delete dataset.draft;
  });
  element.addEventListener("keydown", (event) => {
    const field = event.target as HTMLInputElement;
    if (event.key !== "Enter") return;
    // Such a box wraps its text but holds no line breaks, so Enter stores it.
    if (field.matches("textarea[data-one-line]")) {
      event.preventDefault();
      field.blur();
    } else if (field.matches("[data-min]") && field.value === (field.dataset.stored ?? field.defaultValue)) {
      // The browser fires no `change` when the same number is typed again.
      delete field.dataset.draft;
      selectNumber(field);
    }
  });
}

/**
 * Holds a field's text while `save` runs. If it is refused, a number, a blank and a `data-reverts` field go back to what is
 * stored, for which they would be mistaken. Any other text stays to be mended.
 */
export async function holdDraft(field: HTMLInputElement, save: () => Promise<boolean | undefined>): Promise<void> {
  const { dataset } = field;
  if (dataset.draft) dataset.draft = "saving";
  if (field.matches(":focus")) selectNumber(field);
  const saved = await save();
  if (dataset.draft !== "saving") return;
  if (saved || !field.value.trim() || field.matches("[data-min], [data-reverts]")) delete dataset.draft;
  else dataset.draft = "refused";
}

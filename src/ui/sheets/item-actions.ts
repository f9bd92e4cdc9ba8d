import { t } from "../../host/text.ts";
import { attributeCalled, isItem } from "../../models/items.ts";
import { linkRemovalTicks, othersToRemove, tickedForRemoval } from "../attributes/removal.ts";
import { confirmRemoval } from "./confirm.ts";
import { inTurn } from "./in-turn.ts";

export function itemAt(actor: Actor.Implementation, element: Element | null): Item.Implementation | undefined {
  return actor.items.get(element?.closest<HTMLElement>("[data-item-id]")?.dataset.itemId ?? "");
}

export function sortAtEnd(actor: Actor.Implementation): number {
  return Math.max(0, ...actor.items.map((item) => item.sort)) + CONST.SORT_INTEGER_DENSITY;
}

/** Adds an item at the end of its list, under a name that no attribute beside it has. */
export function addItem(
  actor: Actor.Implementation,
  { dataset }: HTMLElement,
): Promise<Item.Implementation | undefined> {
  const { procedure } = dataset;
  const type = dataset.type as "attribute";
  const system = dataset.system ? (JSON.parse(dataset.system) as object) : { ...(procedure && { procedure }) };
  return inTurn(async () => {
    const stem = dataset.name ?? t(`sheet.new.${type}`);
    let name = stem;
    for (let count = 2; procedure && attributeCalled(actor, procedure, name); count++) name = `${stem} ${count}`;
    const created = await actor.createEmbeddedDocuments("Item", [{ name, type, sort: sortAtEnd(actor), system }]);
    return created?.[0];
  });
}

export async function removeItem(
  actor: Actor.Implementation,
  button: HTMLElement,
  item = itemAt(actor, button),
): Promise<void> {
  if (!item) return;
  const remove = (prompt: HTMLElement): Promise<unknown> => {
    const ids = [item.id!, ...tickedForRemoval(prompt)].filter((id) => actor.items.has(id));
    return actor.deleteEmbeddedDocuments("Item", ids);
  };
  const { name } = item;
  const more = isItem(item, "attribute") ? await othersToRemove(actor, item) : "";
  const removal = { title: t("sheet.remove", { name }), question: t("sheet.removal", { name }), more, remove };
  (await confirmRemoval(removal, button)).addEventListener("change", linkRemovalTicks);
}

/** A sweep of the mouse that begins in a field selects its text, and drags neither that nor the row. */
export function keepFieldsFromDragging(sheet: HTMLElement): void {
  sheet.addEventListener("pointerdown", ({ target }) => {
    const row = (target as Element).closest<HTMLElement>(".ff-editing .draggable");
    if (row) row.draggable = !(target as Element).matches("input");
  });
  const refuse = (event: Event): void => {
    if (!(event.target as Element).matches?.("input")) return;
    event.preventDefault();
    event.stopPropagation();
  };
  sheet.addEventListener("dragstart", refuse, { capture: true });
}

/** Sorting for those who do not drag: the row changes places with its neighbour. */
export async function moveItem(actor: Actor.Implementation, button: HTMLElement): Promise<void> {
  const row = button.closest("[data-item-id]");
  const rows = [...(row?.parentElement?.querySelectorAll("[data-item-id]") ?? [])];
  const from = rows.indexOf(row as Element);
  const to = from + Number(button.dataset.step);
  if (!rows[to]) return;
  rows.splice(to, 0, ...rows.splice(from, 1));
  const updates = rows.map((each, index) => ({
    _id: itemAt(actor, each)?.id,
    sort: (index + 1) * CONST.SORT_INTEGER_DENSITY,
  }));
  await actor.updateEmbeddedDocuments("Item", updates);
}

/** Tab runs from rating to rating, so the up and down arrows reach the rest of a tile. */
export function roveTile(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  const controls = [...(target.closest(".ff-tile")?.querySelectorAll<HTMLElement>("input, button") ?? [])];
  if (!step || controls.length < 2) return;
  event.preventDefault();
  event.stopPropagation();
  controls[controls.indexOf(target) + step]?.focus();
}

import { button } from "../support/screen.ts";

export { button };
export const field = (within, name) => within.getByRole("textbox", { name, exact: true });
export const source = (page, uuid) => page.evaluate((of) => fromUuidSync(of).toObject(), uuid);
const itemUuids = (page, actor) => page.evaluate((of) => fromUuidSync(of).items.map(({ uuid }) => uuid), actor);
export const update = (page, uuid, changes) =>
  page.evaluate(async ([of, to]) => Boolean(await fromUuidSync(of).update(to)), [uuid, changes]);

export const attribute = (name, procedure, rating = 0) => ({ name, type: "attribute", system: { procedure, rating } });

/** Wren, with these items, and her player's tab. */
export async function wrenWith(table, items, more = {}) {
  const actor = await table.createActor({ name: "Wren", owners: ["Player 1"], items, ...more });
  const player = await table.join("Player 1");
  return { actor, player, uuids: await itemUuids(player, actor) };
}

/** Adds a paragraph at the end of a sheet's rich text, and leaves the editor open. */
export async function write(sheet, text) {
  await sheet.locator("prose-mirror .toggle").dispatchEvent("click");
  await sheet.locator(".ProseMirror").press("Control+End");
  await sheet.page().keyboard.type(`\n${text}`);
}

export async function openEditor(gm) {
  await gm.locator("#settings [data-key='fourfold.attributes']").dispatchEvent("click");
  return gm.locator(".ff-attributes");
}

/** Opens the window for NPCs and characters from the Actors tab. */
export async function openActorTable(gm) {
  await gm.locator("#sidebar-tabs [data-tab=actors]").click();
  await button(gm.locator("#actors"), "Paste a table").click();
  return gm.locator(".ff-table-window");
}

import type { Table } from "./table.ts";

export { button } from "./screen.ts";

/** A GM's tab with the Party panel open. */
export async function openPanel(table: Table) {
  const gm = await table.join("Gamemaster");
  await gm.keyboard.press("Shift+P");
  const panel = gm.locator("#fourfold-party");
  const row = (name: string) =>
    panel.locator(".ff-combatant").filter({ has: gm.getByRole("group", { name, exact: true }) });
  return { gm, panel, row, unfold: (name: string) => row(name).locator(".ff-unfold").click() };
}

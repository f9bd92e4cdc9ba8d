import { documents, packs } from "../packs/built-packs.ts";
import { expect, openSheet, test } from "./support/index.ts";

const journals = [...documents].filter(([, { pages }]) => pages);
const count = (text, pattern) => text.match(pattern)?.length ?? 0;

test("every pack document passes through its data model unchanged", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  const loaded = await gm.evaluate(
    (uuids) => Promise.all(uuids.map(async (uuid) => (await foundry.utils.fromUuid(uuid))?.toObject())),
    [...documents.keys()],
  );
  for (const [index, [uuid, stored]] of [...documents].entries()) {
    // Embedded documents have their own turn. Foundry fills in its own fields, but ours must be complete.
    const { _key, items: _items, pages: _pages, effects: _effects, categories: _categories, ...fields } = stored;
    expect(loaded[index], uuid).toMatchObject(fields);
    if (stored.system) expect.soft(loaded[index].system, uuid).toEqual(stored.system);
  }
});

test("every link in the journals works, and the examples of link syntax stay text", async ({ table }) => {
  const gm = await table.join("Gamemaster");
  for (const [uuid, { pages }] of journals) {
    const journal = await openSheet(gm, uuid);
    for (const { _id, name, text = { content: "" } } of pages) {
      await journal.getByRole("button", { name, exact: true }).click();
      const page = journal.locator(`article[data-page-id="${_id}"]`);
      await expect(page).toBeVisible();
      await expect(page.locator(".content-link:not(.broken)"), name).toHaveCount(count(text.content, /@UUID/g));
      await expect(page.locator(".ff-link[role=button]:not([data-at-once])"), name).toHaveCount(
        count(text.content, /\[\[\//g),
      );
    }
  }
});

test.describe("with the sample party", () => {
  test.use({ world: { party: true } });

  test("each of the adventure's buttons posts a card", async ({ table }) => {
    const gm = await table.join("Gamemaster");
    const [{ _id, pages }] = packs.adventure;
    const journal = await openSheet(gm, `Compendium.fourfold.adventure.JournalEntry.${_id}`);
    let posted = 0;
    for (const page of pages) {
      await journal.getByRole("button", { name: page.name, exact: true }).click();
      const article = journal.locator(`article[data-page-id="${page._id}"]`);
      await expect(article).toBeVisible();
      for (const link of await article.locator(".ff-link:not([data-at-once])").all()) {
        await link.click({ modifiers: ["Shift"] });
        await expect(gm.locator("#chat .chat-message")).toHaveCount(++posted);
      }
    }
    expect(table.stored("ChatMessage")).toHaveLength(count(JSON.stringify(pages), /\[\[\//g));
  });
});

import { expect, test } from "../support/index.ts";

const icons = (page, name) =>
  page
    .locator(".token", { hasText: name })
    .locator(".token-effects img")
    .evaluateAll((images) => images.map(({ alt }) => alt));

test("a macro's condition is an icon on its token, and on that token alone @both", async ({ table }) => {
  const ghoul = await table.createActor({ name: "Ghoul", type: "npc" });
  const { actorUuid } = await table.createToken(ghoul, { name: "First" });
  await table.createToken(ghoul, { name: "Second" });
  const gm = await table.join("Gamemaster");
  const made = await gm.evaluate(async (uuid) => {
    const data = { type: "condition", name: "Cut", system: { features: [{ name: "Harm", rank: 2 }] } };
    const [effect] = await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [data]);
    return effect.toObject();
  }, actorUuid);
  expect(made.img).toMatch(/condition\.svg$/);
  expect(made.system).toMatchObject({ features: [{ name: "Harm", rank: 2 }], modifier: 0, injury: false });
  await table.settle();
  expect([await icons(gm, "First"), await icons(gm, "Second")]).toEqual([["Cut"], []]);
});

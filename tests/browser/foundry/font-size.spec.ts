import { dialog } from "../support/dialogs.ts";
import { chatMessage, expect, forceDice, openSheet, test } from "../support/index.ts";
import { misfits } from "../support/misfits.ts";

const press = (within, name) => within.getByRole("button", { name }).first().click();

test.use({ world: { party: true, firstStart: true }, viewport: { width: 1600, height: 900 } });
test.skip(({ generation }) => generation === 13, "The layout is the same on both generations.");

/** The GM's screen with the Font Size setting at half as large again. */
async function enlarged(table) {
  const gm = await table.join("Gamemaster");
  await gm.evaluate(() => game.settings.set("core", "uiConfig", { fontScale: 8 }));
  const fits = async (what, root) => {
    await table.settle();
    expect.soft((await root.evaluate(misfits)).faults, what).toEqual([]);
    const smallest = await root.evaluate((element) => {
      const worded = [...element.querySelectorAll(":not(.window-header *, .controls-dropdown *)")].filter((inner) =>
        [...inner.childNodes].some((node) => node instanceof Text && node.data.trim()),
      );
      return Math.min(...worded.map((inner) => parseFloat(getComputedStyle(inner).fontSize)));
    });
    expect.soft(smallest, `the smallest text of ${what}`).toBeGreaterThanOrEqual(18);
  };
  const close = async (what, window) => {
    await fits(what, window);
    await press(window, "Close Window");
  };
  await close("welcome", gm.locator(".ff-welcome"));
  return { gm, fits, close, actor: table.stored("Actor")[0] };
}

test("every window follows the Font Size setting, and nothing clips", async ({ table }) => {
  const { gm, fits, close, actor } = await enlarged(table);
  const sheet = await openSheet(gm, `Actor.${actor._id}`);
  for (const mode of ["play", "edit"]) {
    for (const pane of ["story", "kit", "rolls"]) {
      await sheet.locator(`button[data-pane="${pane}"]`).click();
      await fits(`${mode} ${pane}`, sheet);
    }
    await sheet.locator(".ff-mode").click();
  }
  for (const button of ["Force", "Prowess", "Athletics", "Assess", "Start a Test of Grit"]) {
    await press(sheet.locator(".ff-pane"), button);
    await close(`dialog ${button}`, dialog(gm));
  }
  await press(sheet, "Close Window");
  for (const type of ["attribute", "advantage", "effect", "gear"]) {
    const { _id } = actor.items.find((item) => item.type === type);
    await close(type, await openSheet(gm, `Actor.${actor._id}.Item.${_id}`));
  }
  await press(gm, "Actors");
  await press(gm, "Party");
  await fits("party", gm.locator(".ff-party"));
  await press(gm, "Ask for a roll");
  await close("request", dialog(gm));
});

test("every kind of card follows it too, in a log that stays as narrow", async ({ table }) => {
  const { gm, fits, actor } = await enlarged(table);
  const card = chatMessage(gm).locator(".ff-card");
  const roll = async (procedure, order, ...faces) => {
    await forceDice(gm, ...faces);
    const given = { actor: `Actor.${actor._id}`, ...order };
    await gm.evaluate(async ([name, args]) => (await game.system.api.roll[name](args)).id, [procedure, given]);
    await fits(`card ${procedure}`, card);
  };
  const step = async (button, ...faces) => {
    await forceDice(gm, ...faces);
    await press(card, button);
    await fits(`card ${button}`, card);
  };
  const effect = actor.items.find(({ type }) => type === "effect").name;
  const pool = { attribute: "Force", effect, focus: 6, burden: 6, opposition: 2 };
  await roll("pool", pool, 3, 4, 5, 6, 6, 6, 1, 2, 4, 5, 5, 6);
  await step("Spend by hand");
  await roll("lots", { attribute: "Subterfuge", difficulty: 1 }, 1, 1);
  await step("Write the");
  await roll("task", { attribute: "Athletics", level: 3, circumstances: [2] }, 10, 9);
  await roll("grit", { task: "Ring the bell until dawn" });
  await step("Take a Risk");
  await card.getByRole("textbox").last().fill("I never hear properly again");
  await card.locator(".ff-faces button").last().click();
  await step("Commit");
  await step("Roll the Starting Challenge", 6);
});

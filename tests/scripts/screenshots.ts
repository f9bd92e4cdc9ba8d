/** Plays the sample party in the sandbox and writes the manual's pictures to docs/images. */
import type { Locator, Page } from "@playwright/test";
import { chatMessage, forceDice, openSheet, setTheme } from "../browser/support/screen.ts";
import { withTable } from "../browser/support/script.ts";

const context = { viewport: { width: 1400, height: 900 }, deviceScaleFactor: 1.5 };

await withTable({ party: true, context }, async (table) => {
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player 1");
  const [actor, friend] = table
    .stored("Actor")
    .filter(({ type }) => type === "character")
    .map(({ _id }) => `Actor.${_id}`);

  async function shoot(part: Locator) {
    await table.settle();
    await part.page().bringToFront();
    await part.page().mouse.move(0, 0);
    await part.page().evaluate(() => document.activeElement.blur());
    return part.screenshot();
  }

  /** Lays pictures side by side. */
  async function save(name: string, pictures: Buffer[]) {
    const page = await gm.context().newPage();
    const images = pictures.map(
      (png) => `<img srcset="data:image/png;base64,${png.toString("base64")} ${context.deviceScaleFactor}x">`,
    );
    await page.setContent(`<div style="display: inline-flex; gap: 12px; align-items: start">${images.join("")}</div>`);
    await page.locator("div").screenshot({ path: `docs/images/${name}.png`, omitBackground: true });
    await page.close();
  }

  async function roll(procedure: string, options: object, ...faces: number[]) {
    await forceDice(player, ...faces);
    await player.evaluate(
      async ([name, given]) => (await game.system.api.roll[name](given)).id,
      [procedure, { actor, ...options }],
    );
    await table.settle();
  }

  async function press(page: Page, name: string | RegExp, ...faces: number[]) {
    await forceDice(page, ...faces);
    await chatMessage(page).getByRole("button", { name }).click();
    await table.settle();
  }

  const card = () => shoot(chatMessage(player));
  const effect = await player.evaluate((uuid) => fromUuidSync(uuid).itemTypes.effect[0].name, actor);
  await roll("pool", { attribute: "Force", focus: 4, burden: 3, opposition: 2, effect }, 3, 4, 5, 6, 1, 3, 5);
  const pool = [await card()];
  await press(player, "Take this pair");
  pool.push(await card());
  await press(player, /^Spend$/);
  await save("pool", [...pool, await card()]);

  await roll("lots", { attribute: "Prowess", difficulty: 4, attack: true }, 2, 1);
  await press(player, "Re-tell", 4, 3);
  const lots = await card();
  await roll(
    "task",
    {
      attribute: "Athletics",
      level: 5,
      circumstances: [
        { name: "Rope", value: 2 },
        { name: "Rain", value: -1 },
      ],
    },
    8,
    6,
  );
  const task = await card();
  await roll("grit", { task: "Ring the bell until dawn" });
  await press(player, "Face Starting", 2);
  await press(player, "Take a Risk");
  await chatMessage(player).getByLabel("What do you risk?").fill("The rope takes my hands");
  for (const name of [/^5$/, /^6$/, "Commit"]) await press(player, name);
  await press(player, "Face Abiding", 3);
  await save("cards", [pool[0], lots, task, await card()]);

  const request = {
    procedure: "lots",
    actors: [actor, friend],
    attribute: "Subterfuge",
    difficulty: 4,
    note: "The guard is bluffing.",
  };
  await gm.evaluate(async (given) => (await game.system.api.request(given)).id, request);
  await table.settle();
  await press(player, "Cast Lots", 4, 2);
  await save("request", [await shoot(chatMessage(gm)), await card()]);

  const sheet = await openSheet(player, actor);
  const sheets = [];
  for (const theme of ["light", "dark"] as const) {
    await setTheme(player, theme);
    sheets.push(await shoot(sheet));
  }
  await save("sheet", sheets);
});

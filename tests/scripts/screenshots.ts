/** Plays the manual's examples with the sample party in the sandbox, and writes its pictures to docs/images. */
import { writeFile } from "node:fs/promises";
import type { Locator, Page } from "@playwright/test";
import { dialog } from "../browser/support/dialogs.ts";
import { chatMessage, forceDice, openSheet, target } from "../browser/support/screen.ts";
import { withTable } from "../browser/support/script.ts";

const SCALE = 1.5;
/** Whatever lies behind a window would show at its edges. */
const ALONE = "body { visibility: hidden } [data-pictured] { visibility: visible }";
const context = { viewport: { width: 1400, height: 1000 }, deviceScaleFactor: SCALE };

await withTable({ party: true, firstStart: true, context }, async (table) => {
  const gm = await table.join("Gamemaster");

  async function shoot(part: Locator) {
    await table.settle();
    await part.page().mouse.move(0, 0);
    await part.page().evaluate(() => document.activeElement.blur());
    await part.evaluate((element) => element.toggleAttribute("data-pictured", true));
    const picture = await part.screenshot({ animations: "disabled", style: ALONE });
    await part.evaluate((element) => element.toggleAttribute("data-pictured", false));
    return picture;
  }

  /** Lays columns of pictures side by side. */
  async function save(name: string, ...columns: (Buffer | Buffer[])[]) {
    const pictures = columns.map((column) => [column].flat().map((png) => png.toString("base64")));
    const url = await gm.evaluate(
      async ([given, gap]) => {
        const decode = (png) => createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
        const placed = [];
        const canvas = Object.assign(document.createElement("canvas"), { width: 0, height: 0 });
        for (const column of given) {
          const x = canvas.width && canvas.width + gap;
          let y = 0;
          for (const image of await Promise.all(column.map(decode))) {
            placed.push([image, x, y]);
            canvas.width = Math.max(canvas.width, x + image.width);
            canvas.height = Math.max(canvas.height, y + image.height);
            y += image.height + gap / 2;
          }
        }
        for (const one of placed) canvas.getContext("2d").drawImage(...one);
        return canvas.toDataURL("image/webp", 0.75);
      },
      [pictures, 12 * SCALE],
    );
    await writeFile(`docs/images/${name}.webp`, Buffer.from(url.split(",")[1], "base64"));
  }

  async function press(within: Locator, name: string | RegExp, ...faces: number[]) {
    await forceDice(within.page(), ...faces);
    await within.getByRole("button", { name }).first().click();
    await table.settle();
  }

  async function addModifier(page: Page, size: string, name: string) {
    await dialog(page).locator(".ff-added").last().getByRole("textbox").fill(name);
    await press(dialog(page).locator(".ff-sizes"), size);
  }

  const card = (page: Page) => shoot(chatMessage(page));
  const tokenOf = (name: string) => gm.evaluate((wanted) => ({ id: canvas.scene.tokens.getName(wanted).id }), name);
  const ownSheet = async (page: Page) => openSheet(page, await page.evaluate(() => game.user.character.uuid));

  const welcome = gm.locator("#fourfold-welcome");
  await welcome.getByLabel("Add the sample party").check();
  await save("welcome", await shoot(welcome));
  // The party is already on a scene, with more NPCs than the adventure's starts with.
  await welcome.getByLabel("Add the sample party").uncheck();
  await press(welcome, "Begin");
  await gm.evaluate(async () => {
    const absent = canvas.scene.tokens.filter(({ actor, name }) => actor.type === "npc" && !/^Ghoul|Blade/.test(name));
    for (const token of absent) await token.delete();
  });

  const [bryn, ilse] = [await table.join("Player 1"), await table.join("Player 2")];
  const [brynsSheet, ilsesSheet] = [await ownSheet(bryn), await ownSheet(ilse)];
  await save("sheet", await shoot(brynsSheet));

  await press(brynsSheet, /^Athletics/);
  await dialog(bryn).getByLabel("Task Level").selectOption("6");
  for (const name of ["Rope and Grapnel", "Strong Back"]) await dialog(bryn).getByLabel(name).check();
  await addModifier(bryn, "−2", "Rain");
  await addModifier(bryn, "−1", "Darkness");
  const taskDialog = await shoot(dialog(bryn));
  await press(dialog(bryn), /^Roll/, 8, 4);
  const climbed = await card(bryn);
  await chatMessage(bryn).locator(".ff-sentence").click();
  await save("task", taskDialog, [climbed, await card(bryn)]);

  await gm.keyboard.press("Shift+P");
  const panel = gm.locator("#fourfold-party");
  await press(panel, "Ask for a roll");
  await dialog(gm).getByText("Cast Lots", { exact: true }).first().click();
  await dialog(gm).getByLabel("Attribute").selectOption({ label: "Survival" });
  await dialog(gm).getByLabel("Difficulty").fill("3");
  await dialog(gm).getByLabel("Heading").fill("Cross the mud");
  await addModifier(gm, "−1", "Fog");
  const requestDialog = await shoot(dialog(gm));
  await press(dialog(gm), "Send the request");
  await press(chatMessage(bryn), /^Cast Lots/, 3, 2);
  await press(chatMessage(ilse), /^Cast Lots/, 2, 1);
  await save("request", requestDialog, await card(bryn));

  await press(panel, "Count rounds");
  await target(bryn, await tokenOf("Ghoul (2)"));
  await press(brynsSheet, "Strike");
  await addModifier(bryn, "−1", "Mud");
  await press(dialog(bryn), /^Roll/, 4, 5, 6, 2, 4, 3, 4, 2, 2);
  const picking = await card(bryn);
  await press(chatMessage(bryn), "Spend by hand");
  const spending = await card(bryn);
  await press(chatMessage(bryn), /^Spend$/);
  const struck = await card(bryn);
  await save("pool", picking, spending, struck);
  await target(bryn);

  await press(ilsesSheet, /^Willpower/);
  await dialog(ilse).getByLabel("Difficulty").fill("5");
  await press(dialog(ilse), /^Cast Lots/, 4, 1);
  const wasted = await card(ilse);
  await press(chatMessage(ilse), "Re-tell", 4, 2);
  const retold = await card(ilse);
  await press(chatMessage(ilse), "Write the WEAL");
  await chatMessage(ilse).getByRole("textbox").fill("The ghoul kneels, and points out the safe path.");
  await press(chatMessage(ilse), "Propose");
  const proposed = await card(gm);
  await press(chatMessage(gm), "Accept");
  const accepted = await card(bryn);
  await save("lots", [wasted, retold], proposed, await card(ilse));

  const row = (name: string) => panel.locator(".ff-combatant", { has: gm.locator(".ff-name", { hasText: name }) });
  await press(panel, "Ghoul (2) is out of the fight");
  await press(panel, "Target Bryn");
  await press(row("Ghoul (1)"), /^Cold Bite/);
  await press(chatMessage(bryn), /^Cast Lots/, 4, 4);
  const avoided = await card(bryn);
  await press(panel, "Target Ilse");
  await press(row("Ghoul (3)"), /^Cold Bite/);
  await press(chatMessage(ilse), /^Cast Lots/, 2, 3);
  const bitten = await card(bryn);
  await press(panel, "Target Bryn");
  await press(row("Hired Blade").locator(".ff-attacks"), "Strike", 3, 2, 3);
  await save("panel", await shoot(panel));

  await press(brynsSheet, "Start a Test of Grit");
  await dialog(bryn).getByLabel("Task", { exact: true }).fill("Ring the bell until dawn");
  await press(dialog(bryn), "Muster Grit");
  await chatMessage(bryn).getByText("Strongly motivated").click();
  const mustering = await card(bryn);
  await press(chatMessage(bryn), "Starting Challenge", 2);
  await press(chatMessage(bryn), "Take a Risk");
  await chatMessage(bryn).getByLabel("What do you risk?").fill("Ruined hands");
  for (const face of [/^5$/, /^6$/]) await press(chatMessage(bryn), face);
  const risking = await card(bryn);
  await press(chatMessage(bryn), "Commit");
  await press(chatMessage(bryn), "Abiding Challenge", 5);
  await press(chatMessage(bryn), "Ending Challenge", 2);
  const endured = await card(bryn);
  await save("grit", mustering, risking, endured);
  await save("cards", picking, [struck, avoided, bitten], [climbed, accepted, endured]);

  await press(panel, "Award a Story Point");
  await press(panel, "Write up the evening");

  await ilsesSheet.getByText("Chronicle", { exact: true }).click();
  await save("chronicle", await shoot(ilsesSheet), await shoot(gm.locator(".application:has(article[data-page-id])")));
});

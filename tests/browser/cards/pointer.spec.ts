import { expect, notifications, select, target, test } from "../support/index.ts";
import { button, card, createCast, join, points, post, press, pressToRoll, WRENS_POOL } from "./support.ts";

/** Clicks in the middle of a control, and returns a function that clicks the same spot again. */
async function clickAt(control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  const click = () => control.page().mouse.click(x + width / 2, y + height / 2);
  await click();
  return click;
}

test("a second click on the same spot undoes the first, and nothing that slides under the pointer is spent", async ({
  table,
}) => {
  const { wren } = await createCast(table);
  await table.seedMessages(30);
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  const id = await post(player, "roll.lots", { actor: wren, attribute: "Prowess", difficulty: 3 }, [1, 4]);
  await pressToRoll(card(player, id), /^Re-tell/, 4, 1);
  await table.settle();
  const sentence = card(player, id).locator(".ff-sentence");
  const again = await clickAt(sentence);
  await expect(card(player, id).locator(".ff-verdict")).toBeInViewport({ ratio: 1 });
  await again();
  await expect(sentence).toHaveAttribute("aria-expanded", "false");
  expect(points(table, wren)).toBe(4);

  // A new card brings its own Blot-out to where the pointer rests.
  await player.mouse.move(0, 0);
  await button(card(player, id), /^Blot-out/).hover();
  await post(gm, "roll.lots", { actor: wren, attribute: "Prowess", difficulty: 3 }, [4, 1]);
  await table.settle();
  await player.mouse.down();
  await player.mouse.up();
  expect(await notifications(player)).toContainEqual(expect.stringContaining("moved under the pointer"));
  expect(points(table, wren)).toBe(4);
});

test("a spending row stays under the pointer in a log that is too short to scroll", async ({ table }) => {
  const { wren } = await createCast(table);
  const player = await table.join("Player 1");
  const roll = { actor: wren, attribute: "Force", opposition: 2, effect: "Hooked spear" };
  const own = card(player, await post(player, "roll.pool", roll, WRENS_POOL));
  await press(own, "Spend by hand", "Clear");
  const more = button(own, "More: Complication");
  await more.hover();
  const { y } = await more.boundingBox();
  await more.click();
  await expect(own.locator("input")).toBeAttached();
  expect((await more.boundingBox()).y).toBeCloseTo(y, 0);
  await player.mouse.move(0, 0);
  await expect(button(own, "Spend")).toBeInViewport({ ratio: 1 });
});

test("a card offers only what can be paid for, and names who will get a condition", async ({ table }) => {
  const { wren, odo, ghoul } = await createCast(table, 0);
  const [hero, friend, foe] = await Promise.all([wren, odo, ghoul].map((actor) => table.createToken(actor)));
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  const casting = card(player, await post(player, "roll.lots", { actor: wren, attribute: "Prowess" }, [2, 2]));
  await expect(button(casting, /^Re-tell/)).toHaveCount(0);
  await gm.evaluate((actor) => game.system.api.award(actor, { portents: 1 }).then(() => null), wren);
  await table.settle();
  const tops = await Promise.all([/^Re-tell/, /^Blot-out/].map((name) => button(casting, name).boundingBox()));
  expect(tops[0].y, "they share a row").toBe(tops[1].y);

  const roll = { actor: wren, attribute: "Force", opposition: 2, effect: "Hooked spear" };
  const id = await post(player, "roll.pool", roll, WRENS_POOL);
  await press(card(player, id), "Take this pair");
  await table.settle();
  await target(gm, friend, hero);
  await expect(button(card(gm, id), "Apply to Odo")).toBeVisible();
  await select(gm, foe);
  await press(card(gm, id), "Apply to Ghoul");
  await expect(card(gm, id)).toContainText("landed on Ghoul");
});

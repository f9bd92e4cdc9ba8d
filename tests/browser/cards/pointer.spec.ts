import { expect, notifications, test } from "../support/index.ts";
import { button, card, createCast, join, points, post, pressToRoll } from "./support.ts";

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

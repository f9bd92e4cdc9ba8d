import { accessibilityFaults, expect, setTheme, test } from "../support/index.ts";
import { card, createCast, post, press, pressToRoll, WRENS_POOL } from "./support.ts";

/** The WCAG contrast between two computed colours, which is what is left of them in greyscale. */
function contrast(...colours: string[]) {
  const [dark, light] = colours
    .map((colour) => {
      const channels = colour.match(/[\d.]+/g).map((channel) => Number(channel) / 255);
      const [r, g, b] = channels.map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
      return 0.2126 * r + 0.7152 * g + 0.0722 * b;
    })
    .sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

function style(element, property) {
  return element.first().evaluate((found, name) => getComputedStyle(found)[name], property);
}

test("twelve dice fit the log, and kinds and picks differ in every theme and in forced colours", async ({ table }) => {
  const { wren } = await createCast(table);
  const player = await table.join("Player 1");
  const twelve = { actor: wren, attribute: "Force", focus: 6, burden: 6, opposition: 2 };
  const pool = card(player, await post(player, "roll.pool", twelve, [1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 5, 6]));
  const lots = card(player, await post(player, "roll.lots", { actor: wren }, [3, 3]));

  const frame = await pool.boundingBox();
  expect(frame.width).toBeLessThanOrEqual(300);
  const boxes = await Promise.all((await pool.locator(".ff-slot").all()).map((slot) => slot.boundingBox()));
  expect(boxes).toHaveLength(12);
  expect(new Set(boxes.map(({ y }) => y)).size).toBe(2);
  expect(Math.min(...boxes.map(({ width }) => width))).toBeGreaterThanOrEqual(30);
  expect(Math.max(...boxes.map(({ x, width }) => x + width))).toBeLessThanOrEqual(frame.x + frame.width);

  const screens = [
    ["light", "light", "none"],
    ["dark", "light", "none"],
    ["dark", "dark", "none"],
    ["light", "light", "active"],
    ["dark", "light", "active"],
  ] as const;
  for (const [page, chat, forcedColors] of screens) {
    await player.emulateMedia({ forcedColors, colorScheme: page });
    await setTheme(player, page, { chat });
    const ground = await style(pool, "backgroundColor");
    const fill = (within, kind) => style(within.locator(`${kind} svg`), "fill");
    const pairs = {
      "WEAL and WOE": [await fill(lots, ".ff-weal"), await fill(lots, ".ff-woe")],
      "FOCUS and BURDEN": [await fill(pool, ".ff-picked .ff-focus"), await fill(pool, ".ff-picked .ff-burden")],
      "a pick's frame": [await style(pool.locator(".ff-picked"), "borderTopColor"), ground],
      "a die's edge": [await style(pool.locator(".ff-picked .ff-burden svg"), "stroke"), ground],
      "a die that is passed over": [await style(pool.locator(".ff-idle .ff-die b"), "color"), ground],
      "the title": [await style(pool.locator(".ff-title"), "color"), ground],
    };
    const where = `${chat} chat in a ${page} page, forced colours ${forcedColors}`;
    for (const [what, pair] of Object.entries(pairs)) {
      expect.soft(contrast(...pair), `${what}: ${where}`).toBeGreaterThan(4.5);
    }
    await expect.soft(pool.locator(".ff-slot:not(.ff-picked)").first(), where).toHaveCSS("border-top-width", "0px");
    const isLight = contrast(ground, "rgb(0, 0, 0)") > 10;
    if (forcedColors === "none") expect.soft(isLight, where).toBe(chat === "light");
  }
});

test("axe finds nothing on a spread of cards in either theme", async ({ table }) => {
  const { wren, odo } = await createCast(table);
  const gm = await table.join("Gamemaster");
  const show = async (...posting) => card(gm, await post(gm, ...posting));
  const pool = { actor: wren, attribute: "Force", opposition: 2, effect: "Hooked spear" };
  await show("roll.pool", pool, WRENS_POOL);
  await press(await show("roll.pool", pool, WRENS_POOL), "Spend by hand", "More: Complication");
  await press(await show("roll.pool", pool, WRENS_POOL), "Take this pair", "GM's tools");
  const fumble = { actor: wren, attribute: "Prowess", difficulty: 3 };
  await press(await show("roll.lots", fumble, [1, 1]), "Write the FUMBLE", /^The tool/, "Propose", "Try again");
  await press(await show("roll.lots", fumble, [4, 1]), "Write the WASTE");
  await press(await show("roll.lots", fumble, [4, 4]), /^Blot-out/, "GM's tools", "Correct…");
  await show("roll.task", { actor: wren, attribute: "Locks", level: 3, circumstances: [2, 1] }, [10, 10]);
  await show("assess", { actor: wren, attribute: "Prowess", target: "a door", minutes: 5 });
  const race = await show("request", { procedure: "task", actors: [wren, odo], attribute: "Athletics", note: "Mud" });
  await pressToRoll(race, "Roll for Wren", 5, 5);
  await press(await show("roll.grit", { actor: wren, task: "Row" }), "Advantage", "Take a Risk", "6");
  const trial = await show("roll.grit", { actor: odo, task: "Swim" });
  await press(trial, "Take a Risk", "6");
  await trial.getByLabel("What do you risk?").fill("Cramp");
  await press(trial, "Commit");
  await expect(trial.locator(".ff-risk")).toBeVisible();
  await pressToRoll(trial, "Roll the Starting Challenge", 6);
  await pressToRoll(trial, "Roll the Abiding Challenge", 6);
  await expect(trial).toContainText("Failure");

  // axe cannot judge what is scrolled out of sight.
  await gm.setViewportSize({ width: 1000, height: 6000 });
  for (const theme of ["light", "dark"] as const) {
    await setTheme(gm, theme, { chat: theme });
    expect(await accessibilityFaults(gm.locator("#chat .chat-log")), theme).toEqual([]);
  }
});

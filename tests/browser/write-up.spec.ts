import { card, createCast, join, post, press, pressToRoll } from "./cards/support.ts";
import { expect, notifications, openSheet, test } from "./support/index.ts";

const LIVE = "[[/lots Prowess 3]] [[1d6]] [/task Locks 2] @UUID[Actor.x]{y} <b>z</b>";

test("an evening is written up once, as the players saw it, with the secrets apart @both", async ({ table }) => {
  const { wren, ghoul } = await createCast(table);
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  const asked = { procedure: "lots", actors: [wren], attribute: "Prowess", difficulty: 3, conceal: "difficulty" };
  const climb = await post(gm, "request", { ...asked, title: "the climb", note: "The rope is cut" });
  await pressToRoll(card(player, climb), "Cast Lots", 1, 1);
  await card(player, climb).locator('[data-act="0:write"]').click();
  await card(player, climb).locator("textarea").fill(LIVE);
  await press(card(player, climb), "Propose");
  await press(card(gm, climb), "Accept");
  const vigil = card(player, await post(player, "roll.grit", { actor: wren, task: "The vigil" }));
  await press(vigil, "Take a Risk", "6");
  await vigil.getByLabel("What do you risk?").fill("Frostbite");
  await press(vigil, "Commit");
  for (const challenge of ["Starting", "Abiding"]) await pressToRoll(vigil, `Roll the ${challenge} Challenge`, 6);
  await post(gm, "roll.task", { actor: ghoul, attribute: "Stalking", level: 3, visibility: "gm" }, [5, 6]);
  await post(player, "roll.task", { actor: wren, attribute: "Athletics", level: 3, visibility: "self" }, [5, 6]);
  const late = await post(gm, "request", { ...asked, title: "the descent", conceal: "nothing" });

  await gm.locator(".ff-open-party").dispatchEvent("click");
  async function writeUp() {
    await gm.locator('.ff-party [data-action="writeUp"]').dispatchEvent("click");
    await table.settle();
    return table.stored("JournalEntry");
  }
  const [story, secrets] = await writeUp();
  await expect(gm.locator(".journal-page-content")).toContainText("Wren fails at the climb (FUMBLE).");
  const page = (await openSheet(player, `JournalEntry.${story._id}`)).locator(".journal-page-content");
  await expect(page.locator("> *")).toHaveText([
    "Wren fails at the climb (FUMBLE).",
    `Wren · FUMBLE${LIVE}`,
    "Wren gives out at Abiding: The vigil.",
    /Came to pass: Frostbite/,
    "What lasted",
    "“Frostbite” landed on Wren",
  ]);
  await expect(page.locator("a, b, button, .ff-link")).toHaveCount(0);
  expect(await player.evaluate(() => game.journal.map(({ visible }) => visible))).toEqual([true, false]);
  expect(secrets.pages[0].text.content).toMatch(/Difficulty 3.*The rope is cut.*Ghoul succeeds at Stalking/);
  expect(secrets.pages[0].text.content).not.toMatch(/Athletics|vigil|UUID/);

  // A ruling that changes nothing for the players must not bring its card back onto their page.
  await card(gm, climb).locator('[data-act="-1:tools"]').click();
  await press(card(gm, climb), "Rule it: Success");
  await card(gm, climb).locator('[data-act="-1:undo"]').click();
  await table.settle();
  expect(await writeUp()).toEqual([story, secrets]);
  expect((await notifications(gm)).at(-1)).toContain("No card in the chat has anything to add");

  await pressToRoll(card(player, late), "Cast Lots", 2, 3);
  await expect(card(gm, late)).toContainText("Wren succeeds");
  const [{ pages }] = await writeUp();
  expect(pages.map(({ text }) => text.content).slice(1)).toEqual(["<p>Wren succeeds at the descent.</p>"]);
  expect(pages[1].name).toBe(`${pages[0].name}, part 2`);

  await gm.evaluate(async (id) => (await game.journal.get(id).update({ ownership: { default: 2 } })).id, secrets._id);
  await post(gm, "roll.task", { actor: ghoul, attribute: "Lurking", level: 3, visibility: "gm" }, [5, 6]);
  const [, shared, kept] = await writeUp();
  expect(JSON.stringify(shared)).not.toContain("Lurking");
  expect(kept.ownership.default).toBe(0);
  expect(kept.pages.map(({ text }) => text.content)).toEqual([expect.stringMatching(/^<p>Ghoul succeeds at Lurking/)]);
});

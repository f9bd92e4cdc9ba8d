import type { Page } from "@playwright/test";
import { card, createCast, join, post, press, pressToRoll } from "./cards/support.ts";
import { expect, forceDice, notifications, openSheet, test } from "./support/index.ts";
import { say } from "./support/screen.ts";
import type { Table } from "./support/table.ts";

const LIVE = "[[/lots Prowess 3]] [[1d6]] [/task Locks 2] @UUID[Actor.x]{y} <b>z</b>";

async function writeUp(table: Table, gm: Page) {
  await table.settle();
  if (!(await gm.locator(".ff-party").count())) await gm.locator(".ff-open-party").dispatchEvent("click");
  await gm.locator('.ff-party [data-action="writeUp"]').dispatchEvent("click");
  await table.settle();
  return table.stored("JournalEntry");
}

const linesOn = ({ text }) =>
  text.content
    .split(/<\/(?:p|li|h2)>/)
    .flatMap((line) => line.replaceAll(/<.*?>/g, "").replaceAll("&#x27;", "'") || []);

test("an evening is written up once, as the players saw it, with the secrets apart @both", async ({ table }) => {
  const { wren, odo, ghoul } = await createCast(table);
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  await gm.evaluate(async () => (await canvas.scene.update({ name: "The trap", navName: "The cliff" })).id);
  await table.settle();
  for (const words of ["Rain comes in.", "/ooc Pizza is here", "(back soon)", "/w players Psst"]) await say(gm, words);
  for (const words of ["/ic Hold the rope!", "/ooc What do I roll?"]) await say(player, words);
  const asked = { procedure: "lots", actors: [wren], attribute: "Prowess", difficulty: 3, conceal: "difficulty" };
  const climb = await post(gm, "request", { ...asked, title: "The climb", note: "The rope is cut" });
  await pressToRoll(card(player, climb), "Cast Lots", 1, 1);
  await card(player, climb).locator('[data-act="0:write"]').click();
  await card(player, climb).locator("textarea").fill(LIVE);
  await press(card(player, climb), "Propose");
  await press(card(gm, climb), "Accept");
  const vigil = card(player, await post(player, "roll.grit", { actor: wren, task: "The vigil" }));
  await press(vigil, "Take a Risk", "6");
  await vigil.getByLabel("What do you risk?").fill("Frostbite");
  await press(vigil, "Commit");
  await pressToRoll(vigil, "Roll the Starting Challenge", 6);
  await post(gm, "roll.task", { actor: ghoul, attribute: "Stalking", level: 3, visibility: "gm" }, [5, 6]);
  await post(player, "roll.task", { actor: wren, attribute: "Athletics", level: 3, visibility: "self" }, [5, 6]);
  const late = await post(gm, "request", { ...asked, actors: [odo, wren], title: "The descent", conceal: "nothing" });
  await forceDice(gm, 2, 3);
  await card(gm, late).locator('[data-act="0:roll"]').click();
  await gm.evaluate(async (actor) => {
    await game.system.api.award(actor, { storyPoints: 2 }, "For holding on");
  }, wren);

  const [story, secrets] = await writeUp(table, gm);
  const page = (await openSheet(player, `JournalEntry.${story._id}`)).locator(".journal-page-content");
  await expect(page.locator("h2, p, li")).toHaveText([
    "The cliff",
    "Rain comes in.",
    "Wren: “Hold the rope!”",
    "The climb. Wren failed (FUMBLE).",
    `Wren's FUMBLE: “${LIVE}”`,
    "The vigil. It cost Wren: Frostbite.",
    "Wren took a Risk: “Frostbite”",
    "The descent. Odo failed.",
    "Awards and raises",
    "Wren: 1 Story Point",
    "Wren: 2 Story Points (For holding on)",
    "Conditions that remain",
    "Wren: Frostbite",
    "Still open",
    "The vigil: Wren has yet to face the Abiding Challenge",
    "The descent: Wren has yet to roll",
  ]);
  await expect(page.locator("a, b, button, .ff-link")).toHaveCount(0);
  expect(await player.evaluate(() => game.journal.map(({ visible }) => visible))).toEqual([true, false]);
  expect(linesOn(secrets.pages[0])).toEqual([
    "The cliff",
    "The climb.",
    "The rope is cut",
    "Stalking. Ghoul succeeded.",
  ]);

  // A ruling that changes nothing for the players must not bring its card back onto their page.
  await card(gm, climb).locator('[data-act="-1:tools"]').click();
  await press(card(gm, climb), "Rule it: Success");
  await card(gm, climb).locator('[data-act="-1:undo"]').click();
  expect(await writeUp(table, gm)).toEqual([story, secrets]);
  expect((await notifications(gm)).at(-1)).toContain("There is nothing to add");

  await pressToRoll(card(player, late), "Cast Lots", 2, 3);
  await player.evaluate(async (uuid) => (await (await fromUuid(uuid)).effects.contents[0].delete()).id, wren);
  const [{ pages }] = await writeUp(table, gm);
  expect(linesOn(pages[1])).toEqual([
    "The cliff",
    "The descent. Wren succeeded.",
    "Still open",
    expect.stringMatching(/^The vigil/),
  ]);
  expect(pages[1].name).toBe(`${pages[0].name}, part 2`);

  await gm.evaluate(async (id) => (await game.journal.get(id).update({ ownership: { default: 2 } })).id, secrets._id);
  await post(gm, "roll.task", { actor: ghoul, attribute: "Lurking", level: 3, visibility: "gm" }, [5, 6]);
  const [, shared, kept] = await writeUp(table, gm);
  expect(JSON.stringify(shared)).not.toContain("Lurking");
  expect(kept.ownership.default).toBe(0);
  expect(kept.pages.map(linesOn)).toEqual([["The cliff", "Lurking. Ghoul succeeded."]]);
});

test("a Test that is finished after the chat was cleared is told, and so is its duplicate's", async ({ table }) => {
  const { wren } = await createCast(table);
  const [gm] = await join(table, "Gamemaster");
  await post(gm, "roll.grit", { actor: wren, task: "The vigil" });
  const twin = await gm.evaluate(async (uuid) => {
    await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
    const { _id, _stats, ...data } = (await fromUuid(uuid)).toObject();
    return (await Actor.create({ ...data, name: "Twin" })).uuid;
  }, wren);
  for (const [index, actor] of [wren, twin].entries()) {
    const trial = await gm.evaluate(
      async (uuid) => (await fromUuid(uuid)).items.find(({ type }) => type === "trial").uuid,
      actor,
    );
    const window = await openSheet(gm, trial);
    for (const challenge of ["Starting", "Abiding"])
      await pressToRoll(window, `Roll the ${challenge} Challenge`, challenge === "Starting" ? 1 : 6);
    await expect(window).toContainText("gives out");
    await gm.evaluate(async (uuid) => (await (await fromUuid(uuid)).sheet.close()).id, trial);
    const [{ pages }] = await writeUp(table, gm);
    expect(linesOn(pages[index])[0]).toBe(`The vigil. ${index ? "Twin" : "Wren"} failed.`);
  }
});

test("a foe whose token is deleted still went down, and a fight that ends after midnight keeps its date", async ({
  table,
}) => {
  const { wren, ghoul } = await createCast(table);
  const token = await table.createToken(ghoul);
  const [gm] = await join(table, "Gamemaster");
  await forceDice(gm, 5, 6);
  await gm.evaluate(
    async ([actor, id]) => {
      const level = canvas.scene.tokens.get(id).actor;
      await level.update({ system: { outAt: 1 } });
      await game.system.api.roll.task({ actor, attribute: "Locks", level, attack: true });
    },
    [wren, token.id],
  );
  await table.settle();
  await gm.evaluate(async (id) => {
    await canvas.scene.tokens.get(id).delete();
    for (const { _stats } of game.messages) _stats.createdTime = new Date(2031, 2, 8, 1, 30).getTime();
  }, token.id);
  const [{ pages }] = await writeUp(table, gm);
  expect(linesOn(pages[0])).toContain("Wren fought Ghoul. Ghoul went down. The party won.");
  expect(pages[0].name).toBe("March 7, 2031");
});

test("a link in the chat is told by its label, without its number or its note", async ({ table }) => {
  await createCast(table);
  const [gm] = await join(table, "Gamemaster");
  await say(gm, 'Try [[/task Locks 7 note "Trapped"]]{the door} or [[/lots Prowess 7]].');
  await say(gm, 'Or [/task Locks 7 note "Trapped"]]{the hatch}.');
  await say(gm, 'Or [[/task Locks 7 note "Trapped"');
  const [{ pages }] = await writeUp(table, gm);
  expect(linesOn(pages[0]).slice(1)).toEqual(["Try the door or Prowess Check.", "Or the hatch.", "Or Locks Task"]);
});

test("awards are added up, and a wound is called one where its numbers are not everyone's", async ({ table }) => {
  const system = { features: [{ name: "Harm", rank: 2 }], modifier: -1 };
  const effects = [{ type: "condition", name: "Gaff", system }];
  const wren = await table.createActor({ name: "Wren", owners: ["Player 1"], effects });
  const everyone = { owners: ["Player 2"], observers: ["Player 1"] };
  await table.createActor({ name: "Zed", ...everyone, effects: [...effects, ...effects] });
  const [gm] = await join(table, "Gamemaster");
  await gm.evaluate(async (actor) => {
    for (const storyPoints of [1, 2]) await game.system.api.award(actor, { storyPoints });
    for (const each of game.actors) await game.system.api.award(each, { portents: 1 }, "Dawn");
  }, wren);
  const [{ pages }] = await writeUp(table, gm);
  expect(linesOn(pages[0])).toEqual([
    "Awards and raises",
    "Wren: 3 Story Points",
    "Wren and Zed, each: 1 Portent (Dawn)",
    "Conditions that remain",
    "Wren: wounded (Gaff)",
    "Zed: Harm 4, −2 to rolls (Gaff ×2)",
  ]);
});

test("an award for a result on a private card does not give that card away", async ({ table }) => {
  const { wren } = await createCast(table);
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  await say(gm, "Rain comes in.");
  const id = await post(player, "roll.lots", { actor: wren, visibility: "gm" }, [1, 1]);
  await card(player, id).locator('[data-act="0:write"]').click();
  await card(player, id).locator("textarea").fill("The key snaps");
  await press(card(player, id), "Propose");
  await press(card(gm, id), "Accept");
  await expect(card(gm, id)).toContainText("Story Points +1");
  const [{ pages }] = await writeUp(table, gm);
  expect(linesOn(pages[0]).slice(1)).toEqual(["Rain comes in."]);

  await gm.evaluate(async (of) => (await game.messages.get(of).delete()).id, id);
  await say(gm, "The rain stops.");
  const [story] = await writeUp(table, gm);
  expect(story.pages.flatMap(linesOn).join()).toContain("The rain stops.");
  expect(story.pages.flatMap(linesOn).join()).not.toContain("Story Point");
});

test("two GMs who write up at once make one page", async ({ table }) => {
  await table.createUser("Aide", "ASSISTANT");
  const gms = await join(table, "Gamemaster", "Aide");
  await say(gms[0], "Rain comes in.");
  await Promise.all(gms.map((gm) => writeUp(table, gm)));
  expect(table.stored("JournalEntry").map(({ pages }) => pages.map(linesOn))).toEqual([
    [["The table", "Rain comes in."]],
  ]);
});

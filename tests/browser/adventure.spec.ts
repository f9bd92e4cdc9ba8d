import { dialog } from "./support/dialogs.ts";
import { chatMessage, chooseFromMenu, expect, forceDice, test } from "./support/index.ts";

test.use({ world: { firstStart: true }, viewport: { width: 1920, height: 1080 } });

const press = (within, name) => within.getByRole("button", { name }).first().click();
const sheet = (page) => page.locator(".ff-sheet");
const token = (page, name) => page.locator(".token", { hasText: name });
const row = (panel, name) =>
  panel.locator(".ff-combatant", { has: panel.page().locator(".ff-who", { hasText: name }) });
const conditions = (page) => sheet(page).locator(".ff-conditions");
const verdicts = (page) => chatMessage(page).locator(".ff-verdict > b");

/** Drags a window by its header, as one would to reach what is under it. */
async function drag(window, x, y) {
  const { mouse } = window.page();
  await window.locator(".window-title").hover({ position: { x: 8, y: 8 } });
  await mouse.down();
  await mouse.move(x, y);
  await mouse.up();
}

async function setUp({ table, gm, journal }) {
  await gm.getByLabel("Bryn Ashlock").selectOption("Player 1");
  await gm.getByLabel("Ilse Marrow").selectOption("Player 2");
  await press(gm, "Begin");
  await press(gm, "Compendium Packs");
  await press(gm, "Adventure");
  await press(gm, "The Bell at Low Water");
  await expect(journal).toContainText("Hide the Ghoul");
  await drag(journal, 780, 380);
  await press(gm.locator("#compendium-adventure"), "Close Window");
  await press(gm.getByRole("navigation", { name: "Sidebar" }), "Actors");
  const actor = (name) => gm.locator("#actors").getByText(name);
  for (const name of ["Reeve", "Odo", "Hired Blade", "Abbot"]) {
    await actor(name).dragTo(gm.locator("#board h1"));
  }
  for (const name of ["Ghoul", "Hired Blade", "Abbot"]) await chooseFromMenu(token(gm, name), "Hide or show");
  await press(gm.getByRole("navigation", { name: "Sidebar" }), "Chat");
  const [bryn, ilse] = [await table.join("Player 1"), await table.join("Player 2")];
  await expect(bryn.locator(".token")).toHaveText([/Bryn/, /Ilse/, /Pell/, /Tock/, /Reeve Corrow/, /Lantern Pilgrim/]);
  for (const player of [bryn, ilse]) {
    await press(player, /^Open /);
    await drag(sheet(player), 20, 380);
  }
  return { bryn, ilse };
}

/** What the GM and the players do again and again. */
function habits({ table, gm, journal }) {
  /** Clicks, with these dice to come, and waits until everyone has seen the result. */
  const act = async (within, name, ...faces) => {
    await forceDice(within.page(), ...faces);
    await press(within, name);
    await table.settle();
  };
  const ask = async (link, ...only) => {
    await press(journal, link);
    if (only.length) await press(dialog(gm), "Nobody");
    for (const name of only) await dialog(gm).getByRole("checkbox", { name }).check();
    await act(dialog(gm), "Send the request");
  };
  const answer = (player, name, ...faces) => act(chatMessage(player), name, ...faces);
  const appear = (name) => chooseFromMenu(token(gm, name), "Hide or show");
  /** The panel would cover the journal and the tokens, so it is open only while it is used. */
  const inPanel = async (use) => {
    await gm.keyboard.press("Shift+P");
    await use(gm.locator(".ff-party"));
    await press(gm.locator(".ff-party"), "Close Window");
  };
  return { act, ask, answer, appear, inPanel };
}

async function inn({ gm, journal, bryn, ilse, act, ask, answer }) {
  await journal.getByText("her map").click();
  await expect(journal.getByRole("img", { name: /map/ })).toHaveJSProperty("naturalWidth", 1500);
  await press(journal.getByRole("navigation"), "The Eel and Candle");

  await ask("Craft, Level 2");
  for (const player of [bryn, ilse]) {
    await press(chatMessage(player), "Options");
    await act(dialog(player), "Succeed without dice");
  }
  await expect(chatMessage(gm)).toContainText("Success: 2 of 2");

  await ask("Athletics, Level 3", "Bryn");
  await expect(chatMessage(bryn)).toContainText("Coaching");
  await answer(bryn, "Roll", 3, 2);
  await expect(verdicts(gm)).toHaveText(["Success"]);

  await press(ilse, "Target Reeve Corrow");
  await press(sheet(ilse), /^Persuasion/);
  await act(dialog(ilse), "Roll", 5, 6);
  await expect(verdicts(bryn)).toHaveText(["Success"]);
  await expect(chatMessage(bryn)).toContainText("Task Level concealed");

  await ask("Intuition");
  await answer(bryn, "Cast Lots", 2, 2);
  await answer(ilse, "Cast Lots", 4, 2);
  await expect(chatMessage(gm).locator(".ff-lot > b")).toHaveText(["No Lot", "WEAL"]);

  await press(gm, /^Ilse/);
  await act(journal, "Assess the staff");
  await press(gm, /^Ilse/);
  await chatMessage(ilse).getByRole("combobox").selectOption({ index: 2 });
  await answer(ilse, /^Assess$/);
  await answer(gm, "Send the answer");
  await expect(chatMessage(ilse)).toContainText(/Assessed as Tier 5\s+It hides a sword/);
}

async function causeway({ gm, journal, bryn, ilse, act, ask, answer, appear, inPanel }) {
  await act(journal, "cast in secret", 2, 1);
  await expect(chatMessage(gm).locator(".ff-lot > b")).toHaveText("WOE");
  await expect(chatMessage(bryn)).toContainText(/A hidden casting of Lots\s+Re-tell 3 Portents/);

  await ask("Survival, Difficulty 4", "Bryn");
  await answer(bryn, "Cast Lots", 1, 1);
  await expect(verdicts(bryn)).toHaveText(["Failure"]);
  await answer(bryn, "Re-tell", 4, 3);
  await answer(bryn, "Write the WEAL");
  await chatMessage(bryn).getByRole("textbox").fill("Old stepping stones, just under the mud.");
  await answer(bryn, "Propose");
  await answer(gm, "Accept");
  await expect(verdicts(ilse)).toHaveText(["Success"]);
  await expect(sheet(bryn).getByRole("textbox", { name: "Portents" })).toHaveValue("2");
  await expect(sheet(bryn).getByRole("textbox", { name: "Story Points" })).toHaveValue("2");

  for (const link of ["with no reason given", /^Cast Lots$/]) {
    await act(journal, link);
    for (const player of [bryn, ilse]) await answer(player, "Cast Lots", 3, 3);
    await expect(chatMessage(bryn).locator(".ff-lot > b")).toHaveText(["No Lot", "No Lot"]);
  }

  await appear("Ghoul");
  await inPanel((panel) => act(panel, "Count rounds"));
  await press(bryn, "Target Ghoul");
  await press(sheet(bryn), /^Prowess/);
  await act(dialog(bryn), "Cast Lots", 3, 1);
  await expect(verdicts(bryn)).toHaveText(["Success"]);
  await expect(chatMessage(gm).getByRole("button", { name: "Offer Try again" })).toBeVisible();

  await inPanel(async (panel) => {
    await expect(row(panel, "Ghoul")).toContainText("Harm 1 of 4");
    await expect(row(panel, "Bryn").getByRole("button", { name: "has acted" })).toHaveAttribute("aria-pressed", "true");
    await press(row(panel, "Ilse"), "Target");
    await act(row(panel, "Ghoul").getByRole("group", { name: "Attacks" }), "Cold Bite");
  });
  await answer(ilse, "Cast Lots", 2, 3);
  await expect(verdicts(ilse)).toHaveText(["Failure"]);
  await expect(conditions(ilse)).toContainText("Cold Bite");
  await inPanel(async (panel) => {
    await act(row(panel, "Ghoul"), "is out of the fight");
    await press(panel, "End the fight");
    await act(dialog(gm), "End the fight");
  });

  await ask("Willpower", "Ilse");
  await answer(ilse, "Cast Lots", 2, 2);
  await expect(verdicts(bryn)).toHaveText(["Success"]);
}

async function waterGate({ gm, bryn, ilse, act, ask, answer, appear, inPanel }) {
  await ask("Force against 2", "Bryn");
  await answer(bryn, "Roll", 2, 2, 5, 6, 3);
  await answer(bryn, "Take this pair");
  await chatMessage(gm).getByRole("textbox").fill("The gate falls without a sound.");
  await answer(gm, "Spend on the scene");
  await expect(chatMessage(ilse)).toContainText("The gate falls without a sound.");

  await ask("Lore", "Ilse");
  await press(chatMessage(ilse), "Options");
  await dialog(ilse).getByLabel("Tongue of the Old Orders").check();
  await act(dialog(ilse), "Roll", 5, 6);
  await expect(verdicts(gm)).toHaveText(["Success"]);

  await chooseFromMenu(token(gm, "Lantern Pilgrim"), "Rename");
  await gm.getByRole("dialog").getByLabel("Name").fill("Odo Vetch");
  await press(gm.getByRole("dialog"), "Rename");
  await appear("Hired Blade");
  await press(bryn, "Target Hired Blade");
  await press(sheet(bryn), "Shield Rush");
  await act(dialog(bryn), "Roll", 3, 5, 6, 2, 4, 3, 2);
  await expect(chatMessage(bryn)).toContainText(/Hired Blade.*Result\s+3/s);
  await answer(bryn, "Take this pair");
  await expect(chatMessage(ilse)).toContainText(/Shield Rush, as delivered\s+Harm\s*2/);
  await inPanel((panel) => expect(row(panel, "Hired Blade")).toContainText(/Harm 2/));

  await press(gm, /^Odo Vetch/);
  await ask("an Athletics Outcome Test", "Bryn", "Ilse", "Odo Vetch");
  await press(gm, /^Odo Vetch/);
  await answer(gm, /^Roll( for Odo Vetch)?$/, 5, 5);
  await answer(bryn, "Roll", 7, 7);
  await answer(ilse, "Roll", 6, 6);
  await expect(chatMessage(bryn).locator(".ff-ranking span")).toHaveText([/Bryn/, "Odo Vetch", /Ilse/]);
}

async function tower({ gm, bryn, ilse, act, ask, answer, appear, inPanel }) {
  await ask("Craft, Level 5", "Ilse");
  await answer(ilse, "Roll", 5, 5);
  await expect(verdicts(gm)).toHaveText(["Failure"]);

  await ask("Ring the bell until dawn", "Bryn");
  await answer(bryn, "Begin the Test");
  const peal = (page) => page.locator("#chat .chat-message", { has: page.locator(".ff-gauge") });
  await peal(bryn).getByRole("checkbox", { name: "Strongly motivated" }).click();
  const lines = { Advantage: ["Tansy's stroke", "The lamps", "Ilse"], Disadvantage: ["Swollen rope", "The belt"] };
  for (const [kind, names] of Object.entries(lines)) {
    for (const name of names) {
      await act(peal(bryn), new RegExp(`^${kind}`));
      await bryn.keyboard.insertText(name);
    }
  }
  await act(peal(bryn), "Save the muster");
  await expect(peal(ilse)).toContainText(/Swollen rope.*must not pass Grit\s*8\s+26%/s);
  await act(peal(bryn), "Take a Risk");
  await peal(bryn).getByLabel("What do you risk?").fill("I never hear properly again");
  for (const face of [/^5$/, /^6$/]) await press(peal(bryn), face);
  await act(peal(bryn), "Commit");
  await act(peal(bryn), "Roll the Starting Challenge", 3);

  await ask("Counter against 2", "Ilse");
  await answer(ilse, "Roll", 5, 5, 5, 5, 2);
  await expect(verdicts(gm)).toHaveText(["Win"]);
  await act(peal(bryn), "Roll the Abiding Challenge", 5);
  await expect(peal(gm)).toContainText("has come to pass");
  await expect(conditions(bryn)).toContainText("I never hear properly again");

  await appear("Abbot");
  await inPanel(async (panel) => {
    await press(row(panel, "Ilse"), "Target");
    await act(row(panel, "Abbot"), "Undertow", 1, 1, 1, 4, 4, 6, 6, 6, 1);
  });
  await answer(ilse, "Roll", 6, 6, 6, 1);
  await expect(chatMessage(ilse)).toContainText("Warding Sign, as delivered");

  await ask("Persuasion as the close is rung", "Ilse");
  await answer(ilse, "Roll", 4, 5);
  await expect(verdicts(gm)).toHaveText(["Success"]);

  await act(peal(bryn), "Roll the Ending Challenge", 2);
  await expect(peal(ilse).locator(".ff-told")).toHaveText("Success");
}

async function dawn({ gm, journal, bryn, ilse, act, inPanel }) {
  await act(conditions(ilse), "Remove Cold Bite");
  await expect(conditions(ilse)).not.toContainText("Cold Bite");
  await inPanel((panel) => act(panel, "Award a Story Point"));
  await act(sheet(bryn), /^Portents: Buy/);
  await expect(sheet(bryn).getByRole("textbox", { name: "Portents" })).toHaveValue("3");
  await expect(sheet(ilse).getByRole("textbox", { name: "Story Points" })).toHaveValue("2");
  await act(journal, "cast in secret", 4, 4);
  await expect(chatMessage(gm)).toContainText("CRIT");
  await expect(chatMessage(ilse)).not.toContainText("CRIT");
  await inPanel((panel) => expect(panel.locator(".ff-awaited")).toContainText("Nobody right now."));
}

const SCENES = {
  "The Eel and Candle": inn,
  "The causeway": causeway,
  "The water gate": waterGate,
  "The tower": tower,
  Dawn: dawn,
};

test("a GM and two players follow the journal from first start to dawn @slow", async ({ table }) => {
  test.slow();
  const gm = await table.join("Gamemaster");
  const screen = { table, gm, journal: gm.locator(".journal-sheet") };
  const evening = { ...screen, ...habits(screen), ...(await setUp(screen)) };
  for (const [title, play] of Object.entries(SCENES)) {
    await test.step(title, async () => {
      await press(screen.journal.getByRole("navigation"), title);
      await expect(screen.journal.locator("article h1")).toHaveText(title);
      await expect(screen.journal.locator(".ff-error")).toHaveCount(0);
      await play(evening);
    });
  }
});

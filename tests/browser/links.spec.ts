import { attributes, createWren, dialog, lastCard } from "./support/dialogs.ts";
import {
  accessibilityFaults,
  chatMessage,
  drop,
  expect,
  notifications,
  openSheet,
  say,
  test,
} from "./support/index.ts";

const enrich = (page, texts) =>
  page.evaluate(
    (all) => Promise.all(all.map((text) => foundry.applications.ux.TextEditor.implementation.enrichHTML(text))),
    texts,
  );

test("links that differ only in a concealed number look the same to a player", async ({ table }) => {
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const families = [
    [
      "5]]",
      "−3]]",
      "99]]",
      "5.5]]",
      "5 opne]]",
      "99 open]]",
      "5 6]]",
      "5]",
      "5",
      "five]]",
      "[[1d4]] 5]]",
      "@UUID[Actor.a]{x} 5]]",
    ].map((end) => `[[/lots Prowess ${end}`),
    ["4", "Adept", "Journyman", "Master opne", "(Student)", "10"].map((level) => `[[/TASK Locks ${level}]]{Pick it}`),
    ["[[/task Locks Master]]", "[[ /task Locks Journyman ]]", "[[/task Locks 0]]"],
    ["[[/pool 3 Force]]", "[[/pool 4 Force]]", "[[/pool Force5]]", "[[/pool Forse 5]]", "[[/pool Forse five]]"],
    ["[[/lot Prowess 5]]", "[/lots Prowess 4]]", "[[lots Prowess 3]]", "[[/ lots Prowes 2]]", "[[/lotsProwess 1]]"],
  ];
  for (const family of families) {
    const seen = await enrich(player, family);
    expect(new Set(seen).size, family[0]).toBe(1);
    expect(seen[0]).not.toMatch(/\d|\[\[/);
    expect(new Set(await enrich(gm, family)).size).toBe(family.length);
  }
  const [markup, roll] = await enrich(gm, ["[[/grit &lt;img src=x&gt;]]{&lt;u&gt;}", "[[/r 2d6]] [[/lotsa]]"]);
  expect(
    await gm.evaluate((html) => new DOMParser().parseFromString(html, "text/html").querySelector("img, u"), markup),
  ).toBeNull();
  expect(roll).not.toContain("ff-link");
});

test("a link is read whole however it is formatted, and against the world's attributes @both", async ({ table }) => {
  const attribute = (name) => ({ _id: "attribute0000000", name, type: "attribute", system: { procedure: "task" } });
  await createWren(table, attribute("Spell Caster"));
  const tokens = [{ _id: "token00000000000", name: "Ghoul", delta: { items: [attribute("Grave Master")] } }];
  await table.seed("Scene", [{ _id: "scene00000000000", name: "Crypt", tokens }]);
  const content = "<h2>Gate [[/lots <em>Prowess</em> 5]] [[/lot Prowess 4]]</h2>";
  const pages = [{ _id: "page000000000000", name: "Gate", type: "text", text: { format: 1, content } }];
  await table.seed("JournalEntry", [{ _id: "journal000000000", name: "Prep", ownership: { default: 2 }, pages }]);
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const read = async (page, texts) =>
    page.evaluate(
      (all) => all.map((html) => new DOMParser().parseFromString(html, "text/html").body.textContent),
      await enrich(page, texts),
    );

  const line = "a [[/lots Prowess 15]] b [[/pool Force 3]]{c}";
  const cuts = Array.from(line, (_, index) => index + 1);
  const formatted = cuts.flatMap((to) =>
    cuts.slice(0, to).map((from) => `<p>${line.slice(0, from)}<b>${line.slice(from, to)}</b>${line.slice(to)}</p>`),
  );
  expect(new Set(await read(player, formatted))).toEqual(new Set(["a Prowess Check b c"]));
  expect(new Set(await read(gm, formatted))).toEqual(new Set(["a Prowess Check, Difficulty 15 b c"]));

  const others = [
    "[[/lots Prowess<br>5]]",
    "<p>[[/lots Prowess</p><p>5]] on</p>",
    "<p>[[/lots Prowess 5</p><p>on [[1d6]]</p>",
    '<p>[[/grit Dig</p><section class="secret">for gold]]</section>',
    "[[/task spell caster]] [[/task Grave Master 2]] [[/lots Prowes 5]]",
  ];
  expect(await read(player, others)).toEqual([
    "Prowess Check",
    "Prowess Check on",
    "Prowess Checkon [[1d6]]",
    "Test of Grit: Dig",
    "spell caster Task Grave Master Task Cast Lots",
  ]);
  const [plain, paragraphs, , , names] = await read(gm, others);
  expect(plain).toBe("Prowess Check, Difficulty 5");
  expect(paragraphs).toContain("no closing ]] in its paragraph");
  expect(names.match(/Nobody has an attribute called “.*?”/g)).toEqual(["Nobody has an attribute called “Prowes”"]);

  const contents = () => Object.values(game.journal.getName("Prep").pages.contents[0].toc).map(({ text }) => text);
  expect(await player.evaluate(contents)).toEqual(["Gate Prowess Check A roll"]);
  await expect((await openSheet(player, "JournalEntry.journal000000000")).locator("h2")).toHaveText(
    "Gate Prowess Check A roll",
  );
});

test("a link asks for a GM and rolls for a player, from the page or the hotbar", async ({ table }) => {
  await createWren(table);
  const content = "<p>[[/pool force 2]] [[/lots Prowess 3 open]] [[/task Locks Journyman]]</p>";
  const page = { _id: "page000000000000", name: "Gate", type: "text", text: { format: 1, content } };
  await table.seed("JournalEntry", [
    { _id: "journal000000000", name: "Prep", ownership: { default: 2 }, pages: [page] },
  ]);
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];

  const prep = await openSheet(gm, "JournalEntry.journal000000000");
  await expect(prep).toContainText("“Journyman” is not a Task Level");
  expect(await accessibilityFaults(prep.locator("p"))).toEqual([]);
  await prep.getByRole("button", { name: "force Test, Opposition 2" }).press("Enter");
  await dialog(gm).getByRole("button", { name: "Send the request" }).click();
  const seats = [{ name: "Wren", attribute: "Force" }];
  expect(await lastCard(table)).toMatchObject({ asked: true, difficulty: 2, conceal: "difficulty", seats });
  await prep.getByRole("button", { name: "Prowess" }).click({ modifiers: ["Shift"] });
  expect(await lastCard(table)).toMatchObject({ asked: true, difficulty: 3, conceal: "nothing" });

  const link = (await openSheet(player, "JournalEntry.journal000000000")).locator("p").getByRole("button");
  await expect(link).toHaveText(["Prowess Check, Difficulty 3"]);
  await link.dragTo(player.locator('#hotbar [data-slot="1"]'));
  await player.locator('#hotbar [data-slot="1"] button').click();
  await expect(dialog(player).getByLabel("Difficulty")).toHaveValue("3");
  await player.keyboard.press("Enter");
  expect(await lastCard(table)).toMatchObject({ asked: false, difficulty: 3, moves: [{}] });
});

test("chat commands roll, ask, or say what is wrong, and no name on the hotbar becomes code @both", async ({
  table,
}) => {
  const name = '"); globalThis.ran = `${1}`; ("\\';
  const wren = await createWren(table, { name, type: "attribute", system: { procedure: "task", rating: 6 } });
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  await say(player, "/TASK  locks  adept");
  expect(await lastCard(table)).toMatchObject({ kind: "task", asked: false, difficulty: 5 });
  await say(gm, "/grit Salt & sand");
  expect(await lastCard(table)).toMatchObject({ kind: "grit", asked: true, title: "Salt & sand" });
  for (const text of ["/lots Prowess 50", "/lots Prowes 5", "/lots secret"]) await say(player, text);
  await say(gm, "/lots Prowes 5");
  await table.settle();
  expect(await notifications(player)).toEqual([
    "/lots Prowess 50: Difficulty must be a whole number from −20 to 20.",
    expect.stringContaining("no attribute called “Prowes”"),
    "Only a GM can do that.",
  ]);
  expect(await notifications(gm)).toEqual([expect.stringContaining("no attribute called “Prowes”")]);
  expect(table.stored("ChatMessage")).toHaveLength(2);

  const { items } = table.stored("Actor")[0];
  const dragged = (wanted) => ({
    type: "Item",
    uuid: `${wren}.Item.${items.find((item) => item.name === wanted)._id}`,
  });
  const use = async (slot, data) => {
    await drop(player.locator(`#hotbar [data-slot="${slot}"]`), data);
    await player.locator(`#hotbar [data-slot="${slot}"] button`).click({ modifiers: ["Shift"] });
    return lastCard(table);
  };
  expect((await use(1, dragged(name))).seats).toMatchObject([{ attribute: name, rating: 6 }]);
  expect((await use(2, dragged("Hammer blow"))).moves[0].data.effect.name).toBe("Hammer blow");
  await use(3, dragged("Hammer blow"));
  await use(4, { type: "FourfoldLink", command: `/grit Say ${name}`, label: name });
  expect(table.stored("Actor")[0].items.at(-1).system.setup.title).toBe(`Say ${name}`);
  expect(table.stored("Macro")).toHaveLength(3);
  expect(await player.evaluate(() => globalThis.ran)).toBeUndefined();

  await say(player, "/grit Cross the desert, kind: March, -1 heat");
  await table.settle();
  const stated = { details: { kind: "March" }, circumstances: [{ name: "heat", value: -1 }] };
  expect(table.stored("Actor")[0].items.at(-1).system.setup).toMatchObject(stated);
});

test("a prepared request goes out in one click, and a player is shown nothing that its link conceals", async ({
  table,
}) => {
  await createWren(table);
  await table.createActor({ name: "Moss", owners: ["Player 2"] });
  const links = [
    '[[/task Locks 4 -2 Darkness +1 Picks only wren, stress, whisper "The vault" note: it is trapped]]',
    '[[/lots Prowess 3 -1 Mud open note "a feint"]]',
    "[[/lots Intuition 5 secret]]",
    '[[/assess Ingenuity 3 "the door" qualities: warded]]',
  ];
  const pages = [
    { _id: "page000000000000", name: "Gate", type: "text", text: { content: `<p>${links.join(" ")}</p>` } },
  ];
  await table.seed("JournalEntry", [{ _id: "journal000000000", name: "Prep", ownership: { default: 2 }, pages }]);
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
  const [prep, handout] = await Promise.all(
    [gm, player].map((page) => openSheet(page, "JournalEntry.journal000000000")),
  );
  await expect(handout.locator("p")).toHaveText(
    "Locks Task Prowess Check, Difficulty 3, Mud −1 Cast Lots Ingenuity Assessment",
  );
  expect(await handout.innerHTML()).not.toMatch(/trapped|feint|Darkness|vault|Intuition|warded|door/);

  await prep.getByRole("button", { name: "Send at once" }).first().click();
  const sent = await lastCard(table);
  expect(sent).toMatchObject({
    title: "The vault",
    note: "it is trapped",
    difficulty: 4,
    conceal: "difficulty",
    details: { denied: ["stress"] },
    circumstances: [
      { name: "Darkness", value: -2, seat: null },
      { name: "Picks", value: 1, seat: 1 },
    ],
  });
  expect(sent.whisper).toContain(table.userId("Player 1"));

  await handout.getByRole("button", { name: "Prowess" }).click({ modifiers: ["Shift"] });
  expect(await lastCard(table)).toMatchObject({ note: "", circumstances: [{ name: "Mud", value: -1 }] });
  await prep.getByRole("button", { name: "Locks" }).click();
  await dialog(gm).getByRole("button", { name: "Send the request" }).click();
  expect(await lastCard(table)).toEqual(sent);
  await say(gm, "/pool Force 3 burden 2");
  await expect(chatMessage(player)).toContainText("Force");
  await chatMessage(player).getByRole("button", { name: "Roll", exact: true }).click();
  expect((await lastCard(table)).moves[0].data.dice.map(({ length }) => length)).toEqual([2, 3]);

  await prep.getByRole("button", { name: "Ingenuity" }).click();
  const card = chatMessage(player);
  await expect(card).toContainText("Assess the door");
  await card.getByLabel("Minutes that you will spend").fill("20");
  await card.getByRole("button", { name: "Assess", exact: true }).click();
  await expect(card).toContainText("up to 20 min");
  await expect(card).not.toContainText("warded");
  await chatMessage(gm).getByRole("button", { name: "Send the answer" }).click();
  await expect(card).toContainText(/Assessed as Tier 3.*warded/s);

  await say(player, '/assess Ingenuity 3 "the hinge"');
  await expect.poll(() => notifications(player)).toContain("Only a GM can do that.");
  await say(player, '/assess ingenuity "the hinge"');
  await expect(dialog(player).locator("[name=thing]")).toHaveValue("the hinge");
  await expect(dialog(player).locator("[name=attribute]")).toHaveValue("Ingenuity");
});

test("a link that offers a choice names it all, and rolls a player's best under its heading", async ({ table }) => {
  const [force] = attributes("pool", { Force: -1 });
  await table.createActor({ name: "Moss", owners: ["Player 1"], items: [force] });
  const player = await table.join("Player 1");
  expect((await enrich(player, ["[[/pool Access or Force 3]]"]))[0]).toContain("Access or Force Test");
  await say(player, '/pool Access or Force 3 "The gate"');
  expect(await lastCard(table)).toMatchObject({ title: "The gate", seats: [{ attribute: "Force", rating: -1 }] });
});

test("a request is checked alike from the API, a command and the dialog", async ({ table }) => {
  await createWren(table);
  const moss = await table.createActor({
    name: "Moss",
    owners: ["Player 2"],
    items: attributes("task", { Riding: 1 }),
  });
  const gm = await table.join("Gamemaster");
  const ask = (attribute) =>
    gm.evaluate((given) => game.system.api.request(given).then(() => {}), {
      procedure: "task",
      actors: [moss],
      attribute,
    });
  await ask("Locks");
  expect((await lastCard(table)).seats).toMatchObject([{ name: "Moss", attribute: "Locks", rating: 0 }]);
  await expect(ask(["Locks", "Lcks"])).rejects.toThrow("no attribute called “Lcks”");
  await say(gm, "/task Lcks 4");
  await expect.poll(() => notifications(gm)).toEqual([expect.stringContaining("no attribute called “Lcks”")]);
  await gm.evaluate(() => void game.system.api.follow("/task Lcks 4"));
  await dialog(gm).getByRole("button", { name: "Send the request" }).click();
  await expect(dialog(gm).getByRole("alert")).toContainText("no attribute called “Lcks”");
  expect(table.stored("ChatMessage")).toHaveLength(1);
});

test("a copied link still finds its character and its NPC when their tokens are renamed", async ({ table }) => {
  const [wren, ghoul] = [await createWren(table), await table.createActor({ name: "Ghoul", type: "npc" })];
  const tokens = [await table.createToken(wren), await table.createToken(ghoul)];
  const gm = await table.join("Gamemaster");
  const rename = (suffix) =>
    gm.evaluate(async (end) => {
      for (const token of canvas.tokens.placeables) {
        await token.document.update({ name: `${token.document.actorLink ? "Stranger" : "Shape"}${end}` });
        token.control({ releaseOthers: false });
      }
    }, suffix);
  await rename("");
  await gm.keyboard.press("Shift+H");
  await dialog(gm).getByRole("checkbox", { name: "Shape" }).check();
  for (const name of ["Stranger", "Shape"]) {
    await dialog(gm).getByRole("button", { name: "+1" }).click();
    await dialog(gm).getByLabel("For", { exact: true }).last().selectOption(name);
  }
  await dialog(gm).getByRole("button", { name: "Copy as link" }).click();
  await expect.poll(() => notifications(gm)).toHaveLength(1);
  const [, command] = /\[\[(.*)]]/.exec((await notifications(gm))[0]);
  expect(command).toContain(`+1 only Wren, +1 only "${tokens[1].actorUuid}"`);
  await rename(" in grey");
  expect((await enrich(gm, [`[[${command}]]`]))[0]).toMatch(/for Stranger in grey.*for Shape in grey/);
  await say(gm, command);
  expect((await lastCard(table)).circumstances).toEqual([{ name: "", value: 1, seat: 0 }]);
});

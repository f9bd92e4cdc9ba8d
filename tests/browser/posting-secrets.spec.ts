import { card, createCast, join, lastId, post, pressToRoll, quickRoll } from "./cards/support.ts";
import { dialog } from "./support/dialogs.ts";
import { chatMessage, expect, forceDice, notifications, openSheet, select, setChatMode } from "./support/index.ts";
import { shownDice, sounds, target, test } from "./support/index.ts";

/** All that an action makes a player's client show, play and tell its modules. */
async function perceived(table, player, action) {
  const senses = () => Promise.all([sounds(player), shownDice(player), notifications(player)]);
  const before = await senses();
  const seen = await player.evaluateHandle(() => {
    const outcomes = [];
    const hook = Hooks.on("fourfold.outcome", ({ seat, actor, outcome }) => outcomes.push([seat, actor?.id, outcome]));
    return { outcomes, hook, old: new Set(game.messages.keys()) };
  });
  const stored = table.stored("ChatMessage").length;
  await action();
  await table.settle();
  expect(table.stored("ChatMessage").length, "the action posts a card").toBeGreaterThan(stored);
  const log = await seen.evaluate(({ outcomes, hook, old }) => {
    Hooks.off("fourfold.outcome", hook);
    const rows = [...document.querySelectorAll("#chat .chat-log > .chat-message")].flatMap((row) => {
      const message = game.messages.get(row.dataset.messageId);
      if (old.has(message.id)) return [];
      const copy = row.cloneNode(true);
      copy.querySelector("time").remove();
      const html = copy.outerHTML.replaceAll(message.id, "");
      return { html, exported: message.export().split("]")[1], speaker: message.isContentVisible && message.speaker };
    });
    return { rows, outcomes };
  });
  const [heard, thrown, told] = (await senses()).map((all, sense) => all.slice(before[sense].length));
  return { ...log, heard, thrown, told };
}

async function expectAlike(table, player, what, first, ...others) {
  const expected = await perceived(table, player, first);
  for (const other of others) expect.soft(await perceived(table, player, other), what).toEqual(expected);
  return expected;
}

test.use({ world: { diceSoNice: true } });

test("a bluff and a real hidden Check look alike, however each is asked for", async ({ table }) => {
  const { wren, odo } = await createCast(table);
  const tokens = [await table.createToken(wren), await table.createToken(odo)];
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  const real = { procedure: "lots", attribute: "Prowess", difficulty: 9, conceal: "reason", title: "Ambush" };
  const answered = (ask) => async () => {
    await ask();
    await pressToRoll(card(player, await lastId(table)), "Cast Lots", 4, 2);
  };
  const byDialog = async () => {
    await select(gm, ...tokens);
    await gm.keyboard.press("Shift+H");
    await dialog(gm).getByRole("radio", { name: "Cast Lots" }).check();
    await dialog(gm).getByLabel("Conceal").selectOption("reason");
    await dialog(gm).getByRole("button", { name: "Send the request" }).click();
  };
  const asks = [
    () => gm.keyboard.press("Shift+L"),
    () => post(gm, "request", { ...real, actors: [wren, odo] }),
    () => post(gm, "request", { ...real, actors: [odo, wren] }),
    byDialog,
  ];
  const { rows, thrown } = await expectAlike(table, player, "a request", ...asks.map(answered));
  expect(rows).toMatchObject([{ html: expect.stringMatching(/Odo.*Wren/s) }]);
  expect(thrown).toEqual([[4, 2]]);
});

test("a GM's private roll does not tell whom it was for, and a traceless one is never public @both", async ({
  table,
}) => {
  const { wren, ghoul } = await createCast(table);
  const [gm, player] = await join(table, "Gamemaster", "Player 1");
  const calls = {
    "roll.pool": { attribute: "Force", opposition: 1 },
    "roll.task": { attribute: "Locks", level: 3 },
    "roll.lots": { attribute: "Prowess", difficulty: 3 },
  };
  for (const visibility of ["gm", "blind", "self"]) {
    for (const [call, given] of Object.entries(calls)) {
      const rolls = [wren, ghoul].map((actor) => () => post(gm, call, { ...given, actor, visibility }));
      const { rows, heard } = await expectAlike(table, player, `${call}, ${visibility}`, ...rolls);
      // Only a casting leaves a stub, for Portents.
      expect([rows.length, heard.length]).toEqual(call === "roll.lots" ? [1, 1] : [0, 0]);
    }
  }

  const count = table.stored("ChatMessage").length;
  const attack = (more) =>
    gm.evaluate(
      ([actor, victim, rest]) =>
        game.system.api.roll.lots({ actor, attribute: "Prowess", difficulty: fromUuidSync(victim), ...rest }),
      [ghoul, wren, more],
    );
  await expect(attack({ traceless: true })).rejects.toThrow("cannot be traceless");
  await gm.evaluate(() => void Hooks.once("fourfold.preRoll", (order) => void (order.visibility = "gm")));
  await expect(attack({})).rejects.toThrow("cannot be that private");
  await expect(post(player, "roll.lots", { traceless: true })).rejects.toThrow("Only a GM");
  expect(table.stored("ChatMessage")).toHaveLength(count);
});

test("whoever has a token goes by its name, and a speaker names only what gives nothing away", async ({ table }) => {
  const { wren, ghoul } = await createCast(table);
  const system = { fallback: { lots: 3 } };
  const disguised = async (name) => {
    const actor = await table.createActor({ name, type: "npc", system });
    await table.createToken(actor, { actorLink: true, hidden: true });
    return { actor, token: await table.createToken(actor, { actorLink: true, name: "Beggar" }) };
  };
  const [duke, spy] = [await disguised("Duke"), await disguised("Spy")];
  const hero = await table.createToken(wren, { name: "Pilgrim" });
  const [gm, player] = await join(table, "Gamemaster", "Player 2");
  const begs =
    ({ actor, token }, selected) =>
    async () => {
      await select(gm, ...(selected ? [token] : []));
      await post(gm, "roll.lots", { actor, attribute: "Prowess", difficulty: 2 }, [2, 2]);
    };
  const { rows } = await expectAlike(table, player, "a disguise", begs(duke, true), begs(duke), begs(spy));
  expect(rows[0].speaker).toEqual({ alias: "Beggar", actor: null, scene: null, token: null });

  const contest = await perceived(table, player, async () => {
    await target(gm, duke.token);
    await quickRoll(await openSheet(gm, wren), "Force");
    await table.settle();
    await post(gm, "request", { procedure: "task", actors: [wren], attribute: "Locks" });
    await post(gm, "roll.lots", { actor: wren, attribute: "Prowess", difficulty: 2 }, [2, 2]);
  });
  expect(contest.outcomes).toEqual([[0, undefined, "success"]]);
  expect(contest.rows.map(({ html }) => html.includes("Pilgrim"))).toEqual([true, true, true]);
  expect(JSON.stringify(contest)).not.toMatch(new RegExp(`Wren|Duke|${wren.split(".")[1]}|${hero.id}`));
  await expect(post(player, "roll.lots", { actor: wren })).rejects.toThrow("You do not own Pilgrim.");

  const speaker = async (changes, mode = "public") => {
    const { img } = await gm.evaluate((uuid) => ({ img: fromUuidSync(uuid).img }), ghoul);
    const token = await table.createToken(ghoul, { name: "Ghoul (2)", texture: { src: img }, ...changes });
    await setChatMode(gm, mode);
    await forceDice(gm, 2, 2);
    await post(gm, "roll.lots", { actor: token.actorUuid });
    await expect(chatMessage(gm)).toContainText("Ghoul (2)");
    return table.stored("ChatMessage").at(-1).speaker.token === token.id;
  };
  expect(await speaker({})).toBe(true);
  expect(await speaker({ hidden: true })).toBe(false);
  expect(await speaker({ texture: { src: "systems/fourfold/assets/icons/lots.svg" } })).toBe(false);
  expect(await speaker({}, "gm")).toBe(false);
});

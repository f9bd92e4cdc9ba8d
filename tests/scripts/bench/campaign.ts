/** What three years of play cost: 6,000 cards, and 600 ledger entries, 300 lines and 50 Tests of Grit for each character. */
import { randomID } from "../../../tools/sandbox/shared/objects.ts";
import { forceDice, openSheet } from "../../browser/support/screen.ts";
import { withTable } from "../../browser/support/script.ts";
import type { Table } from "../../browser/support/table.ts";
import { timeMove, timeSheet } from "./in-page.ts";
import { cpuMeter, inTurns, median, ratio, type Row } from "./measure.ts";
import { call, createCharacter, seedLog } from "./samples.ts";

/** Plays a Re-told casting, an Extraordinary Result and a finished Test of Grit, and returns them as stored. The chat is left empty. */
async function playSamples(table: Table) {
  const actor = await createCharacter(table, "Sample", 3, { owner: "Player 2" });
  const player = await table.join("Player 2");
  const casting = await call(player, ["roll", "lots"], { actor, attribute: "Prowess", difficulty: 3 });
  const trial = await call(player, ["roll", "grit"], { actor, task: "March" });
  await table.settle();
  await player.evaluate(timeMove, [casting, "0:retell"]);
  const face = player.locator(`#chat [data-message-id="${trial}"] [data-act="0:face"]`);
  while (await face.count()) await face.click().then(() => table.settle());
  await forceDice(player, 10, 10);
  await call(player, ["roll", "task"], { actor, attribute: "Locks", level: 1 });
  await table.settle();
  const { items, system, flags } = table.stored("Actor").at(-1);
  const [card] = table.stored("ChatMessage");
  await player.evaluate(() => ChatMessage.deleteDocuments([], { deleteAll: true }).then(() => {}));
  await table.leave(player);
  const [key, payment] = Object.entries(system.ledger).at(-1);
  const [line] = Object.values(flags.fourfold.chronicle);
  return { card, key, payment, line: JSON.parse(line), trial: items.find(({ type }) => type === "trial") };
}

/** A ledger of payments, and the Re-told card that each was made for. */
function payments({ card, key, payment }, count: number) {
  const paid = Array.from({ length: count }, (_, index) => {
    const [_id, own] = [randomID(), `${payment.move.by}-${randomID()}`];
    const entry = { ...payment, at: payment.at - count + index, move: { ...payment.move, card: _id } };
    return { entry: [own, entry], card: { ...JSON.parse(JSON.stringify(card).replaceAll(key, own)), _id } };
  });
  return { ledger: Object.fromEntries(paid.map(({ entry }) => entry)), cards: paid.map((one) => one.card) };
}

function countReplays() {
  globalThis.replayed = new Set();
  addEventListener("sandboxInit", () =>
    Hooks.once("init", () => {
      const { prototype } = CONFIG.ChatMessage.dataModels.card;
      Object.defineProperty(prototype, "state", {
        get() {
          replayed.add(this.parent.id);
          return Reflect.get(Object.getPrototypeOf(prototype), "state", this);
        },
      });
    }),
  );
}

/** Until the GM has logged in and opened a sheet. One card in ten has been paid for. */
function replayedAtLogin(messages: number) {
  return withTable({}, async (table) => {
    const { ledger, cards } = payments(await playSamples(table), messages / 10);
    const actor = await createCharacter(table, "Wren", 8, { ledger });
    await seedLog(table, actor, messages - cards.length);
    await table.seed("ChatMessage", cards);
    const gm = await table.join("Gamemaster");
    await gm.addInitScript(countReplays);
    await table.reload(gm);
    await openSheet(gm, actor);
    return gm.evaluate(() => replayed.size);
  });
}

export async function loginRows(): Promise<Row[]> {
  const [short, long] = [await replayedAtLogin(2000), await replayedAtLogin(20_000)];
  const what = "Cards replayed at login, 20,000 against 2,000";
  return [{ what, measured: `${long} and ${short}`, budget: "the same", met: long === short && short > 0 }];
}

export function campaignRows(): Promise<Row[]> {
  const play = async (table: Table, campaigns: number) => {
    const samples = await playSamples(table);
    const items = Array.from({ length: 50 * campaigns }, () => ({ ...samples.trial, _id: randomID() }));
    const { line } = samples;
    const lines = Array.from({ length: 300 * campaigns }, (_, index) => [
      randomID(),
      JSON.stringify({ ...line, at: line.at - index }),
    ]);
    const actor = await createCharacter(table, "Wren", 50, {
      items,
      flags: { fourfold: { chronicle: Object.fromEntries(lines) } },
      ledger: payments(samples, 600 * campaigns).ledger,
    });
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
    const cpu = await cpuMeter([gm, player]);
    return {
      sheet: () => cpu(() => player.evaluate(timeSheet, actor)),
      async chronicle() {
        await (await openSheet(player, actor)).getByRole("button", { name: "Chronicle" }).click();
        await player.evaluate(timeSheet, actor);
        return cpu(() => player.evaluate(timeSheet, actor));
      },
      async move() {
        await openSheet(player, actor);
        const card = await call(player, ["roll", "lots"], { actor, attribute: "Prowess", difficulty: 3 });
        await table.settle();
        return cpu(() => player.evaluate(timeMove, [card, "0:retell"]).then(() => table.settle()));
      },
    };
  };
  return withTable({}, (first) =>
    withTable({}, async (second) => {
      const worlds = [await play(first, 1), await play(second, 10)];
      const timed = (what: "move" | "sheet" | "chronicle") =>
        inTurns(
          worlds.map((world) => world[what]),
          11,
        );
      return [
        ratio("Opening a sheet, ten campaigns against one (CPU)", await timed("sheet"), 2),
        ratio("A paid move, ten campaigns against one (CPU)", await timed("move"), 2),
        ratio("Opening it at its chronicle, ten against one (CPU)", await timed("chronicle"), 2),
      ];
    }),
  );
}

/** The same 6,000 cards, whether or not four characters' ledgers hold the payments for 2,400 of them. */
function clearing(paid: boolean) {
  return withTable({}, async (table) => {
    const samples = await playSamples(table);
    const party = Array.from({ length: 4 }, () => payments(samples, 600));
    for (const { ledger } of party) await createCharacter(table, "Wren", 8, paid ? { ledger } : {});
    const cards = [...party, payments(samples, 3600)].flatMap((one) => one.cards);
    const times = [];
    for (let round = 0; round < 3; round++) {
      await table.seed("ChatMessage", cards);
      const gm = await table.join("Gamemaster");
      await gm.requestGC();
      const cpu = await cpuMeter([gm]);
      const clear = () => gm.evaluate(() => ChatMessage.deleteDocuments([], { deleteAll: true }).then(() => {}));
      times.push(await cpu(() => clear().then(() => table.settle())));
      await table.leave(gm);
    }
    if (table.writes.some(({ data }) => JSON.stringify(data).includes("-refund")))
      throw new Error("A payment was returned.");
    return median(times);
  });
}

export async function clearingRows(): Promise<Row[]> {
  return [
    ratio("Clearing the chat, full ledgers against empty (CPU)", [await clearing(false), await clearing(true)], 1.5),
  ];
}

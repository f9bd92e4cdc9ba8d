import type { Page } from "@playwright/test";
import { openSheet } from "../../browser/support/screen.ts";
import { withTable } from "../../browser/support/script.ts";
import type { Table } from "../../browser/support/table.ts";
import { call, createCharacter, seedLog } from "./samples.ts";
import { timeDrawing, timeMove, timePanel, timeRoll, timeSheet } from "./in-page.ts";
import { inTurns, ratio, type Row } from "./measure.ts";

const ROUNDS = 81;

/** Timed in the page; whatever it set going has ended before the next one starts. */
function timer(table: Table, page: Page, measure: (given: never) => Promise<number>, given: unknown) {
  return async () => {
    await page.bringToFront();
    const time = await page.evaluate(measure, given);
    await table.settle();
    return time;
  };
}

async function fill(table: Table, messages: number) {
  const actor = await createCharacter(table, "Wren");
  await seedLog(table, actor, messages);
  await table.join("Gamemaster");
  const player = await table.join("Player 1");
  const card = await call(player, ["roll", "lots"], { actor, attribute: "Prowess", difficulty: 3 });
  await table.settle();
  // Loading leaves garbage, and collecting it is not part of any later step.
  await player.requestGC();
  return { move: timer(table, player, timeMove, [card, "0:retell"]), sheet: timer(table, player, timeSheet, actor) };
}

export function logRows(): Promise<Row[]> {
  return withTable({}, (shortTable) =>
    withTable({}, async (longTable) => {
      const logs = [await fill(shortTable, 50), await fill(longTable, 5000)];
      const timed = (what: "move" | "sheet") =>
        inTurns(
          logs.map((log) => log[what]),
          ROUNDS,
        );
      return [
        ratio("A move, 5,000 messages against 50", await timed("move"), 1.2),
        ratio("Opening a sheet, 5,000 messages against 50", await timed("sheet"), 1.2),
      ];
    }),
  );
}

/** A copy of a stored casting, Re-told until it has this many moves. */
function retold(card: { system: { moves: object } }, actor: string, moves: number) {
  const [[first, roll]] = Object.entries(card.system.moves);
  const retells = Array.from({ length: moves - 1 }, (_, index) => {
    const data = { payer: { uuid: actor, name: "Payer" }, dice: [[1 + (index % 4)], [2]] };
    return [`move-${index}`, { ...roll, kind: "retell", parent: index ? `move-${index - 1}` : first, data }];
  });
  return { ...card, _id: null, system: { ...card.system, moves: { [first]: roll, ...Object.fromEntries(retells) } } };
}

export function sizeRows(): Promise<Row[]> {
  return withTable({}, async (table) => {
    const sheets = [await createCharacter(table, "Wren", 50), await createCharacter(table, "Hoarder", 500)];
    const crowd = [];
    for (let seat = 0; seat < 40; seat++) crowd.push(await createCharacter(table, `Seat ${seat}`, 3));
    const gm = await table.join("Gamemaster");
    const player = await table.join("Player 1");
    // A player with several characters would be asked who pays.
    const paying = await createCharacter(table, "Payer", 3, { owner: "Player 2" });
    const payer = await table.join("Player 2");
    const timed = (measure: (given: never) => Promise<number>, inputs: unknown[], rounds = 15, page = player) =>
      inTurns(
        inputs.map((input) => timer(table, page, measure, input)),
        rounds,
      );

    await call(payer, ["roll", "lots"], { actor: paying, attribute: "Prowess", difficulty: 3 });
    const casting = table.stored("ChatMessage").at(-1);
    const histories = await table.seed("ChatMessage", [retold(casting, paying, 40), retold(casting, paying, 400)]);
    const groups = [];
    for (const seats of [4, 40]) {
      groups.push(
        await call(gm, ["request"], {
          procedure: "lots",
          actors: crowd.slice(0, seats),
          attribute: "Prowess",
          difficulty: 3,
        }),
      );
      await table.settle();
      for (let seat = 0; seat < seats; seat++) await timer(table, player, timeMove, [groups.at(-1), `${seat}:roll`])();
    }
    const retells = (ids: string[]) => ids.map((id) => [id, "0:retell"]);
    const rows = [
      ratio("Opening a sheet, 500 items against 50", await timed(timeSheet, sheets), 10),
      ratio("Drawing a card, 40 seats against 4", await timed(timeDrawing, groups), 10),
      ratio("Drawing a card, 400 moves against 40", await timed(timeDrawing, histories), 10),
      ratio("A move, 400 moves against 40", await timed(timeMove, retells(histories), 15, payer), 10),
    ];

    for (const sheet of sheets) await openSheet(player, sheet);
    for (const [procedure, attribute] of Object.entries({
      pool: "Force",
      lots: "Prowess",
      task: "Locks",
      grit: "March",
    })) {
      for (const by of procedure === "grit" ? ["API"] : ["sheet", "API"]) {
        const [small, large] = await timed(
          timeRoll,
          sheets.map((sheet) => [sheet, procedure, attribute, by]),
          7,
        );
        rows.push({
          what: `Rolling ${procedure} by ${by}, 50 and 500 items`,
          measured: `${small.toFixed(1)} and ${large.toFixed(1)} ms`,
        });
      }
    }
    return rows;
  });
}

function wounds(count: number) {
  const system = { features: [{ name: "Harm", rank: 1 }] };
  return Array.from({ length: count }, (_, index) => ({ type: "condition", name: `Wound ${index}`, system }));
}

export function crowdRows(): Promise<Row[]> {
  return withTable({}, async (table) => {
    const sheets = [];
    for (const count of [12, 120])
      sheets.push(await table.createActor({ name: `Wounded ${count}`, owners: ["Player 1"], effects: wounds(count) }));
    const ghoul = await table.createActor({ name: "Ghoul", type: "npc", effects: wounds(2) });
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player 1")];
    const opening = await inTurns(
      sheets.map((sheet) => timer(table, player, timeSheet, sheet)),
      15,
    );
    await gm.keyboard.press("Shift+P");
    const drawing = [];
    for (const added of [6, 54]) {
      for (let token = 0; token < added; token++) await table.createToken(ghoul);
      await table.settle();
      drawing.push(...(await inTurns([timer(table, gm, timePanel, null)], 15)));
    }
    return [
      ratio("Opening a sheet, 120 conditions against 12", opening, 10),
      ratio("Drawing the GM's panel, 60 tokens against 6", drawing, 10),
    ];
  });
}

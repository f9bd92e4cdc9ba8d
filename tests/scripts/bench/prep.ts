import { randomID } from "../../../tools/sandbox/shared/objects.ts";
import { attribute, button, field, openActorTable, openEditor } from "../../browser/sheets/support.ts";
import { withTable } from "../../browser/support/script.ts";
import { atMost, clickCounter, type Row } from "./measure.ts";

function pastedNpcs() {
  return withTable({}, async (table) => {
    const gm = await table.join("Gamemaster");
    const clicks = await clickCounter(gm);
    const rows = Array.from({ length: 20 }, (_, index) => `Wolf ${index}\t3\t2\tBite: Harm 2, Hold 1; Howl: Fear 1\t4`);
    const window = await openActorTable(gm);
    await window.waitFor();
    await gm.keyboard.insertText(["Name\tProwess\tEverything else\tEffects\tOut at", ...rows].join("\n"));
    await button(window, "Create 20").click();
    await window.waitFor({ state: "detached" });
    const effects = table.stored("Actor").flatMap(({ items }) => items.filter(({ type }) => type === "effect"));
    if (effects.length !== 40) throw new Error("The NPCs were not made.");
    return atMost("Clicks, twenty NPCs with Effects from a spreadsheet", await clicks(), 3);
  });
}

/** A request is one round trip deeper than the deepest that was answered before it was sent. */
function countRoundTrips() {
  const { emit } = game.socket;
  Object.assign(globalThis, { roundTrips: 0, shown: new Set() });
  game.socket.emit = (event, data, answer) => {
    const depth = globalThis.roundTrips + 1;
    const count = (reply) => {
      globalThis.roundTrips = Math.max(globalThis.roundTrips, depth);
      globalThis.shown.add(document.querySelector("progress")?.value);
      answer(reply);
    };
    return emit.call(game.socket, event, data, answer && count);
  };
}

/** Every token has a rating of its own, so each must be written. */
function carriedRename() {
  return withTable({}, async (table) => {
    const force = { ...attribute("Force", "pool", 1), _id: randomID() };
    const strike = { name: "Strike", type: "effect", system: { attribute: "Force" } };
    const actors = Array.from({ length: 200 }, (_, index) => ({
      _id: randomID(),
      name: `Ghoul ${index}`,
      type: "npc",
      items: [force, strike],
    }));
    const delta = { items: [{ ...force, system: { ...force.system, rating: 2 } }] };
    const tokens = Array.from({ length: 500 }, (_, index) => ({
      name: "Ghoul",
      actorId: actors[index % 200]._id,
      delta,
    }));
    await table.seed("Actor", actors);
    await table.seed("Scene", [{ name: "Crypt", tokens }]);
    const gm = await table.join("Gamemaster");
    const editor = await openEditor(gm);
    await field(editor, "Name of Force").fill("Might");
    await button(editor, "Save…").click();
    await gm.evaluate(countRoundTrips);
    await button(editor, "Save, and make the ticked changes").click();
    await editor.waitFor({ state: "detached", timeout: 300_000 });
    if (JSON.stringify([table.stored("Actor"), table.stored("Scene")]).includes('"Force"'))
      throw new Error("The rename was not carried.");
    const [roundTrips, steps] = await gm.evaluate(() => [globalThis.roundTrips, globalThis.shown.size]);
    if (steps < 10) throw new Error("No progress was shown.");
    return atMost("Round trips, a rename to 200 actors and 500 tokens", roundTrips, 20);
  });
}

export async function prepRows(): Promise<Row[]> {
  return [await pastedNpcs(), await carriedRename()];
}

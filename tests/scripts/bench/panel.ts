/** The Party panel in a fight of four against six, on a small laptop. */
import { button, openPanel } from "../../browser/support/panel.ts";
import { withTable } from "../../browser/support/script.ts";
import { atMost, clickCounter, type Row } from "./measure.ts";

const MOVES = 10;

/** Runs in the page. Everyone has a wound, which should last, and every other one is held, which should not. */
async function setTheScene() {
  const npcs = canvas.scene.tokens.filter(({ actor }) => actor.type === "npc");
  for (const token of npcs.slice(6)) await token.delete();
  const cut = { type: "condition", name: "Cut", system: { features: [{ name: "Harm", rank: 1 }], injury: true } };
  const held = { type: "condition", name: "Held", system: { features: [{ name: "Hold", rank: 2 }], modifier: -1 } };
  for (const [index, { actor }] of canvas.scene.tokens.contents.entries())
    await actor.createEmbeddedDocuments("ActiveEffect", index % 2 ? [cut, held] : [cut]);
}

async function redrawsForMoves(moves: number) {
  const drawings = [];
  Hooks.on("renderPartyPanel", drawings.push.bind(drawings));
  const [token] = canvas.scene.tokens.contents;
  for (let step = 1; step <= moves; step++) await token.update({ x: 100 * step });
  if (token.x !== 100 * moves) throw new Error("The token did not move.");
  await new Promise((resolve) => setTimeout(resolve, 200));
  return drawings.length;
}

export function panelRows(): Promise<Row[]> {
  return withTable({ party: true, context: { viewport: { width: 1366, height: 768 } } }, async (table) => {
    const { gm, panel } = await openPanel(table);
    await gm.evaluate(setTheScene);
    await button(panel, "Count rounds").click();
    await button(panel, /^Target Bryn/).click();
    await table.settle();
    if ((await panel.locator(".ff-combatant").count()) !== 10) throw new Error("The panel does not show ten rows.");
    const { width, y, height } = await panel.boundingBox();
    const scrolled = await panel.locator(".ff-sides").evaluate((sides) => sides.scrollHeight - sides.clientHeight);
    const redraws = await gm.evaluate(redrawsForMoves, MOVES);

    const clicks = await clickCounter(gm);
    await button(panel, "End the fight").click();
    await button(gm.locator(".ff-dialog"), /^End the fight and clear/).click();
    await table.settle();
    const left = await panel.locator(".ff-mentions").allInnerTexts();
    if (table.stored("Combat").length || left.length < 10 || !left.every((line) => line.endsWith("Cut")))
      throw new Error("The fight was not cleared up.");
    return [
      atMost("The panel's width in pixels, four against six", width, 360),
      atMost("Pixels of it out of sight at 1366×768", scrolled + Math.max(0, y + height - 768), 0),
      atMost(`Its redraws for ${MOVES} moves of a token`, redraws, 0),
      atMost("Clicks, ending a fight and clearing up", await clicks(), 2),
    ];
  });
}

import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { lots, pool, task } from "../../src/rules/index.ts";
import { seeded, THOROUGH } from "../records/support/random.ts";
import { packs } from "./built-packs.ts";
import { simulateFight } from "./simulated-fight.ts";

const FIGHTS = 12 * THOROUGH;

test.each(["pool", "lots", "task"])("the party beats the adventure's ghouls in about three rounds of %s", (game) => {
  const ghoul = packs.npcs.find(({ name }) => name === "Ghoul");
  const foes = [1, 2, 3].map((number) => ({ ...ghoul, name: `Ghoul ${number}` }));
  const rounds = Array.from({ length: FIGHTS }, (_, seed) => simulateFight(game, packs.characters, foes, seeded(seed)));
  const mean = rounds.reduce((total, one) => total + one) / FIGHTS;
  expect(mean).toBeGreaterThanOrEqual(2.5);
  expect(mean).toBeLessThanOrEqual(3.5);
});

test("the manual's table for sizing opposition agrees with the rules", async () => {
  const manual = (await readFile("docs/fights.md", "utf8")).replaceAll(/ +/g, " ");
  const hits = {
    "FOCUS/BURDEN": (gap) => {
      const dice = { focus: 2, burden: 1 };
      return 1 - pool.odds({ rank: 0, ...dice, sides: 6, opposition: { rank: gap, ...dice } }).fail;
    },
    "Cast Lots": (gap) => lots.odds({ attribute: 4, difficulty: 4 + gap, attack: true }).success,
    Task: (gap) => task.odds({ ability: 4, level: 4 + gap }).success,
  };
  const isHit = {
    "FOCUS/BURDEN": (gap) => hits["FOCUS/BURDEN"](-gap),
    "Cast Lots": (gap) => lots.odds({ attribute: 4, difficulty: 4 + gap }).failure,
    Task: (gap) => hits.Task(-gap),
  };
  for (const game of Object.keys(hits)) {
    const cells = [-2, -1, 0, 1, 2].map((gap) => [hits, isHit].map((odds) => `${Math.round(odds[game](gap) * 100)}%`));
    expect(manual).toContain(`| ${game} | ${cells.map((cell) => cell.join(" / ")).join(" | ")} |`);
  }
});

import { expect, test } from "vitest";
import { consequencesOf } from "../../src/engine/record/consequences.ts";
import { ILSE, PELL } from "./support/game.ts";
import { card, pc } from "./support/setups.ts";

const BURIED = { name: "Buried", features: [{ name: "Harm", rank: 2 }], modifier: -1 };

const asked = (kind, given) =>
  card(kind, { asked: true, stakes: BURIED, difficulty: 3, seats: [pc(ILSE), pc(PELL)], ...given });

const landed = (game) =>
  consequencesOf(game.state, game.visibility !== "public")
    .filter(({ type, awaitsReveal }) => type === "condition" && !awaitsReveal)
    .map(({ target, data }) => [target, data.features, data.modifier]);

const ON_ILSE = [[ILSE.uuid, BURIED.features, -1]];
const pool = (focus, burden) => asked("pool").make("ann", "roll", { dice: [[focus], [burden]], effect: null });
const lots = (weal, woe, given) => asked("lots", given).make("ann", "roll", { dice: [[weal], [woe]] });
const task = (difficulty) => asked("task", { difficulty }).make("ann", "roll", { dice: [[5, 6]] });

test("stakes land on a failure, and not on a success, a Match or a WASTE", () => {
  expect([pool(1, 2), lots(1, 1), task(9)].map(landed)).toEqual([ON_ILSE, ON_ILSE, ON_ILSE]);
  expect([pool(3, 2), pool(2, 2), lots(2, 2), lots(4, 1), task(0)].flatMap(landed)).toEqual([]);
});

test("undo, Correct, a ruling and a Re-tell take them back, and Try again does not", () => {
  const correction = { seat: 0, rating: 3, difficulty: 0, option: "" };
  const takenBack = [
    task(9).make("gm", "undo"),
    task(9).make("gm", "correct", correction, -1),
    task(9).make("gm", "overrule", { seat: 0, outcome: "success" }, -1),
    lots(1, 1).make("ann", "retell", { payer: ILSE, dice: [[2], [2]] }),
  ];
  expect(takenBack.flatMap(landed)).toEqual([]);
  expect(landed(lots(1, 1).make("ann", "again", { modifier: 0, dice: [[2], [2]] }))).toEqual(ON_ILSE);
});

test("the stakes of a concealed outcome wait until it is revealed", () => {
  const game = lots(1, 1, { conceal: "reason" });
  expect(landed(game)).toEqual([]);
  expect(game.text("ann")).not.toContain("Buried");
  expect(landed(game.make("gm", "reveal", { what: "all" }, -1))).toEqual(ON_ILSE);
});

test("each attribute of a choice rolls its own dice, and names its own outcome", () => {
  const answers = [
    { attribute: "Force", rating: 3 },
    { attribute: "Access", rating: 1 },
  ];
  const hands = [{ focus: 2, burden: 2, effects: [], instead: [{ attribute: "Access", focus: 1, burden: 1 }] }];
  const game = asked("pool", { offered: ["Force", "Access"], seats: [pc(ILSE, 3, { answers })], details: { hands } });
  expect(game.text("ann")).toMatch(/Force or Access.*On a failure: Buried.*Roll Force.*Roll Access/);
  game.press("ann", "0:roll.1", (counts) => counts.map((count) => Array(count).fill(2)));
  expect(game.text("ann")).toMatch(/Ilse fails.*Access/);
  expect(landed(game)).toEqual(ON_ILSE);
});

test("a finished card tells the stakes that landed, even those that were concealed", () => {
  const game = lots(1, 1, { conceal: "difficulty" }).make("gm", "skip", {}, 1);
  expect(game.text("ann")).toMatch(/Buried.*Harm 2.*−1/);
  expect(lots(2, 2, { conceal: "difficulty" }).text("ann")).not.toContain("Buried");
});

import { describe, expect, test } from "vitest";
import * as rules from "../../src/rules/index.ts";
import { call } from "./support.ts";

const rolled = { rank: 1, focus: [3, 5], burden: [2], opposition: 2 };
const modifiers = { circumstances: [2], advantages: [-1], capped: true };
const trial = { mustered: 7, risks: [{ faces: [1], after: 0 }], dice: [2] };

/** A sound argument for each call, with every field given. */
const SOUND = {
  "pool.resolve": { ...rolled, pick: { focus: 1, burden: 0 } },
  "pool.suggest": rolled,
  "pool.options": rolled,
  "pool.odds": { rank: 1, focus: 2, burden: 1, sides: 6, opposition: 2 },
  "lots.resolve": { attribute: 3, difficulty: 4, attack: true, weal: 1, woe: 4 },
  "lots.odds": { attribute: 3, difficulty: 4, attack: true },
  "lots.assess": { proficiency: 3, tier: 4, commitment: "prod", adjustment: 1 },
  "task.modifier": modifiers,
  "task.resolve": { ability: 3, level: 4, dice: [1, 10], ...modifiers },
  "task.odds": { ability: 3, level: 4, ...modifiers },
  "task.automatic": { ability: 3, level: 4, time: true, tools: true, calm: true },
  "grit.muster": { soul: true, background: false, advantages: 1, disadvantages: 2 },
  "grit.resolve": trial,
  "grit.odds": trial,
};

describe.each(Object.entries(SOUND))("%s", (name, sound) => {
  test("names any field that holds nonsense", () => {
    for (const field of Object.keys(sound)) {
      for (const nonsense of ["3", 1.5, NaN, Infinity, 1e6, 3n, Symbol("x"), {}, [NaN], () => 1]) {
        expect(() => call(name, { ...sound, [field]: nonsense })).toThrow(new RegExp(`^${field}\\S* must be `));
      }
    }
  });

  test("wants an object", () => {
    for (const argument of [null, 3, "3", []]) expect(() => call(name, argument)).toThrow("must be an object");
  });

  test("leaves its argument as it was", () => {
    const argument = structuredClone(sound);
    call(name, argument);
    expect(argument).toEqual(sound);
  });
});

test.each([
  ["pool.resolve", { rank: 21 }, "rank must be a whole number from -20 to 20, not 21."],
  ["pool.resolve", { focus: [3, 13] }, "focus[1] must be a whole number from 1 to 12, not 13."],
  ["pool.resolve", { burden: [1, 1, 1, 1, 1, 1, 1] }, "burden must be a list of 1 to 6, not a list of 7."],
  ["pool.resolve", { focus: [] }, "focus must be a list of 1 to 6"],
  ["pool.resolve", { focus: Array(2) }, "focus[0] must be"],
  ["pool.resolve", { pick: { focus: 2, burden: 0 } }, "pick.focus must be a whole number from 0 to 1"],
  ["pool.resolve", { pick: undefined }, "pick must be an object"],
  ["pool.suggest", { opposition: -41 }, "opposition must be a whole number from -40 to 40"],
  ["pool.odds", { focus: 7 }, "focus must be a whole number from 1 to 6"],
  ["pool.odds", { sides: 20 }, "sides must be one of 4, 6, 8, 10, 12, not 20."],
  ["pool.odds", { opposition: null }, "opposition must be"],
  ["pool.odds", { opposition: { rank: 0, focus: 1, burden: 0 } }, "opposition.burden must be"],
  ["lots.resolve", { weal: 5 }, "weal must be a whole number from 1 to 4"],
  ["lots.resolve", { woe: 0 }, "woe must be a whole number from 1 to 4"],
  ["lots.resolve", { attribute: undefined }, "attribute must be a whole number from -20 to 20, not undefined."],
  ["lots.resolve", { attribute: 21, difficulty: undefined }, "attribute must be"],
  ["lots.assess", { commitment: "poke" }, 'commitment must be one of "observe", "inspect", "prod", not "poke".'],
  ["task.resolve", { ability: -1 }, "ability must be a whole number from 0 to 9"],
  ["task.resolve", { level: 10 }, "level must be a whole number from 0 to 9"],
  ["task.resolve", { dice: [4] }, "dice must be a list of 2, not a list of 1."],
  ["task.resolve", { dice: [4, 11] }, "dice[1] must be a whole number from 1 to 10"],
  ["task.resolve", { circumstances: [1, 0] }, "circumstances[1] must be a whole number from -6 to -1 or from 1 to 6"],
  ["task.resolve", { circumstances: [7] }, "circumstances[0] must be"],
  ["task.resolve", { advantages: [-4] }, "advantages[0] must be"],
  ["task.odds", { level: undefined }, "level must be"],
  ["grit.muster", { disadvantages: -1 }, "disadvantages must be"],
  ["grit.resolve", { dice: [7] }, "dice[0] must be a whole number from 1 to 6"],
  ["grit.resolve", { dice: [1, 1, 1, 1] }, "dice must be a list of 0 to 3"],
  ["grit.resolve", { dice: [6, 6, 1] }, "dice must be a list of 2, as the abiding Challenge failed"],
  ["grit.odds", { dice: [6, 6, 1] }, "the abiding Challenge failed"],
  ["grit.resolve", { risks: [...trial.risks, ...trial.risks] }, "risks[1].faces must be faces that hold no Risk yet"],
  ["grit.resolve", { risks: [{ faces: [2, 2], after: 0 }] }, "risks[0].faces must be"],
  ["grit.resolve", { risks: [{ faces: [], after: 0 }] }, "risks[0].faces must be a list of 1 to 6"],
  ["grit.resolve", { risks: [{ faces: [1], after: 2 }] }, "risks[0].after must be a whole number from 0 to 1"],
  ["grit.resolve", { dice: [1, 1, 1], risks: [{ faces: [1], after: 3 }] }, "risks[0].after must be"],
])("%s refuses %j", (name, fault, message) => {
  expect(() => call(name, { ...SOUND[name], ...fault })).toThrow(message);
});

test("null stands for a field that is left out", () => {
  expect(rules.pool.options({ ...rolled, opposition: null })[0].outcome).toBeNull();
  expect(rules.lots.resolve({ attribute: null, difficulty: null, weal: 1, woe: 1 }).outcome).toBeNull();
  expect(rules.task.resolve({ ability: 1, level: null, dice: [5, 6], advantages: null }).outcome).toBeNull();
});

test("no result is minus zero", () => {
  expect(rules.task.resolve({ ability: -0, dice: [5, 5] })).toMatchObject({ shift: 0, effectLevel: 0 });
  expect(rules.grit.resolve({ mustered: -0, dice: [] }).grit).toBe(0);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { task } from "../../src/rules/index.ts";
import { everyRoll, forAll, product, range, share, whole } from "./support.ts";

const signed = (max) => fc.array(whole(-max, max).filter(Boolean), { maxLength: 6 });
const modifiers = fc.record({ circumstances: signed(6), advantages: signed(3), capped: fc.boolean() });

/** Lists that come to a modifier from −9 to 9. */
function worth(modifier) {
  const advantage = Math.trunc(modifier / 3);
  return { circumstances: [modifier - advantage].filter(Boolean), advantages: [advantage].filter(Boolean) };
}

function expected(ability, level, modifier, [first, second]) {
  const total = first + second + modifier;
  let effectLevel = ability;
  for (let step = 13; step <= total; step += 2) effectLevel++;
  for (let step = 9; step >= total; step -= 2) effectLevel--;
  const [skill, luck] = [ability - level, effectLevel - ability];
  let extraordinary = null;
  if (effectLevel >= level + 5) extraordinary = luck > skill ? "luck" : "skill";
  if (effectLevel <= level - 5) extraordinary = luck < skill ? "luck" : "skill";
  const outcome = effectLevel >= level ? "success" : "failure";
  return { modifier, total, shift: luck, effectLevel, outcome, extraordinary };
}

const TASKS = product(range(0, 9), range(0, 9), range(-9, 9));

test("every total settles every Task", () => {
  const totals = everyRoll(2, 10).filter(([first, second]) => first === 1 || second === 10);
  for (const [ability, level, modifier] of TASKS) {
    const results = totals.map((dice) => task.resolve({ ability, level, dice, ...worth(modifier) }));
    expect(results).toEqual(totals.map((dice) => expected(ability, level, modifier, dice)));
  }
});

test("the odds of every Task agree with a count of all hundred rolls", () => {
  const rolls = everyRoll(2, 10);
  for (const [ability, level, modifier] of TASKS) {
    const levels = rolls.map((dice) => expected(ability, level, modifier, dice).effectLevel);
    expect(task.odds({ ability, level, ...worth(modifier) })).toEqual({
      success: share(levels, (effect) => effect >= level),
      extraordinarySuccess: share(levels, (effect) => effect >= level + 5),
      extraordinaryFailure: share(levels, (effect) => effect <= level - 5),
    });
  }
});

test("an Outcome Test has an Effect Level and is never Extraordinary", () => {
  const result = task.resolve({ ability: 9, dice: [10, 10], ...worth(9) });
  expect(result).toMatchObject({ effectLevel: 18, outcome: null, extraordinary: null });
});

test("the best and the worst of each list count, and the first of equals", () => {
  expect(task.modifier({ circumstances: [1, 4, -2, 4, -2], advantages: [-1, -3] })).toEqual({
    modifier: -1,
    held: false,
    counted: { circumstances: [false, true, true, false, false], advantages: [false, true] },
  });
});

test("the modifier is the sum of what counted, unless the cap held it", () => {
  forAll(modifiers, (given) => {
    const { modifier, held, counted } = task.modifier(given);
    const sum = ["circumstances", "advantages"]
      .flatMap((list) => given[list].filter((_, index) => counted[list][index]))
      .reduce((a, b) => a + b, 0);
    expect(modifier).toBe(given.capped ? Math.max(-6, Math.min(6, sum)) : sum);
    expect(held).toBe(modifier !== sum);
  });
});

test("neither order nor repetition changes the modifier", () => {
  forAll(modifiers, (given) => {
    const twice = (list) => [...list, ...list].reverse();
    const repeated = { ...given, circumstances: twice(given.circumstances), advantages: twice(given.advantages) };
    expect(task.modifier(repeated).modifier).toBe(task.modifier(given).modifier);
  });
});

test("automatic success needs the Level, time, tools and calm", () => {
  const easy = { ability: 4, level: 4, time: true, tools: true, calm: true };
  expect(task.automatic(easy)).toBe(true);
  expect(task.automatic({ ...easy, ability: 0, level: undefined })).toBe(true);
  for (const lack of [{ level: 5 }, { time: false }, { tools: false }, { calm: false }]) {
    expect(task.automatic({ ...easy, ...lack })).toBe(false);
  }
});

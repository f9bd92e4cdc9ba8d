import fc from "fast-check";
import { expect, test } from "vitest";
import { evenSpread } from "../../src/engine/spread.ts";

test("the usual totals give a character strengths and weaknesses", () => {
  expect(evenSpread(3, 3, { min: -1, max: 2 })).toEqual([2, 1, 0]);
  expect(evenSpread(6, 20, { min: 1, max: 5 })).toEqual([5, 4, 4, 3, 2, 2]);
  expect(evenSpread(5, 13, { min: 0, max: 5 })).toEqual([5, 4, 2, 2, 0]);
});

test("a spread keeps to its range, and meets its total as nearly as that allows", () => {
  const between = (min, max) => fc.integer({ min, max });
  const holds = (count, total, min, width) => {
    const spread = evenSpread(count, total, { min, max: min + width });
    expect(spread.filter((one) => one >= min && one <= min + width)).toHaveLength(count);
    const nearest = Math.min(Math.max(total, count * min), count * (min + width));
    expect(spread.reduce((sum, one) => sum + one, 0)).toBe(nearest + 0);
  };
  fc.assert(fc.property(between(0, 40), between(-30, 200), between(-5, 5), between(0, 12), holds), {
    seed: 1,
    numRuns: 500,
  });
});

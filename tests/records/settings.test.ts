import { expect, test, vi } from "vitest";
import { Setting } from "../../src/models/setting.ts";

const read = (stored, initial, options) => {
  vi.stubGlobal("game", { settings: { get: () => stored } });
  return new Setting("probe", initial, options).value;
};

test.each([
  [-1, 1],
  [0, 1],
  [1.5, 2],
  [7, 7],
  [99, 20],
  [Number.NaN, 3],
  [null, 3],
])("a price that is stored as %s counts as %s", (stored, price) => {
  expect(read(stored, 3, { range: { min: 1, max: 20, step: 1 } })).toBe(price);
});

test("a value that is not among a setting's choices counts as its default", () => {
  expect([7, 8].map((stored) => read(stored, 6, { choices: { 6: "d6", 8: "d8" } }))).toEqual([6, 8]);
});

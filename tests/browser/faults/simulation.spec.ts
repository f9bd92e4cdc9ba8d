import { expect, test } from "../support/index.ts";
import { simulate } from "./simulation/simulation.ts";

test("after random play on a bad network, all agree, ledgers balance, nothing is stuck or leaked @slow", async ({
  table,
}) => {
  test.slow();
  const { faults, entries, kinds, conditions } = await simulate(table, {
    seed: table.generation,
    moves: 200,
    lull: 0,
    patience: 400,
  });
  expect(faults).toEqual([]);
  expect(entries.retell ?? entries.blot, "Portents spent").toBeGreaterThan(0);
  expect(conditions.create, "Conditions landed").toBeGreaterThan(0);
  expect(Object.keys(kinds)).toEqual(expect.arrayContaining(["risk", "again"]));
});

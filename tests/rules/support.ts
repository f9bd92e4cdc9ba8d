import fc from "fast-check";
import { grit, lots, pool, task } from "../../src/rules/index.ts";

/** Calls a rule by a name such as "pool.odds". */
export function call(name, argument) {
  const [procedure, method] = name.split(".");
  return { grit, lots, pool, task }[procedure][method](argument);
}

export function range(min, max) {
  return Array.from({ length: max - min + 1 }, (_, index) => min + index);
}

/** Every way of taking one entry from each list. */
export function product(...lists) {
  return lists.reduce((rows, list) => rows.flatMap((row) => list.map((entry) => [...row, entry])), [[]]);
}

export function everyRoll(count, sides) {
  return product(...range(1, count).map(() => range(1, sides)));
}

export function share(cases, holds) {
  return cases.filter(holds).length / cases.length;
}

export function forAll(arbitrary, check, numRuns = 300) {
  fc.assert(fc.property(arbitrary, check), { seed: 4, numRuns });
}

export function whole(min, max) {
  return fc.integer({ min, max });
}

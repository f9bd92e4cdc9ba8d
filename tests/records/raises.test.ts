import { expect, test } from "vitest";
import { refund } from "../../src/engine/record/ledger.ts";
import {
  costOfRaise,
  nextRaiseKey,
  priceOfRaise,
  raiseAt,
  ratingAfterUndo,
  standingRaises,
  uncountedRaises,
} from "../../src/engine/record/raises.ts";

const entry = (rating) => ({
  reason: "raise",
  amounts: { developmentPoints: -rating },
  raise: { item: "a", attribute: "Prowess", procedure: "lots", rating },
});

test("a raise costs the new Tier and at least 1, or the flat price", () => {
  expect([-3, 0, 1, 2, 20].map((tier) => priceOfRaise(tier, 1, 0))).toEqual([1, 1, 1, 2, 20]);
  expect([-1, 0, 1, 2].map((rank) => priceOfRaise(rank, 3, 0))).toEqual([3, 3, 3, 6]);
  expect([-3, 1, 20].map((tier) => priceOfRaise(tier, 3, 4))).toEqual([4, 4, 4]);
});

test.each([
  [5, -1, { developmentPoints: 3, storyPoints: 0 }],
  [1, 4, { developmentPoints: 1, storyPoints: 4 }],
  [1, 3, undefined],
  [-2, 6, { developmentPoints: 0, storyPoints: 6 }],
])(
  "with %i Development Points and %i Story Points at two for one, a price of 3 is met by %j",
  (developmentPoints, storyPoints, cost) => {
    expect(costOfRaise(3, { developmentPoints, storyPoints }, 2)).toEqual(cost);
  },
);

test("Undo takes a Tier off, unless the raise has been taken off by hand", () => {
  expect([7, 3, 2, 0].map((tier) => ratingAfterUndo(tier, { rating: 3 }))).toEqual([6, 2, 2, 0]);
});

test("a raise that was undone keeps its key, and no longer stands", () => {
  const first = nextRaiseKey({}, "a");
  const ledger = { [first]: entry(3), ...refund(first, entry(3)) };
  const second = nextRaiseKey(ledger, "a");
  expect(second).not.toBe(first);
  expect(standingRaises({ ...ledger, [second]: entry(3) }, "a")).toEqual([second]);
  expect(raiseAt(ledger, first)).toEqual(entry(3).raise);
  expect(raiseAt({ damaged: { ...entry(3), raise: 7 } as never }, "damaged")).toBeUndefined();
});

test("a rating that was written late is set right by the ledger, and a copy's is left alone", () => {
  const first = nextRaiseKey({}, "a");
  const once = { [first]: entry(3) };
  const twice = { ...once, [nextRaiseKey(once, "a")]: entry(4) };
  expect(uncountedRaises(twice, "a", 2)).toBe(0);
  expect(uncountedRaises(twice, "a", 1)).toBe(1);
  expect(uncountedRaises({ ...once, ...refund(first, entry(3)) }, "a", 1)).toBe(-1);
  expect(uncountedRaises(twice, "copy", 2)).toBe(0);
  expect(uncountedRaises(twice, "a", undefined)).toBe(0);
});

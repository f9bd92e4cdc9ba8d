import { expect, test } from "vitest";
import { lots } from "../../src/rules/index.ts";
import { everyRoll, product, range, share } from "./support.ts";

// Rows are the WEAL die, and columns the WOE die.
const TABLE = [
  ["fumble", null, null, null],
  ["woe", null, null, null],
  ["woe", null, null, null],
  ["waste", "weal", "weal", "crit"],
];

const CHECKS = product([-20, -1, 0, 5, 20], range(-20, 20), [false, true]).map(([attribute, difficulty, attack]) => ({
  attribute,
  difficulty,
  attack,
}));

function expected({ attribute, difficulty, attack }, [weal, woe]) {
  const lot = TABLE[weal - 1][woe - 1];
  const [enough, hopeless, trivial] = [
    attribute >= difficulty,
    difficulty >= attribute + 4,
    attribute >= difficulty + 4,
  ];
  const succeeds = { crit: attack || !hopeless, fumble: trivial }[lot] ?? enough;
  const decidedBy = { crit: hopeless && (attack ? "attack" : "fours"), fumble: trivial && "fours" }[lot] || null;
  const outcome = lot === "waste" ? "stalled" : succeeds ? "success" : "failure";
  return { lot, outcome, decidedBy, tryAgain: enough && ["woe", "waste", "fumble"].includes(lot) };
}

test("a casting with no Difficulty has a Lot and nothing else", () => {
  for (const [[weal, woe], attribute] of product(everyRoll(2, 4), [undefined, 3])) {
    const lot = TABLE[weal - 1][woe - 1];
    expect(lots.resolve({ weal, woe, attribute })).toEqual({ lot, outcome: null, decidedBy: null, tryAgain: false });
  }
});

test("every casting settles every Check by the Lots and the Rule of Fours", () => {
  for (const [check, [weal, woe]] of product(CHECKS, everyRoll(2, 4))) {
    expect(lots.resolve({ ...check, weal, woe })).toEqual(expected(check, [weal, woe]));
  }
});

test("the odds agree with a count of all sixteen castings", () => {
  for (const check of CHECKS) {
    const of = (outcome) => share(everyRoll(2, 4), (dice) => expected(check, dice).outcome === outcome);
    expect(lots.odds(check)).toEqual({ success: of("success"), failure: of("failure"), stalled: 1 / 16 });
  }
});

test.each([
  ["observe", 0, 3],
  ["inspect", 0, 4],
  ["prod", 0, 5],
  ["prod", 1, 6],
  ["inspect", -2, 2],
])("a Proficiency of 4 that may %s, adjusted by %i, assesses as Tier %i", (commitment, adjustment, effective) => {
  const answers = range(-1, 5).map((gap) =>
    lots.assess({ proficiency: 4, tier: effective + gap, commitment, adjustment }),
  );
  expect(answers.map(({ answer }) => answer)).toEqual(["exact", "exact", "near", "near", "near", "far", "far"]);
  expect(answers[0].effective).toBe(effective);
});

test("assessing takes its minutes from the unadjusted Proficiency, and at least one", () => {
  const minutes = (proficiency) => lots.assess({ proficiency, tier: 2, commitment: "prod", adjustment: 1 }).minutes;
  expect([0, 6, 7, 8, 20].map(minutes)).toEqual([8, 2, 1, 1, 1]);
});

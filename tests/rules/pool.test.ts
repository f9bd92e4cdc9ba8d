import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { pool } from "../../src/rules/index.ts";
import { everyRoll, forAll, product, range, share, whole } from "./support.ts";

const ORDER = [null, "fail", "match", "win"];

const dice = fc.array(whole(1, 12), { minLength: 1, maxLength: 6 });
const rolled = fc.record({ rank: whole(-20, 20), focus: dice, burden: dice });
const opposed = fc.tuple(rolled, whole(-8, 8)).map(([roll, gap]) => ({ ...roll, opposition: roll.rank + gap }));
const counts = fc.record({ rank: whole(-6, 6), focus: whole(1, 6), burden: whole(1, 6) });
const unrolled = fc
  .tuple(counts, fc.constantFrom(...pool.SIDES), fc.oneof(whole(-15, 15), counts))
  .map(([own, sides, opposition]) => ({ ...own, sides, opposition }));

/** Every pick, worked out apart from the code under test: a die's place in descending order is how many beat it. */
function everyPick({ rank, focus, burden, opposition }) {
  const above = (faces, index) => faces.toSorted((a, b) => b - a).indexOf(faces[index]);
  return product([...focus.keys()], [...burden.keys()]).map(([white, black]) => {
    const result = rank + focus[white] - burden[black];
    const outcome = opposition === undefined ? null : ORDER[2 + Math.sign(result - opposition)];
    const pick = { focus: white, burden: black };
    return { result, profit: above(focus, white), waste: above(burden, black), outcome, pick };
  });
}

function keepBest(picks, score) {
  const best = Math.max(...picks.map(score));
  return picks.filter((pick) => score(pick) === best);
}

function expectedSuggestion(roll) {
  const scores = [(p) => ORDER.indexOf(p.outcome), (p) => p.profit - p.waste, (p) => -p.waste, (p) => p.result];
  return scores.reduce(keepBest, everyPick(roll))[0].pick;
}

describe("picking", () => {
  test("any pair of dice gives its Result, Profit, Waste and outcome", () => {
    forAll(fc.oneof(rolled, opposed), (roll) => {
      const picks = everyPick(roll);
      expect(picks.map(({ pick }) => ({ ...pool.resolve({ ...roll, pick }), pick }))).toEqual(picks);
    });
  });

  test("the suggestion is the best pick of every roll of three FOCUS and two BURDEN d4", () => {
    for (const [focus, burden, opposition] of product(everyRoll(3, 4), everyRoll(2, 4), range(-3, 3))) {
      const roll = { rank: 0, focus, burden, opposition };
      expect(pool.suggest(roll)).toEqual(expectedSuggestion(roll));
    }
  });

  test("the suggestion is the best pick of larger pools", () => {
    forAll(opposed, (roll) => {
      expect(pool.suggest(roll)).toEqual(expectedSuggestion(roll));
    });
  });

  test("with no opposition the suggestion is the first of the highest Results", () => {
    forAll(rolled, (roll) => {
      expect(pool.suggest(roll)).toEqual(keepBest(everyPick(roll), (p) => p.result)[0].pick);
    });
  });

  test("the options are the unbeaten picks, once each, with the suggestion first", () => {
    forAll(
      fc.oneof(rolled, opposed),
      (roll) => {
        const scores = (p) => [p.outcome ? ORDER.indexOf(p.outcome) : p.result, p.profit, -p.waste];
        const label = (p) => scores(p).join();
        const beats = (a, b) => label(a) !== label(b) && scores(a).every((score, i) => score >= scores(b)[i]);
        const picks = everyPick(roll);
        const unbeaten = picks.filter((pick) => !picks.some((other) => beats(other, pick)));
        const options = pool.options(roll);
        const labels = new Set(unbeaten.map(label));
        expect(new Set(options.map(label))).toEqual(labels);
        expect(options).toHaveLength(labels.size);
        expect(options).toEqual(options.map((option) => unbeaten.find((pick) => label(pick) === label(option))));
        expect(options[0].pick).toEqual(pool.suggest(roll));
      },
      100,
    );
  });
});

describe("odds", () => {
  function everyTest({ rank, focus, burden }, sides) {
    return product(everyRoll(focus, sides), everyRoll(burden, sides)).map(([whites, blacks]) => {
      const picks = everyPick({ rank, focus: whites, burden: blacks });
      const highest = (some) => Math.max(...some.map((p) => p.result));
      return { best: highest(picks), clean: highest(picks.filter((p) => p.waste === 0)) };
    });
  }

  function counted(tests, oppositions) {
    const all = product(tests, oppositions);
    return {
      win: share(all, ([own, theirs]) => own.best > theirs),
      match: share(all, ([own, theirs]) => own.best === theirs),
      fail: share(all, ([own, theirs]) => own.best < theirs),
      cleanWin: share(all, ([own, theirs]) => own.clean > theirs),
    };
  }

  const small = [...product([1, 2, 3], [1, 2, 3], [4]), ...product([1, 2], [1, 2], [6, 8])];
  test.each([...small, [6, 1, 4], [1, 6, 4], [2, 1, 10], [1, 2, 12]])(
    "%i FOCUS and %i BURDEN d%i agree with a count of every roll",
    (focus, burden, sides) => {
      const own = { rank: 2, focus, burden };
      const tests = everyTest(own, sides);
      for (const opposition of range(2 - sides, 2 + sides)) {
        expect(pool.odds({ ...own, sides, opposition })).toEqual(counted(tests, [opposition]));
      }
    },
  );

  test.each([-7, -1, 0, 2, 7])("against a rolling opponent of Rank %i agree with a count of every roll", (rank) => {
    const [own, opposition] = [
      { rank: 0, focus: 2, burden: 2 },
      { rank, focus: 1, burden: 2 },
    ];
    const theirs = everyTest(opposition, 4).map(({ best }) => best);
    expect(pool.odds({ ...own, sides: 4, opposition })).toEqual(counted(everyTest(own, 4), theirs));
  });

  test("sum to 1, and a clean Win is a Win", () => {
    forAll(unrolled, (asked) => {
      const { win, match, fail, cleanWin } = pool.odds(asked);
      expect(win + match + fail).toBeCloseTo(1, 14);
      expect(cleanWin).toBeLessThanOrEqual(win + 1e-15);
    });
  });

  test("another BURDEN die helps a Win and hurts a clean Win", () => {
    forAll(fc.tuple(unrolled, whole(1, 5)), ([asked, burden]) => {
      const [fewer, more] = [burden, burden + 1].map((count) => pool.odds({ ...asked, burden: count }));
      expect(more.win).toBeGreaterThanOrEqual(fewer.win - 1e-15);
      expect(more.cleanWin).toBeLessThanOrEqual(fewer.cleanWin + 1e-15);
    });
  });

  test("one side's Win is the other's Fail", () => {
    forAll(fc.tuple(counts, counts), ([a, b]) => {
      const [first, second] = [
        pool.odds({ ...a, sides: 12, opposition: b }),
        pool.odds({ ...b, sides: 12, opposition: a }),
      ];
      expect(first.win).toBeCloseTo(second.fail, 14);
    });
  });

  test("a certainty is exactly 1 and a long shot is not 0, in the largest pools", () => {
    const full = (rank) => ({ rank, focus: 6, burden: 6 });
    const certain = { win: 1, match: 0, fail: 0, cleanWin: 1 };
    expect(pool.odds({ ...full(20), sides: 12, opposition: full(-20) })).toEqual(certain);
    expect(pool.odds({ ...full(0), sides: 12, opposition: -10 }).fail).toBe(1 / 12 ** 12);
  });
});

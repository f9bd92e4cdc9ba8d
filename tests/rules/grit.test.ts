import fc from "fast-check";
import { expect, test } from "vitest";
import { grit } from "../../src/rules/index.ts";
import { everyRoll, forAll, product, range, share, whole } from "./support.ts";

/** Plays a Test as a table would, ignoring any dice that it does not reach. */
function playOut(mustered, risks, dice) {
  const state = { grit: mustered, pressure: 0, outcome: null, failedAt: null, cameToPass: [] };
  const onFace = {};
  const rolled = [];
  for (const challenge of ["starting", "abiding", "ending"]) {
    risks.forEach(({ faces, after }, index) => {
      if (after !== rolled.length) return;
      state.grit += faces.length;
      for (const face of faces) onFace[face] = index;
    });
    const face = dice[rolled.length];
    if (!face) return { state, rolled };
    rolled.push(face);
    state.pressure += face;
    if (face in onFace) state.cameToPass = [...new Set([...state.cameToPass, onFace[face]])].sort((a, b) => a - b);
    if (state.pressure > state.grit) return { state: { ...state, outcome: "failure", failedAt: challenge }, rolled };
  }
  return { state: { ...state, outcome: "success" }, rolled };
}

/** A Test at any stage: each face is free or holds one of three Risks. */
const trials = fc
  .record({
    mustered: whole(-2, 16),
    holders: fc.array(whole(0, 4), { minLength: 6, maxLength: 6 }),
    times: fc.array(whole(0, 2), { minLength: 3, maxLength: 3 }),
    dice: fc.array(whole(1, 6), { maxLength: 3 }),
  })
  .map(({ mustered, holders, times, dice }) => {
    const planned = times
      .map((after, risk) => ({ after, faces: range(1, 6).filter((face) => holders[face - 1] === risk) }))
      .filter(({ faces }) => faces.length);
    const { rolled } = playOut(mustered, planned, dice);
    return { mustered, dice: rolled, risks: planned.filter(({ after }) => after <= rolled.length) };
  });

test("every muster is the sum of its boxes, with a floor of 3 for a soul", () => {
  const ones = [
    "healthy",
    "rested",
    "fed",
    "motivated",
    "loveOrSpite",
    "failedBefore",
    "succeededBefore",
    "background",
  ];
  expect(Object.keys(grit.BOXES)).toEqual(["soul", ...ones]);
  for (const [disadvantages, ...ticks] of product([0, 7], ...ones.map(() => [false, true]))) {
    const boxes = { ...Object.fromEntries(ones.map((box, i) => [box, ticks[i]])), advantages: 2, disadvantages };
    const sum = ticks.filter(Boolean).length + 2 - disadvantages;
    expect(grit.muster(boxes)).toBe(sum);
    expect(grit.muster({ ...boxes, soul: true })).toBe(3 + Math.max(0, sum));
  }
  expect(grit.muster({})).toBe(0);
});

test("a Test stands where playing it out leaves it", () => {
  forAll(
    trials,
    (trial) => {
      expect(grit.resolve(trial)).toEqual(playOut(trial.mustered, trial.risks, trial.dice).state);
    },
    2000,
  );
});

test("the odds agree with playing out every roll still to come", () => {
  forAll(
    trials,
    ({ mustered, risks, dice }) => {
      const endings = everyRoll(3 - dice.length, 6).map((rest) => playOut(mustered, risks, [...dice, ...rest]).state);
      expect(grit.odds({ mustered, risks, dice })).toEqual({
        success: share(endings, ({ outcome }) => outcome === "success"),
        risks: risks.map((_, index) => share(endings, ({ cameToPass }) => cameToPass.includes(index))),
      });
    },
    1000,
  );
});

test("a Risk cannot rescue a Challenge that has failed", () => {
  const trial = { mustered: 3, dice: [4], risks: [{ faces: [1, 2, 3], after: 1 }] };
  expect(grit.resolve(trial)).toMatchObject({ grit: 3, outcome: "failure", failedAt: "starting" });
  expect(grit.odds(trial)).toEqual({ success: 0, risks: [0] });
});

test("negative Grit fails only once a die is rolled", () => {
  expect(grit.resolve({ mustered: -2, dice: [] }).outcome).toBeNull();
  expect(grit.resolve({ mustered: -2, dice: [1] }).failedAt).toBe("starting");
});

import * as v from "valibot";
import { expect, test } from "vitest";
import { inThisFormat } from "../../src/engine/record/format.ts";
import { refusalOf } from "../../src/engine/record/judge.ts";
import { moveSchema } from "../../src/engine/record/move.ts";
import { advance, replay } from "../../src/engine/record/replay.ts";
import { pendingStepsOf } from "../../src/engine/view/pending.ts";
import { play } from "./support/driver.ts";
import { ILSE, PELL, TOCK } from "./support/game.ts";
import { counter, forSeeds } from "./support/random.ts";
import { card, CARDS, pc, setupOf } from "./support/setups.ts";

const JUNK = [
  undefined,
  null,
  true,
  false,
  -1,
  0,
  1,
  5,
  13,
  35,
  -30,
  1.5,
  1e9,
  "",
  "7",
  "constructor",
  "x".repeat(2001),
  [],
  [[]],
  {},
];

function pathsIn(value, path = []) {
  const inner = typeof value === "object" && value ? Object.keys(value) : [];
  return inner.flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])]);
}

/** A copy with one value replaced or removed, or one entry of a list repeated. */
function damaged(random, whole) {
  const copy = structuredClone(whole);
  const path = random.pick(pathsIn(copy));
  const holder = path.slice(0, -1).reduce((value, key) => value[key], copy);
  if (Array.isArray(holder) && random.odds(0.5)) holder.push(holder[0]);
  else holder[path.at(-1)] = random.pick(JUNK);
  return JSON.parse(JSON.stringify(copy));
}

function replayOrNull(record) {
  try {
    return replay(record);
  } catch {
    return null;
  }
}

function drawAll(game, state) {
  game.state = state;
  game.record.setup = inThisFormat(state.setup);
  for (const user of ["gm", "ann"]) {
    game.look(user, { "-1:tools": "open", open: "0:correct" });
    pendingStepsOf(state, game.viewer(user));
  }
}

function randomGame(random) {
  return play(random.pick(Object.values(CARDS))(random), random, random.pick([0, 3, 12]));
}

test("a damaged record is either refused whole or still draws", () => {
  const met = counter();
  forSeeds(100, (random) => {
    const game = randomGame(random);
    const whole = structuredClone(game.record);
    for (let count = 0; count < 20; count++) {
      const state = replayOrNull(damaged(random, whole));
      met.add(state ? "drawn" : "refused");
      if (state) drawAll(game, state);
    }
  });
  expect(Math.min(met.counts.drawn, met.counts.refused)).toBeGreaterThan(100);
});

test("a garbled move is refused, or else leaves a record that replays and draws", () => {
  const met = counter();
  forSeeds(100, (random) => {
    const game = randomGame(random);
    const { setup } = game.record;
    const moves = Object.entries(game.record.moves);
    for (const [index, [key, { by, who, order, format, ...move }]] of moves.entries()) {
      for (let count = 0; count < 4; count++) {
        const garbled = damaged(random, move);
        const earlier = Object.fromEntries(moves.slice(0, index));
        const state = replay({ setup, moves: earlier });
        const refusal = v.is(moveSchema, garbled) ? refusalOf(state, garbled, game.viewer(by)) : "malformed";
        met.add(refusal ?? "admitted");
        if (refusal) continue;
        advance(state, key, { ...garbled, by, who, order, format });
        expect(state.steps.has(key)).toBe(true);
        drawAll(game, replay({ setup, moves: { ...earlier, [key]: { ...garbled, by, who, order, format } } }));
      }
    }
  });
  for (const answer of ["malformed", "late", "forbidden", "admitted"]) expect(met.counts[answer]).toBeGreaterThan(4);
});

test.each([
  ["a Difficulty off the scale", setupOf("lots", { difficulty: 30 })],
  ["an Ability Level off the ladder", setupOf("task", { seats: [pc(ILSE, -1)], difficulty: 3 })],
  ["a contest of one", setupOf("pool", { details: { contest: true } })],
  [
    "a contest of three",
    setupOf("pool", { seats: [ILSE, PELL, TOCK].map((one) => pc(one)), details: { contest: true } }),
  ],
  ["a procedure that does not exist", { ...setupOf("lots"), kind: "constructor" }],
  ["51 seats", setupOf("lots", { seats: Array.from({ length: 51 }, () => pc(ILSE)) })],
])("a record with %s is damaged before any roll", (_, setup) => {
  expect(() => replay({ setup: inThisFormat(setup), moves: {} })).toThrow();
});

test.each([
  ["a face that the die lacks", "roll", { dice: [[5], [1]] }],
  ["a third die", "roll", { dice: [[1], [1], [1]] }],
  ["a field too many", "roll", { dice: [[1], [1]], outcome: "success" }],
  ["another procedure's move", "pick", { focus: 0, burden: 0 }],
  ["an inherited name", "toString", {}],
  ["an undo with particulars", "undo", { all: true }],
])("a move with %s is malformed", (_, kind, data) => {
  expect(card("lots").refusal("ann", kind, data)).toBe("malformed");
});

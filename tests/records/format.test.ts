import { readFileSync } from "node:fs";
import { afterEach, describe, expect, test, vi } from "vitest";
import { FORMAT } from "../../src/engine/record/format.ts";
import { fateOf, replay } from "../../src/engine/record/replay.ts";
import { RULING_MOVES } from "../../src/engine/record/rulings.ts";
import { SKIP } from "../../src/engine/record/skip.ts";
import { play } from "./support/driver.ts";
import { Game } from "./support/game.ts";
import { forSeeds } from "./support/random.ts";
import { card, CARDS } from "./support/setups.ts";

const randomGame = (random) => play(random.pick(Object.values(CARDS))(random), random, 20);
const contents = ({ rulings, seats, steps }) => [rulings, seats, [...steps]];

function shuffled(random, object) {
  const entries = Object.entries(object).map((entry) => [random.next(), entry]);
  return Object.fromEntries(entries.sort(([a], [b]) => a - b).map(([, entry]) => entry));
}

afterEach(() => vi.restoreAllMocks());

describe("a stored record", () => {
  test("is the same in any order of its keys", () => {
    forSeeds(60, (random) => {
      const { record, state } = randomGame(random);
      expect(contents(replay({ ...record, moves: shuffled(random, record.moves) }))).toEqual(contents(state));
    });
  });

  test("keeps the move that was built on, of two that two keepers wrote at once", () => {
    const game = card("lots").make("ann", "roll", { dice: [[4], [4]] });
    const [[first, roll]] = Object.entries(game.record.moves);
    game.make("ann", "write", { words: "A rainbow" });
    const record = replay({
      ...game.record,
      moves: { late: { ...roll, data: { dice: [[1], [1]] } }, ...game.record.moves },
    });
    expect([fateOf(record, first, roll), fateOf(record, "late", roll)]).toEqual(["standing", "lost"]);
  });

  test("keeps every move when a later release forbids them all", () => {
    forSeeds(60, (random) => {
      const { record, state } = randomGame(random);
      const rules = [...Object.values(state.rules.moves), ...Object.values(RULING_MOVES), SKIP];
      for (const rule of rules) {
        for (const check of ["open", "may", "allows"]) if (rule[check]) vi.spyOn(rule, check).mockReturnValue(false);
      }
      expect(contents(replay(record))).toEqual(contents(state));
      vi.restoreAllMocks();
    });
  });

  test("passes over fields that it does not know, and has defaults for those that it lacks", () => {
    const { record, state } = card("lots").make("ann", "roll", { dice: [[4], [4]] });
    const { kind, seats, format } = record.setup;
    const [[key, move]] = Object.entries(record.moves);
    const setup = { kind, format, seats: [{ ...seats[0], mood: "grim" }], weather: "rain" };
    const read = replay({ setup, moves: { [key]: { ...move, flair: 1, data: { ...move.data, spin: true } } } });
    expect([read.setup, ...contents(read)]).toMatchObject([
      { kind, conceal: "nothing", details: { check: "other" } },
      ...contents(state),
    ]);
  });

  test("from a later format is not guessed at", () => {
    const { record } = card("lots");
    expect(() => replay({ ...record, setup: { ...record.setup, format: FORMAT + 1 } })).toThrow();
  });
});

const storedWorld = (format) => JSON.parse(readFileSync(`tests/fixtures/format-${format}/world.json`, "utf8"));

describe.each(Array.from({ length: FORMAT }, (_, index) => index + 1))("a record of format %i", (format) => {
  const world = storedWorld(format);
  const held = [...world.ChatMessage, ...world.Actor.flatMap(({ items }) => items)];
  const records = held.map(({ system }) => system).filter(({ setup }) => setup);

  test("has every move that it had, in any order of its keys, and is not changed by being read", () => {
    expect(records.length).toBeGreaterThan(format === 1 ? 20 : 8);
    for (const { setup } of records) expect(setup.format ?? 1).toBe(format);
    forSeeds(5, (random) => {
      for (const stored of records) {
        const before = JSON.stringify(stored);
        const made = Object.keys(stored.moves).filter((key) => stored.moves[key].kind !== "blank");
        expect([...replay(stored).steps.keys()]).toEqual(made);
        expect(new Set(replay({ ...stored, moves: shuffled(random, stored.moves) }).steps.keys())).toEqual(
          new Set(made),
        );
        expect(JSON.stringify(stored)).toBe(before);
      }
    });
  });
});

describe("a format 1 record", () => {
  test("plays on, with new moves after the old", () => {
    const stored = storedWorld(1).ChatMessage.find(({ _id }) => _id.startsWith("group")).system;
    const game = Object.assign(new Game(replay(stored).setup), { record: stored, state: replay(stored) });
    game.make("gm", "roll", { dice: [[4], [2]], effect: null });
    forSeeds(10, (random) => {
      const { steps } = replay({ ...stored, moves: shuffled(random, stored.moves) });
      expect([...steps.values()].at(-1).move.kind).toBe("roll");
    });
  });
});

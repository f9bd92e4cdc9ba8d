import { describe, expect, test } from "vitest";
import { ILSE, PELL, TOCK } from "./support/game.ts";
import { card, pc } from "./support/setups.ts";

const task = (ability, difficulty, given) =>
  card("task", { seats: [pc(ILSE, ability, { user: "ann" })], difficulty, ...given });
const roll = (dice, modifiers = []) => ({ dice: [dice], modifiers });
const modifier = (name, value, source = "circumstance") => ({ name, value, source });

test("the card shows the way to the Effect Level, with outweighed modifiers struck through", () => {
  const game = task(3, 5).make(
    "ann",
    "roll",
    roll([6, 7], [modifier("Picks", 2), modifier("Light", 1), modifier("Knack", 1, "advantage")]),
  );
  expect(game.text("ann")).toMatch(/\+3 = 16 Level 3 rises by 2 .* Success Effect Level 5 Adept/);
  expect(game.html("ann").match(/<s>.*?<\/s>/g)).toEqual(["<s>Light +1</s>"]);
});

test("modifiers reach ±9 unless the world holds them to ±6, and an Effect Level can leave the ladder", () => {
  const best = roll([10, 10], [modifier("", 6), modifier("", 3, "advantage")]);
  const [free, held] = [false, true].map((capped) =>
    task(3, null, { details: { capped } }).make("ann", "roll", best).text("ann"),
  );
  expect(free).toMatch(/\+9 = 29 .* Effect Level 12 $/);
  expect(held).toMatch(/\+6 = 26 .* capped at ±6/);
});

test("a group's Outcome Test is ranked by Effect Level, with ties sharing a place", () => {
  const game = card("task", { asked: true, seats: [pc(ILSE, 2), pc(PELL, 4), pc(TOCK, 4)] });
  for (const seat of [0, 1, 2]) game.make("gm", "roll", roll([5, 6]), seat);
  expect(game.text("guest")).toContain("1 Pell 4 1 Tock 4 3 Ilse 2");
});

describe("automatic success", () => {
  test("needs the Ability Level, and gives it as the Effect Level", () => {
    expect(task(3, 4).refusal("ann", "automatic")).toBe("forbidden");
    expect(task(4, 4).make("ann", "automatic").text("ann")).toContain("Success Effect Level 4 Journeyman");
  });

  test("is the GM's to offer when the Task Level is concealed, and the player may still Test", () => {
    const game = task(4, 2, { conceal: "difficulty" });
    expect(game.refusal("ann", "automatic")).toBe("forbidden");
    expect(game.press("gm", "0:offer").buttons("ann")).toEqual(expect.arrayContaining(["0:roll", "0:automatic"]));
  });
});

describe("an Extraordinary Result", () => {
  const skilled = (given) => task(7, 3, given).make("ann", "roll", roll([6, 7]));

  test.each([
    [7, 3, [6, 7], "by skill"],
    [4, 3, [10, 9], "by luck"],
    [6, 3, [8, 9], "by skill"],
    [2, 3, [1, 2], "by luck"],
  ])("Level %i against %i on %j comes %s", (ability, level, dice, cause) => {
    expect(task(ability, level).make("ann", "roll", roll(dice)).text("ann")).toContain(`Extraordinary, ${cause}`);
  });

  test("needs a gap of 5, and dice", () => {
    expect(
      task(7, 3)
        .make("ann", "roll", roll([6, 6]))
        .text("ann"),
    ).not.toContain("Extraordinary");
    expect(task(9, 0).make("ann", "automatic").text("ann")).not.toContain("Extraordinary");
  });

  test("is the player's to describe if it came of skill, until the GM calls it luck", () => {
    const game = skilled();
    expect(game.buttons("ann")).toContain("0:describe");
    expect(game.press("gm", "0:switch").buttons("ann")).toEqual([]);
    expect(game.text("ann")).toContain("by luck The GM describes");
  });

  test("passes to the GM on a veto", () => {
    const game = skilled().make("ann", "describe", { words: "The lock sings" }).press("gm", "0:veto");
    expect(game.look("ann").view.seats[0].body.extraordinary.description).toBe("");
    expect(game.refusal("ann", "describe", { words: "Again" })).toBe("forbidden");
  });

  test("is the GM's to announce when the Task Level is concealed", () => {
    const game = skilled({ conceal: "difficulty" });
    expect(game.text("ann")).not.toContain("Extraordinary");
    expect(game.press("gm", "0:offer").buttons("ann")).toContain("0:describe");
  });
});

test("a Level that drops says so", () => {
  const game = card("task", { difficulty: 3 }).make("ann", "roll", { dice: [[2, 3]], modifiers: [] });
  expect(game.text("ann")).toContain("Level 3 drops by 3");
});

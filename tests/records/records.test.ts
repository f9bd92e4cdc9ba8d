import { describe, expect, test } from "vitest";
import { fateOf, replay } from "../../src/engine/record/replay.ts";
import { pendingStepsOf } from "../../src/engine/view/pending.ts";
import { ILSE, PELL } from "./support/game.ts";
import { card, pc } from "./support/setups.ts";

const NONE = { dice: [[2], [3]] };
const request = (given, visibility) =>
  card("lots", { asked: true, difficulty: 3, note: "Wolves", seats: [pc(ILSE), pc(PELL, 2)], ...given }, visibility);
const awaited = (game, user) => pendingStepsOf(game.state, game.viewer(user)).map(({ actor }) => actor);

describe("moves", () => {
  const stored = (kind, data, parent = "") => ({ seat: 0, parent, kind, data, by: "ann", who: "Ann" });
  const fates = (moves, keys) =>
    keys.map((key) => fateOf(replay({ setup: request().record.setup, moves }), key, stored()));

  test("of two with one parent, the first stored wins", () => {
    const roll = stored("roll", NONE);
    expect(fates({ a: roll, b: roll }, ["a", "b", "unsent"])).toEqual(["standing", "lost", "lost"]);
    expect(fates({ a: roll, b: stored("undo", {}, "a") }, ["a"])).toEqual(["undone"]);
  });

  test("a blank settles one that is still open", () => {
    expect(fates({}, ["a"])).toEqual(["open"]);
    expect(fates({ blank: stored("blank", {}), a: stored("roll", NONE) }, ["a"])).toEqual(["lost"]);
  });

  test("a seat holds 500, and being full stops neither a blank nor another seat", () => {
    const game = request();
    for (let count = 0; count < 250; count++) game.make("ann", "roll", NONE).make("gm", "undo");
    expect([
      game.refusal("ann", "roll", NONE),
      game.refusal("ann", "blank"),
      game.refusal("bob", "roll", NONE, 1),
    ]).toEqual(["full", null, null]);
  });

  test("neither another seat's move nor a correction makes a player's move late", () => {
    const game = request();
    const move = game.move("roll", NONE);
    game.make("bob", "roll", NONE, 1).make("gm", "correct", { seat: 0, rating: 3, difficulty: 5, option: "" }, -1);
    expect(game.move("roll", NONE)).toEqual(move);
  });
});

describe("the GM", () => {
  test("can roll for an absent player or skip them, and undo that", () => {
    const game = request();
    expect(awaited(game, "guest")).toEqual([ILSE.uuid, PELL.uuid]);
    game.press("gm", "0:roll", NONE.dice).make("gm", "skip", {}, 1);
    expect([awaited(game, "guest"), game.refusal("bob", "roll", NONE, 1)]).toEqual([[], "forbidden"]);
    expect(game.text("guest")).toMatch(/Skipped by the GM Success: 1 of 2 .* gm rolled for Ilse gm skipped Pell/);
    expect(awaited(game.make("gm", "undo", {}, 1), "guest")).toEqual([PELL.uuid]);
  });

  test("is the one awaited on a blind card, which its roller cannot read", () => {
    expect(awaited(card("task", {}, "blind"), "gm")).toEqual([null]);
  });

  test("corrects a setup while the dice stay", () => {
    const game = request().make("ann", "roll", NONE).press("gm", "-1:tools").press("gm", "0:correct");
    game.type("gm", "0:correct.difficulty", " +4").press("gm", "0:correct.submit");
    expect(game.text("ann")).toMatch(/2 WEAL 3 WOE No Lot Failure .* corrected Ilse's Difficulty to 4/);
  });

  test("overrules an outcome for those dice only", () => {
    const game = request().make("ann", "roll", NONE).make("gm", "overrule", { seat: 0, outcome: "failure" }, -1);
    expect(game.text("ann")).toContain("Failure by the GM's ruling");
    expect(game.press("ann", "0:retell", NONE.dice).text("ann")).toContain("No Lot Success");
  });

  test("reveals the outcome and then everything, but never the note", () => {
    const game = request({ conceal: "reason" }, "asked").make("ann", "roll", NONE);
    const seen = (user) => ["Success", "Difficulty 3", "Wolves"].filter((words) => game.text(user).includes(words));
    expect([seen("gm").length, seen("ann"), seen("guest")]).toEqual([3, [], []]);
    game.press("gm", "-1:tools").press("gm", "-1:reveal.outcome");
    expect([seen("ann"), seen("guest")]).toEqual([["Success"], ["Success"]]);
    game.make("gm", "reveal", { what: "all" }, -1);
    expect(seen("guest")).toEqual(["Success", "Difficulty 3"]);
  });

  test("sees nothing of a player's roll to themselves", () => {
    const game = card("task", { difficulty: 3 }, "self").press("ann", "0:roll", [[5, 5]]);
    expect([game.text("gm").trim(), game.refusal("gm", "undo")]).toEqual(["A hidden roll", "forbidden"]);
  });
});

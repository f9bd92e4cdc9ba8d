import { describe, expect, test } from "vitest";
import { summaryOf } from "../../src/procedures/grit/record/summary.ts";
import { ILSE, PELL } from "./support/game.ts";
import { card, pc } from "./support/setups.ts";

const trial = (...ticked) => card("trial", { title: "Swim", details: { muster: { ticked, lines: [] } } });
const face = (game, ...dice) => dice.reduce((_, die) => game.press("ann", "0:face", [[die]]), game);
const risk = (name, ...faces) => ({ name, faces, muster: null });
const summary = (game) => summaryOf(game.state);

describe("the Challenges", () => {
  test("a tie at Ending holds", () => {
    expect(face(trial("soul"), 1, 1, 1).text("ann")).toContain("Success Pressure met Grit exactly");
  });

  test("one with no soul can fail at Starting, and then rolls no more and takes no Risk", () => {
    const game = face(trial(), 1);
    expect(game.text("ann")).toContain("Failure It never got going.");
    expect(game.buttons("ann")).toEqual(["0:note.0"]);
  });

  test("a player can undo a note, but never a die", () => {
    const game = face(trial("soul"), 2).make("ann", "note", { challenge: 0, words: "Cold" });
    expect(game.text("bob")).toContain("Starting Cold");
    expect(game.press("ann", "0:undo").refusal("ann", "undo")).toBe("forbidden");
  });

  test("a correction that lowers Grit ends the trial at the die that now fails", () => {
    const game = face(trial("soul", "fed", "rested"), 3, 1, 1);
    game.make("gm", "correct", { seat: 0, rating: 3, difficulty: null, option: "-2" }, -1);
    expect(summary(game)).toMatchObject({ outcome: "failure", grit: 3, pressure: 4 });
  });
});

describe("the muster", () => {
  test("goes with the first die as it was last ticked, and is then fixed", () => {
    const game = face(trial("soul").press("ann", "0:box.motivated").press("ann", "0:add.1"), 5);
    expect(summary(game)).toMatchObject({ outcome: null, grit: 5 });
    const muster = { ticked: ["soul", "fed"], lines: [] };
    expect([game.refusal("ann", "muster", muster), game.refusal("ann", "face", { dice: [[1]], muster })]).toEqual([
      "forbidden",
      "forbidden",
    ]);
  });

  test("a soul's floor comes before Risks", () => {
    const game = trial("soul").press("ann", "0:add.-1").press("ann", "0:muster").make("ann", "risk", risk("Cramp", 6));
    expect(summary(game).grit).toBe(4);
  });
});

describe("a Risk", () => {
  test("shows both chances before the player commits", () => {
    const game = trial("soul").press("ann", "0:risk").press("ann", "0:face.5").press("ann", "0:face.6");
    expect(game.text("ann")).toContain("Grit +2: success goes from <1% to 5%.".replace("<", "&lt;"));
    expect(game.text("ann")).toContain("The Risk comes to pass 65% of the time.");
  });

  test("takes only free faces", () => {
    const game = trial("soul").make("ann", "risk", risk("Cramp", 5, 6));
    expect([[4, 5], [3, 3], [4]].map((faces) => game.refusal("ann", "risk", risk("Eels", ...faces)))).toEqual([
      "forbidden",
      "forbidden",
      null,
    ]);
  });

  test("watches only later dice, the failing one too, and keeps its Grit", () => {
    const game = face(trial("soul"), 2).make("ann", "risk", risk("Cramp", 2)).make("ann", "risk", risk("Eels", 6));
    expect(summary(game).cameToPass).toEqual([]);
    expect(summary(face(game, 6))).toMatchObject({ outcome: "failure", grit: 5, cameToPass: ["Eels"] });
  });

  test("can be withdrawn, or struck by the GM, only until the next die", () => {
    const game = trial("soul").make("ann", "risk", risk("Cramp", 6));
    const answers = () => [game.refusal("ann", "withdraw", { risk: 0 }), game.refusal("gm", "strike", { risk: 0 })];
    expect(answers()).toEqual([null, null]);
    face(game, 1);
    expect(answers()).toEqual(["forbidden", "forbidden"]);
  });
});

test("each seat of a request starts one trial, and the card tallies those that have ended", () => {
  const game = card("grit", { asked: true, seats: [pc(ILSE), pc(PELL)] })
    .press("ann", "0:begin")
    .press("bob", "1:begin");
  expect(game.refusal("ann", "begin")).toBe("forbidden");
  expect(game.text("guest")).toMatch(/Ilse Under way.* Pell Success Success: 1 of 2/);
});

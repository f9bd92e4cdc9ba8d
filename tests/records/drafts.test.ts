/** Nothing that a user has typed or ticked on a card is lost or changed except by their own doing. */
import { expect, test } from "vitest";
import { ILSE, PELL } from "./support/game.ts";
import { card, pc, plan, STRIKE } from "./support/setups.ts";

const trial = () => card("trial", { title: "Swim" });
const weal = () =>
  card("lots", { difficulty: 3 })
    .make("ann", "roll", { dice: [[4], [2]] })
    .press("ann", "0:write");
const words = (game) => game.look("ann").view.seats[0].forms[0].fields[0].value;

test("withdrawing a Risk keeps the unsaved muster", () => {
  const game = trial().make("ann", "risk", { name: "Cramp", faces: [6], muster: null });
  game.press("ann", "0:box.motivated").press("ann", "0:withdraw.0");
  expect(game.look("ann").view.seats[0].body.muster.total).toBe(7);
});

test("a die waits for a Risk that is half written, until it is committed or cancelled", () => {
  const game = trial().press("ann", "0:risk").type("ann", "0:risk", "Cramp");
  expect(() => game.press("ann", "0:face", [[1]])).toThrow("grit.riskUnfinished");
  expect(game.press("ann", "0:cancel").press("ann", "0:face", [[1]]).state.steps.size).toBe(1);
});

test("a Risk that is half written cannot be put out of sight", () => {
  const game = trial().press("ann", "0:risk").type("ann", "0:risk", "Cramp").press("ann", "0:risk");
  expect(words(game)).toBe("Cramp");
  expect(game.press("ann", "0:risk.cancel").look("ann").view.seats[0].forms).toEqual([]);
});

test("a prompt goes after typed words, and replaces only an earlier prompt", () => {
  const second = words(weal().press("ann", "0:prompt.2"));
  const game = weal().type("ann", "0:words", "I laugh.").press("ann", "0:prompt.1").press("ann", "0:prompt.2");
  expect(words(game)).toBe(`I laugh. ${second}`);
});

test("a WEAL that is being typed when someone Re-tells is kept, and is not sent as the FUMBLE unasked", () => {
  const game = weal().type("ann", "0:words", "A rainbow");
  game.make("bob", "retell", { payer: PELL, dice: [[1], [1]] });
  expect([words(game), game.look("ann").actions.has("0:write.submit")]).toEqual(["A rainbow", false]);
  expect(game.press("ann", "0:stillApplies").press("ann", "0:write.submit").text("bob")).toContain("A rainbow");
});

test("a Re-tell that was opened on one casting is not paid for on the next", () => {
  const game = weal().press("bob", "0:retell");
  game.make("ann", "retell", { payer: ILSE, dice: [[4], [4]] });
  expect(game.look("bob").actions.has("0:retell.submit")).toBe(false);
  expect(game.text("bob")).toContain("The dice have changed");
});

test("what the GM typed for the scene is kept, and is not sent for other dice unasked", () => {
  const game = card("pool", { difficulty: 1 }).make("ann", "roll", {
    dice: [
      [5, 6],
      [1, 2],
    ],
    effect: STRIKE,
  });
  const give = (profit, waste) =>
    game.make("ann", "spend", plan(1, 1, { features: [1 - profit, waste - 1], give: { profit, waste } }));
  game.make("ann", "pick", { focus: 0, burden: 0 });
  give(1, 1).look("gm");
  game.type("gm", "0:bad", "The gate gives").type("gm", "0:good", "The garrison wakes").press("ann", "0:undo");
  expect(give(0, 1).look("gm").actions.has("0:scene")).toBe(false);
  const told = game.press("gm", "0:goOn.0").press("gm", "0:scene").text("bob");
  expect([told.includes("The garrison wakes"), told.includes("The gate gives")]).toEqual([true, false]);
});

test("an award that was typed for one text is not paid for another, but an untouched form just follows", () => {
  const game = weal().make("ann", "write", { words: "A rainbow" });
  const rewrite = (text) => game.press("ann", "0:undo").make("ann", "write", { words: text });
  const canAccept = () => game.look("gm").actions.has("0:accept.0");
  expect([canAccept(), rewrite("A lark") && canAccept()]).toEqual([true, true]);
  game.type("gm", "0:award.0", "5");
  expect([canAccept(), rewrite("I am king") && canAccept()]).toEqual([true, false]);
});

test("an answer that was typed for a glance is not sent for a prod unasked", () => {
  const game = card("assess", { asked: true, difficulty: 3 });
  game.make("ann", "approach", { commitment: "observe", minutes: 5 }).look("gm");
  game.type("gm", "0:assess.adjustment", "1").press("ann", "0:undo");
  game.make("ann", "approach", { commitment: "prod", minutes: 5 });
  expect(game.buttons("gm")).not.toContain("0:assess.send");
  expect(game.press("gm", "0:goOn.0").buttons("gm")).toContain("0:assess.send");
});

test("a die from the rival joins a half-made spending", () => {
  const game = card("pool", { seats: [pc(ILSE, 3, { user: "ann" }), pc(PELL)], details: { contest: true } });
  for (const [seat, user] of ["ann", "bob"].entries())
    game.make(user, "roll", { dice: [[2, 5], [1]], effect: STRIKE }, seat);
  for (const [seat, user] of ["ann", "bob"].entries()) game.make(user, "pick", { focus: 0, burden: 0 }, seat);
  game.press("ann", "0:more.2");
  const give = { profit: 1, waste: 0 };
  game.make(
    "bob",
    "spend",
    { ...give, features: [0, 0], bonuses: [], boons: [], complications: [], cancel: 0, give },
    1,
  );
  expect(game.text("ann")).toMatch(/Harm 2 Reach 1 Knock back 1 .*1 Waste left/);
});

test("a correction keeps a half-made pick", () => {
  const game = card("pool", { difficulty: 3 })
    .make("ann", "roll", { dice: [[2, 4, 6], [1]], effect: null })
    .press("ann", "0:focus.1");
  game.make("gm", "correct", { seat: 0, rating: 3, difficulty: 1, option: "" }, -1);
  expect(game.text("ann")).toContain("3 + 4 − 1");
});

test("Cancel forgets a correction's numbers", () => {
  const game = card("lots", { difficulty: 3 }).press("gm", "-1:tools").press("gm", "0:correct");
  game.type("gm", "0:correct.difficulty", "9").press("gm", "0:cancel").press("gm", "0:correct");
  expect(game.type("gm", "0:correct.rating", "4").press("gm", "0:correct.submit").text("ann")).toContain(
    "Tier 4 Difficulty 3",
  );
});

import { describe, expect, test } from "vitest";
import { pointChangeOf } from "../../src/engine/record/judge.ts";
import { fateOf } from "../../src/engine/record/replay.ts";
import { showsOutsiders } from "../../src/engine/view/card-view.ts";
import { pendingStepsOf } from "../../src/engine/view/pending.ts";
import { ILSE, PELL, TOCK } from "./support/game.ts";
import { card, npc, pc } from "./support/setups.ts";

const [CRIT, WEAL, WASTE, WOE, FUMBLE, NONE] = ["44", "42", "41", "21", "11", "23"].map((faces) =>
  faces.split("").map((face) => [Number(face)]),
);
const cast = (dice, given, visibility) =>
  card("lots", { difficulty: 3, ...given }, visibility).make(given?.seats?.[0].user ?? "ann", "roll", { dice });
const ghoul = [npc("Ghoul", 3, { user: "gm" })];

test.each([
  [CRIT, 7, "other", "Failure Rule of Fours"],
  [CRIT, 7, "attack", "Success An attack's CRIT always succeeds"],
  [FUMBLE, -1, "attack", "Success Rule of Fours"],
  [WASTE, -1, "other", "Stalled"],
  [NONE, 3, "other", "No Lot Success"],
])("%j at Tier 3 against %i (%s) reads “%s”", (dice, difficulty, check, words) => {
  expect(cast(dice, { difficulty, details: { check } }).text("ann")).toContain(words);
});

describe("Portents", () => {
  test.each([
    ["one's own casting", "ann", ILSE, [pc(ILSE, 3, { user: "ann" })], 1],
    ["another player's", "bob", PELL, [pc(ILSE, 3, { user: "ann" })], 2],
    ["that of one's other character", "bob", TOCK, [pc(PELL, 3, { user: "bob" })], 2],
    ["an NPC's", "ann", ILSE, ghoul, 3],
  ])("are priced for %s", (_, user, payer, seats, price) => {
    const game = cast(NONE, { seats });
    for (const kind of ["retell", "blot"]) {
      const stake = pointChangeOf(game.state, game.move(kind, { payer }), user);
      expect(stake).toEqual({ actor: payer.uuid, reason: kind, amounts: { portents: -price } });
    }
  });

  test("someone with two characters chooses who pays, and nobody pays with another's", () => {
    const game = cast(NONE).press("bob", "0:retell").type("bob", "0:character", TOCK.uuid);
    expect(game.press("bob", "0:retell.submit", WEAL).text("ann")).toContain(
      "Tock Re-told 2 and 3 (No Lot) for 2 Portents",
    );
    expect(game.refusal("bob", "blot", { payer: ILSE })).toBe("forbidden");
    expect(game.buttons("guest")).toEqual([]);
  });

  test("only the last telling counts, even a worse one, and its maker cannot undo it", () => {
    const game = cast(CRIT).press("ann", "0:retell", FUMBLE);
    expect(game.text("ann")).toContain("Failure");
    expect(game.refusal("ann", "undo")).toBe("forbidden");
  });

  test("nothing can be done to a Check that is Blotted out, but for undoing that", () => {
    const game = cast(FUMBLE).press("ann", "0:blot");
    expect([game.buttons("ann"), game.buttons("bob")]).toEqual([["0:undo"], []]);
    expect(game.press("ann", "0:undo").text("bob")).toContain("Failure");
  });

  test("a hidden casting shows a stub with the two buttons, and a traceless one shows nothing", () => {
    const hidden = cast(CRIT, { seats: ghoul }, "gm");
    expect(hidden.text("ann").trim()).toBe("A hidden casting of Lots Re-tell 3 Portents Blot-out 3 Portents");
    const traceless = cast(CRIT, { seats: ghoul, traceless: true }, "gm");
    expect([hidden, traceless].map(({ state }) => showsOutsiders(state))).toEqual([true, false]);
    expect(traceless.refusal("ann", "blot", { payer: ILSE })).toBe("forbidden");
  });
});

describe("written results", () => {
  const written = () =>
    cast(FUMBLE).press("ann", "0:write").type("ann", "0:words", " I slip ").press("ann", "0:write.submit");
  const quotes = (game) => game.look("ann").view.seats[0].body.written.map(({ words }) => words);

  test("the GM accepts and awards in one step", () => {
    const game = written().type("gm", "0:award.0", "2");
    const { kind, data } = game.look("gm").actions.get("0:accept.0").make();
    expect(pointChangeOf(game.state, game.move(kind, data), "gm")).toMatchObject({
      actor: ILSE.uuid,
      amounts: { storyPoints: 2 },
    });
    expect(game.press("gm", "0:accept.0").text("bob")).toContain("I slip Ilse · accepted, Story Points +2");
  });

  test("a Re-tell erases what was written, and leaves the award standing", () => {
    const game = written().press("gm", "0:accept.0");
    const [key, award] = Object.entries(game.record.moves).at(-1);
    expect(quotes(game)).toEqual(["I slip"]);
    game.press("ann", "0:retell", WEAL);
    expect([quotes(game), fateOf(game.state, key, award)]).toEqual([[], "standing"]);
    expect(game.buttons("ann")).toContain("0:write");
  });

  test("one is written for each telling, unless the GM declines it", () => {
    const game = written();
    expect(game.buttons("ann")).not.toContain("0:write");
    expect(game.press("gm", "0:decline.0").buttons("ann")).toContain("0:write");
  });

  test("a prompt fills the field, and a blank or overlong text is refused in words", () => {
    const game = cast(WEAL).press("ann", "0:write");
    expect(() => game.press("ann", "0:write.submit")).toThrow("card.blank");
    expect(() => game.type("ann", "0:words", "x".repeat(2001)).press("ann", "0:write.submit")).toThrow("input.long");
    game.type("ann", "0:words", "");
    expect(quotes(game.press("ann", "0:prompt.1").press("ann", "0:write.submit"))[0]).toMatch(/^\w.{10,200}$/);
  });

  test("only a player character's FUMBLE can be shared in", () => {
    const shares = [cast(FUMBLE), cast(WOE), cast(FUMBLE, { seats: ghoul })].map((game) =>
      game.buttons("bob").includes("0:share"),
    );
    expect(shares).toEqual([true, false, false]);
  });

  test("a player who may not see the dice never hears that a result awaits the GM, even after a Blot-out", () => {
    const game = cast(WOE, { conceal: "everything" }).make("gm", "write", { words: "Mud" });
    game.make("gm", "again", { modifier: 0, dice: NONE }).press("ann", "0:blot");
    expect(["gm", "ann"].map((user) => pendingStepsOf(game.state, game.viewer(user)).length)).toEqual([1, 0]);
  });
});

describe("Try again", () => {
  test("follows a WOE, WASTE or FUMBLE when the attribute was enough", () => {
    const allowed = (difficulty) =>
      [WOE, WASTE, FUMBLE, WEAL, NONE].map((dice) => cast(dice, { difficulty }).buttons("ann").includes("0:again"));
    expect(allowed(3)).toEqual([true, true, true, false, false]);
    expect(allowed(4)).not.toContain(true);
  });

  test("adds its modifier to the attribute, in place of the last one", () => {
    const game = cast(WOE, { difficulty: 2 }).make("ann", "again", { modifier: -1, dice: WOE });
    game.press("ann", "0:again").type("ann", "0:modifier", "−1").press("ann", "0:again.submit", NONE);
    expect(game.text("ann")).toMatch(/tried again at −1.*Success/);
    expect(cast(WOE).make("ann", "again", { modifier: -1, dice: NONE }).text("ann")).toContain("Failure");
  });

  test("is the GM's to offer when the Difficulty is concealed", () => {
    const game = cast(WASTE, { conceal: "difficulty" });
    expect(game.buttons("ann")).not.toContain("0:again");
    expect(game.press("gm", "0:offer").buttons("ann")).toContain("0:again");
  });
});

describe("Assess", () => {
  const asked = (difficulty, details) => card("assess", { conceal: "difficulty", difficulty, details });
  const answer = (game) => game.press("gm", "0:assess.send").text("ann");

  test("an exact answer brings the Tier, the qualities and the minutes", () => {
    expect(answer(asked(3))).toContain("Assessed as Tier 3 It hums. It took 7 min.");
  });

  test.each([
    [4, "inspect", "Just beyond you"],
    [3, "observe", "Just beyond you"],
    [7, "prod", "Just beyond you"],
    [7, "inspect", "Far beyond"],
  ])("Tier %i by %s at Proficiency 3 gives “%s” and no more", (tier, commitment, words) => {
    const text = answer(asked(tier, { commitment }));
    expect(text).toContain(words);
    expect(text).not.toMatch(/It hums|It took|Tier \d/);
  });

  test("too little time starts the adjustment at −1, which the GM can change", () => {
    expect(answer(asked(3, { minutes: 6 }))).toContain("Just beyond you");
    expect(answer(asked(3, { minutes: 6 }).type("gm", "0:assess.adjustment", "0"))).toContain("It took 6 min.");
  });

  test("the GM sets the time for a living target, and the Tier for one that has none", () => {
    const game = asked(null, { living: true });
    expect(() => answer(game)).toThrow("input.number");
    expect(answer(game.type("gm", "0:assess.tier", "2").type("gm", "0:assess.time", "a bout"))).toMatch(
      /Tier 2.*Time taken: a bout/,
    );
  });

  test("a resolved Check can count as one, of its Difficulty", () => {
    const game = cast(NONE, { conceal: "difficulty", difficulty: 2 }).press("gm", "0:assess");
    expect(answer(game)).toContain("Assessed as Tier 2");
  });
});

test("the history of a casting with no character names its user once in a line", () => {
  const seats = [pc({ uuid: null, name: "gm" }, null, { user: "gm", player: false, attribute: "" })];
  const game = cast(NONE, { seats, difficulty: null });
  game.make("gm", "overrule", { seat: 0, outcome: "failure" }, -1);
  expect(game.text("gm")).toContain("gm ruled the outcome: Failure");
  expect(game.text("gm")).not.toMatch(/gm's|for gm/);
});

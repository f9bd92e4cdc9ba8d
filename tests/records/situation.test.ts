/** Modifiers from the GM, from conditions and from corrections, and what a defender answers with. */
import { describe, expect, test } from "vitest";
import { seatContext, seatContexts, viewerContext } from "../../src/engine/record/context.ts";
import { modifiersOf, openingOf } from "../../src/engine/record/situation.ts";
import { missingDice } from "../../src/procedures/pool/record/dice.ts";
import { pickOf, spentOf } from "../../src/procedures/pool/record/state.ts";
import { play } from "./support/driver.ts";
import { ILSE, PELL } from "./support/game.ts";
import { counter, forSeeds } from "./support/random.ts";
import { ANSWERS, card, CARDS, DIZZY, npc, pc, randomCircumstance } from "./support/setups.ts";

const dark = (value = -2, seat = null) => ({ name: "Darkness", value, seat });
const asked = (kind, given) => card(kind, { asked: true, difficulty: 3, seats: [pc(ILSE), pc(PELL)], ...given });
const oneClick = (game, user, seat = 0) => game.look(user).actions.get(`${seat}:roll`).make();
const outcomeAt = (game, seat = 0) => game.state.rules.outcome(seatContext(game.state, seat));
const opening = (game, user, seat, choices) =>
  openingOf(viewerContext(seatContext(game.state, seat), game.viewer(user)), choices);

function correct(game, seat, fields) {
  game.drafts.gm = { "-1:tools": "open" };
  game.press("gm", `${seat}:correct`);
  for (const [name, value] of Object.entries(fields)) game.type("gm", `${seat}:correct.${name}`, value);
  return game.press("gm", `${seat}:correct.submit`);
}

const removing = (name, value) => ({ remove: JSON.stringify({ name, value, source: "circumstance" }) });

describe("the GM's situation", () => {
  test("adds dice to a pool, for everyone or for one seat, and the two kinds do not cancel", () => {
    const game = asked("pool", { circumstances: [dark(), { name: "Flanking", value: 6, seat: 1 }] });
    expect(oneClick(game, "ann").diceCounts).toEqual([2, 4]);
    expect(oneClick(game, "bob", 1).diceCounts).toEqual([6, 4]);
    expect(opening(game, "ann", 0, { focus: 1, burden: 1, conditions: [] }).diceCounts).toEqual([1, 3]);
    expect(game.text("guest")).toMatch(/Ilse Rank 3 Darkness −2 Opp.*Pell Rank 3 Darkness −2 Flanking \+6/);
  });

  test("moves a Tier, in the odds and for the Rule of Fours", () => {
    const game = asked("lots", { circumstances: [dark(-4, 0)] });
    expect(game.text("guest")).toMatch(/Darkness −4 Difficulty 3 0% .*Pell .* 88%/);
    game.press("ann", "0:roll", [[4], [4]]).press("bob", "1:roll", [[4], [4]]);
    expect([outcomeAt(game, 0), outcomeAt(game, 1)]).toEqual(["failure", "success"]);
  });

  test("is a Task's Circumstance, which does not stack with a condition, even if the roller sends none", () => {
    const game = asked("task", { circumstances: [dark()] })
      .make("ann", "roll", { dice: [[6, 5]], modifiers: [] })
      .make("bob", "roll", { dice: [[6, 6]], modifiers: [DIZZY] }, 1);
    expect([outcomeAt(game, 0), outcomeAt(game, 1)]).toEqual(["failure", "success"]);
  });

  test("is one line of a muster, whatever its size, and its box cannot be unticked", () => {
    const game = card("trial", { circumstances: [dark(-5)] });
    expect(game.html("ann")).toMatch(/aria-checked="true" aria-disabled="true">\s*<span>Darkness/);
    expect(game.look("ann").view.seats[0].body.grit).toBe("5");
  });

  test.each([
    ["lots", "reason"],
    ["pool", "everything"],
    ["task", "everything"],
  ])("on %s is hidden with the %s", (kind, conceal) => {
    const game = asked(kind, { conceal, circumstances: [dark()] });
    expect(game.html("ann")).toBe(asked(kind, { conceal }).html("ann"));
    expect(game.text("gm")).toContain("Darkness −2");
  });

  test.each([{ details: { denied: ["time"] } }, { opponent: { uuid: "Actor.Reeve", name: "Reeve" } }])(
    "denies automatic success with %j",
    (given) => {
      expect(asked("task").refusal("ann", "automatic")).toBeNull();
      expect(asked("task", given).refusal("ann", "automatic")).toBe("forbidden");
    },
  );
});

describe("a condition", () => {
  test("counts as it is when the dice are rolled, unless the roller leaves it out", () => {
    const game = asked("lots");
    const button = game.look("ann").actions.get("0:roll");
    game.conditions[ILSE.uuid] = [DIZZY];
    expect(game.text("ann")).toContain("Dizzy −1 Difficulty 3 6%");
    expect(opening(game, "ann", 0, { conditions: [] }).data.modifiers).toEqual([]);
    game.act("ann", button, [[2], [2]]);
    game.conditions = {};
    expect(outcomeAt(game)).toBe("failure");
    expect(game.text("ann")).toContain("Dizzy −1");
  });

  test("that was left out before asking the GM stays out", () => {
    const game = card("task", { difficulty: 3 }).make("ann", "propose", { modifiers: [] });
    game.conditions[ILSE.uuid] = [DIZZY];
    expect(oneClick(game, "ann").data.modifiers).toEqual([]);
  });

  test("of a concealed NPC is named to players without its number", () => {
    const rolling = asked("pool", { seats: [npc("Ghoul")] });
    rolling.conditions["Actor.Ghoul"] = [DIZZY];
    expect(oneClick(rolling, "gm").diceCounts).toEqual([2, 3]);
    const opponent = { uuid: "Actor.Ghoul", name: "Ghoul" };
    const opposing = asked("lots", { conceal: "difficulty", opponent, details: { opposing: [DIZZY] } });
    for (const game of [rolling, opposing]) {
      expect(game.text("gm")).toContain("Dizzy −1");
      expect(game.text("ann")).toMatch(/Dizzy(?! −)/);
    }
  });
});

describe("Correct", () => {
  const rolled = () =>
    card("pool", { difficulty: 0 })
      .press("ann", "0:roll", [
        [3, 5],
        [1, 2],
      ])
      .make("ann", "pick", { focus: 0, burden: 1 })
      .press("ann", "0:spend");
  const seatOf = (game) => seatContext(game.state, 0);

  test("adds a forgotten modifier for everyone, and removes it for one", () => {
    const game = asked("lots")
      .press("ann", "0:roll", [[2], [2]])
      .press("bob", "1:roll", [[2], [2]]);
    correct(game, 0, { add: "-1", name: " Mud ", reach: "yes" });
    expect([outcomeAt(game, 0), outcomeAt(game, 1)]).toEqual(["failure", "failure"]);
    correct(game, 1, removing("Mud", -1));
    expect([outcomeAt(game, 0), outcomeAt(game, 1)]).toEqual(["failure", "success"]);
    expect(game.text("ann")).toMatch(/adding Mud −1, for everyone.*Pell's modifiers, removing Mud −1/);
  });

  test("rolls just a pool's missing die, has the pick made again, and never rolls that die twice", () => {
    const game = correct(rolled(), 0, { add: "1", name: "Help" });
    expect(missingDice(seatOf(game))).toEqual([1, 0]);
    expect(game.refusal("gm", "refit", { focus: 3, burden: 2, dice: [[6, 6], []] })).toBe("forbidden");
    game.press("gm", "0:refit", [[6], []]);
    expect(seatOf(game).state.roll).toMatchObject({ focus: [3, 5, 6], burden: [1, 2] });
    expect([pickOf(seatOf(game)), spentOf(seatOf(game))]).toEqual([null, []]);
    correct(game, 0, removing("Help", 1)).press("gm", "0:refit");
    expect(seatOf(game).state.roll.focus).toEqual([3, 5]);
    game.make("gm", "undo", {}, -1).press("gm", "0:refit");
    expect(seatOf(game).state.roll.focus).toEqual([3, 5, 6]);
  });

  test.each([
    [3, 1],
    [5, 0],
  ])("with a new FOCUS %i keeps the pick, and %i of its spendings", (face, spendings) => {
    const game = correct(rolled(), 0, { add: "1" }).press("gm", "0:refit", [[face], []]);
    expect(pickOf(seatOf(game))).toEqual({ focus: 0, burden: 1 });
    expect(spentOf(seatOf(game))).toHaveLength(spendings);
  });

  test("leaves every pool, in random games, with the dice that its modifiers call for, or a button to get them", () => {
    const met = counter();
    forSeeds(40, (random) => {
      const game = CARDS[random.pick(["pool alone", "pool group", "pool duel", "pool against an NPC"])](random);
      game.visibility = "public";
      for (let round = 0; round < 4; round++) {
        play(game, random, 3);
        const { name, value } = randomCircumstance(random);
        correct(game, random.whole(0, game.state.seats.length - 1), { add: `${value}`, name });
        for (const { index, state, skipped } of seatContexts(game.state)) {
          if (!state.roll || skipped) continue;
          if (game.buttons("gm").includes(`${index}:refit`)) {
            game.press("gm", `${index}:refit`, (counts) => random.dice(counts, 4));
            met.add("refit");
          }
          const context = seatContext(game.state, index);
          for (const [kind, sign] of Object.entries({ focus: 1, burden: -1 })) {
            const more = modifiersOf(context).reduce((sum, one) => sum + Math.max(one.value * sign, 0), 0);
            const faces = context.state.roll[kind];
            expect(faces).toHaveLength(Math.min(state.roll.base[kind] + more, 6));
            const kept = Math.min(faces.length, state.roll[kind].length);
            expect(faces.slice(0, kept)).toEqual(state.roll[kind].slice(0, kept));
          }
        }
      }
    });
    expect(met.counts.refit).toBeGreaterThan(20);
  });
});

describe("a defender", () => {
  const defence = () => asked("lots", { difficulty: 4, seats: [pc(ILSE, 0, { answers: ANSWERS })] });
  const dice = [[2], [2]];

  test("answers with another attribute that the card lists, until the roll is undone", () => {
    const game = defence();
    expect(game.refusal("ann", "roll", { dice, answer: "Lore" })).toBe("forbidden");
    game.make("ann", "roll", { dice, answer: "Counter" });
    expect(outcomeAt(game)).toBe("success");
    expect(game.text("guest")).toMatch(/Counter.*Tier 4/);
    expect(seatContext(game.make("gm", "undo").state, 0)).toMatchObject({ rating: 0, seat: { attribute: "Force" } });
  });

  test("does not take along a rating that was corrected for another attribute", () => {
    const game = correct(defence(), 0, { rating: "1" }).make("ann", "roll", { dice, answer: "Counter" });
    expect(seatContext(game.state, 0).rating).toBe(4);
    expect(seatContext(correct(game, 0, { rating: "2" }).state, 0).rating).toBe(2);
  });
});

describe("Lots", () => {
  test("ask once before 2 or 3 Portents are spent, and not before 1", () => {
    const game = asked("lots")
      .press("bob", "1:roll", [[2], [2]])
      .press("ann", "0:roll", [[2], [2]]);
    const { size } = game.state.steps;
    expect(game.press("ann", "1:blot").text("ann")).toContain("takes 2 Portents from Ilse");
    expect(game.state.steps.size).toBe(size);
    game.press("ann", "1:blot.submit").press("ann", "0:blot");
    expect(seatContexts(game.state).map(({ state }) => state.blotted)).toEqual([true, true]);
  });

  test("let the GM tell a result without the tools, and with nothing to judge", () => {
    const game = card("lots").press("ann", "0:roll", [[4], [2]]);
    game.press("gm", "0:write").type("gm", "0:words", "A door gives").press("gm", "0:tell.submit");
    expect(game.text("ann")).toContain("A door gives");
    expect(game.state.rules.nextStep(seatContext(game.state, 0))).toBeNull();
  });

  test("cast in secret take a note, which stays the GM's when all is revealed", () => {
    const game = card("lots", { seats: [npc("Ghoul", 0, { user: "gm" })] }, "gm").press("gm", "0:roll", [[2], [2]]);
    game.press("gm", "0:annotate").type("gm", "0:annotate.words", "The rope").press("gm", "0:annotate.submit");
    game.make("gm", "reveal", { what: "all" }, -1);
    expect(game.text("gm")).toContain("The rope");
    expect(game.text("ann")).not.toMatch(/rope|note/);
  });
});

test("the size of a concealed target's condition is in nothing that the roller is shown", () => {
  const against = (value) => {
    const circumstances = [{ name: "Target: Blinded", value, seat: 0, concealed: true }];
    const game = card("task", { difficulty: 0, conceal: "difficulty", circumstances });
    return game.make("ann", "roll", { dice: [[6, 6]] });
  };
  const [slight, grave] = [against(1), against(5)];
  for (const game of [slight, grave]) game.drafts.ann = { "0:working": "open", "-1:history": "open" };
  expect(slight.html("gm")).not.toBe(grave.html("gm"));
  expect(slight.look("ann").view.seats[0].line).not.toBeNull();
  expect(JSON.stringify(slight.look("ann").view)).toContain("Target: Blinded");
  expect(slight.look("ann").view).toEqual(grave.look("ann").view);

  for (const [game, value] of [
    [slight, 1],
    [grave, 5],
  ]) {
    correct(game, 0, { remove: JSON.stringify({ name: "Target: Blinded", value, source: "circumstance" }) });
    expect(modifiersOf(seatContext(game.state, 0))).toEqual([]);
  }
  expect(slight.html("ann")).toBe(grave.html("ann"));
});

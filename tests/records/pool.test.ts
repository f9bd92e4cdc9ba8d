import { describe, expect, test } from "vitest";
import { seatContext, seatContexts } from "../../src/engine/record/context.ts";
import { t } from "../../src/host/text.ts";
import { deliveredFeatures } from "../../src/procedures/pool/record/conditions.ts";
import { ILSE, PELL } from "./support/game.ts";
import { card, npc, plan, pc, STRIKE } from "./support/setups.ts";

const roll = (focus, burden, effect = STRIKE) => ({ dice: [focus, burden], effect });
const rolled = (difficulty, focus, burden, given) =>
  card("pool", { difficulty, ...given }).make("ann", "roll", roll(focus, burden));
const contest = (rival) => card("pool", { seats: [pc(ILSE, 3, { user: "ann" }), rival], details: { contest: true } });
const group = () => card("pool", { asked: true, difficulty: 3, seats: [pc(ILSE), pc(PELL)] });

describe("the pick", () => {
  test("starts from the suggested pair, says what it will do, and takes one press with its spending", () => {
    const game = rolled(6, [3, 4, 5, 6], [1, 1]);
    expect(game.text("ann")).toContain("3 + 5 − 1 = 7 against 6 Win 1 Profit");
    expect(game.text("ann")).toContain("Taking it gives Harm 3, Reach 1.");
    game.press("ann", "0:pick");
    expect(game.text("bob")).toContain("Strike, as delivered Harm 3 Reach 1");
  });

  test("changes with a click on any die, and nobody else sees it until it is confirmed", () => {
    const game = rolled(6, [3, 4, 5, 6], [1, 1]);
    const before = game.html("bob");
    expect(game.press("ann", "0:focus.0").text("ann")).toContain("3 + 3 − 1 = 5 against 6 Fail 3 Profit");
    expect(game.html("bob")).toBe(before);
  });

  test("is no step when there is nothing to choose", () => {
    const game = rolled(3, [5, 5], [2]);
    expect([game.text("ann"), game.buttons("ann")]).toEqual([
      expect.stringContaining("Win"),
      ["0:condition.effect.token"],
    ]);
  });

  test("is the highest Result against a concealed number, and then cannot be taken back", () => {
    const game = rolled(4, [3, 6], [1, 2], { conceal: "difficulty" });
    expect(game.text("ann")).toContain("3 + 6 − 1 = 8");
    expect(game.text("ann")).not.toContain("Win");
    expect(game.press("ann", "0:pick").text("ann")).toContain("Win");
    expect(game.refusal("ann", "undo")).toBe("forbidden");
  });

  test("can be taken back against a known number, but the roll cannot", () => {
    const game = rolled(4, [3, 6], [1]).press("ann", "0:pick").press("ann", "0:undo");
    expect(game.refusal("ann", "undo")).toBe("forbidden");
  });

  test("is the GM's when the player may not see the dice", () => {
    const game = rolled(4, [3, 6], [1], { conceal: "everything" });
    expect(game.buttons("ann")).toEqual([]);
    expect(game.press("gm", "0:pickOnly").buttons("gm")).toContain("0:spend");
  });
});

describe("spending", () => {
  const won = () => rolled(0, [2, 5, 6, 6], [1, 3]).make("ann", "pick", { focus: 0, burden: 0 });

  test.each([
    ["a Feature each way, and Profit left over", { features: [2, -1] }, null],
    ["a bonus, a cancelled pair and a gift", { bonuses: [0], cancel: 1, give: { profit: 1, waste: 0 } }, null],
    ["Waste left over", { features: [3, 0] }, "forbidden"],
    ["more Profit than there is", { features: [3, 0], cancel: 1 }, "forbidden"],
    ["one bonus twice", { bonuses: [0, 0], cancel: 1 }, "forbidden"],
  ])("3 Profit and 1 Waste on %s", (_, uses, refusal) => {
    expect(won().refusal("ann", "spend", plan(3, 1, uses))).toBe(refusal);
  });

  test("a Fail gives every die to the GM unasked, who spends them on the scene", () => {
    const game = rolled(9, [2, 5], [1, 3]).make("ann", "pick", { focus: 0, burden: 0 });
    expect(game.refusal("ann", "spend", plan(1, 1, { features: [], cancel: 1 }))).toBe("forbidden");
    expect(game.text("ann")).toContain("Gave 1 Profit, 1 Waste to the GM. Waiting for the GM");
    expect(game.type("gm", "0:bad", "The rope frays").press("gm", "0:scene").text("ann")).toContain(
      "Against the opposition: The rope frays",
    );
  });

  test("one player's spending in a group roll does not stop another's undo", () => {
    const game = group()
      .make("ann", "roll", roll([2, 5], [1]))
      .press("ann", "0:pickOnly");
    game
      .make("bob", "roll", roll([2, 5], [1]), 1)
      .press("bob", "1:pickOnly")
      .press("bob", "1:spend");
    expect(game.refusal("ann", "undo")).toBeNull();
  });
});

describe("a contest", () => {
  const fight = (more) =>
    contest(npc("Ghoul", 2, more))
      .make("gm", "roll", roll([2, 4], [1, 5]), 1)
      .make("ann", "roll", roll([1, 3, 6], [1]));
  const duel = () =>
    contest(pc(PELL))
      .make("ann", "roll", roll([2, 5], [1]))
      .make("bob", "roll", roll([2, 5], [1]), 1);

  test("an NPC takes its highest Result first, and the player sees that but not its Rank or dice", () => {
    const { seats } = fight().look("ann").view;
    expect(seats[1].body).toMatchObject({ rows: [], sum: { working: null, result: "5" } });
    expect(fight().text("ann")).toContain("against 5");
  });

  test("the GM may pick otherwise for it, until the player has picked", () => {
    const game = fight().make("gm", "pick", { focus: 0, burden: 1 }, 1);
    expect(game.text("ann")).toContain("against −1");
    expect(game.press("ann", "0:pick").refusal("gm", "pick", { focus: 1, burden: 0 }, 1)).toBe("forbidden");
  });

  test("the loser's dice arrive as the opposite kind, and cannot be given back", () => {
    const game = fight().make("ann", "pick", { focus: 2, burden: 0 });
    expect(game.text("ann")).toContain("Received 1 Profit.");
    expect(game.refusal("ann", "spend", plan(1, 0, { give: { profit: 1, waste: 0 } }))).toBe("forbidden");
  });

  test("a pick that has shown what a concealed NPC hands over cannot be taken back", () => {
    const refusals = [true, false].map((concealed) =>
      fight({ concealed }).press("ann", "0:pick").refusal("ann", "undo"),
    );
    expect(refusals).toEqual(["forbidden", null]);
  });

  test("a duel's pick can be taken back only until both are in", () => {
    const game = duel().press("ann", "0:pick");
    expect(game.text("bob")).toContain("Has picked");
    expect(game.refusal("ann", "undo")).toBeNull();
    game.press("bob", "1:pick");
    expect([game.refusal("ann", "undo"), game.refusal("bob", "undo", {}, 1)]).toEqual(["forbidden", "forbidden"]);
  });

  test("a Match delivers both Effects, and a die that arrives late cannot undo a Feature's gain", () => {
    const game = duel().make("ann", "pick", { focus: 0, burden: 0 }).make("bob", "pick", { focus: 0, burden: 0 }, 1);
    game.press("ann", "0:spend").make("bob", "spend", plan(1, 0, { give: { profit: 1, waste: 0 } }), 1);
    expect(game.refusal("ann", "spend", plan(0, 1, { features: [-1, 0] }))).toBe("forbidden");
    expect(game.press("ann", "0:spend").text("guest")).toMatch(/Harm 3 Reach 0 .* Harm 2 Reach 1/);
    expect(game.refusal("bob", "undo", {}, 1)).toBe("forbidden");
  });

  test("overruling one seat of a contest decides the other, whichever was overruled before", () => {
    const game = duel().make("ann", "pick", { focus: 0, burden: 0 }).make("bob", "pick", { focus: 0, burden: 0 }, 1);
    for (const seat of [0, 1]) game.make("gm", "overrule", { seat, outcome: "win" }, -1);
    expect(game.look("guest").view.seats.map(({ verdict }) => verdict.word.key)).toEqual([
      "outcomes.fail",
      "outcomes.win",
    ]);
  });

  test("a roll to oneself does not wait for a GM who cannot see it", () => {
    const failed = (visibility) =>
      card("pool", { difficulty: 20 }, visibility)
        .make("ann", "roll", roll([1, 6], [1]))
        .press("ann", "0:pick");
    expect(failed("gm").text("ann")).toContain("Waiting for the GM");
    expect(failed("self").text("ann")).not.toContain("Waiting");
  });

  test("dice given when the rival was skipped go to the scene, and to nobody else", () => {
    const game = duel().make("gm", "skip", {}, 1).make("ann", "pick", { focus: 0, burden: 0 });
    const text = game.make("ann", "spend", plan(1, 0, { give: { profit: 1, waste: 0 } })).text("bob");
    expect(text).toContain("Gave 1 Profit to the GM.");
    expect(text).not.toContain("Received");
  });
});

test("characters who defend on one card each have a contest of their own", () => {
  const ghoul = npc("Ghoul", 2, { user: "gm" });
  const game = card("pool", { seats: [ghoul, pc(ILSE, 3), ghoul, pc(PELL, 0)], details: { contest: true } });
  expect(game.text("ann")).toContain("Ghoul attacks Ilse, Pell");
  for (const [seat, user] of ["gm", "ann", "gm", "bob"].entries())
    game.make(user, "roll", { dice: [[3], [3]], effect: user === "gm" ? STRIKE : null }, seat);
  const told = (user) =>
    game.look(user, {}).view.seats.flatMap(({ line }) => (line ? `${line.tone} ${t(line.words)}` : []));
  expect(told("ann")).toEqual([
    "success Ilse avoids Ghoul",
    expect.stringMatching(/^failure Ghoul hits Pell: Harm\s2/),
  ]);

  game
    .make("gm", "overrule", { seat: 1, outcome: "fail" }, -1)
    .make("gm", "overrule", { seat: 2, outcome: "fail" }, -1);
  expect(told("bob")).toEqual([expect.stringMatching(/^failure Ghoul hits Ilse/), "success Pell avoids Ghoul"]);
});

describe("a seat that spends by itself", () => {
  const fight = (own, theirs, { npcsSpend = true, effect = STRIKE } = {}) =>
    card("pool", { seats: [pc(ILSE, 3, { user: "ann" }), npc("Ghoul")], details: { contest: true, npcsSpend } })
      .make("ann", "roll", roll(...own, effect))
      .make("gm", "roll", roll(...theirs), 1);
  const ranks = (game, seat) => deliveredFeatures(seatContext(game.state, seat)).map(({ rank }) => rank);
  const steps = (game) => seatContexts(game.state).flatMap((context) => game.state.rules.nextStep(context) ?? []);
  // Ilse fails with 2 Waste, which are the Ghoul's Profit.
  const lost = (given) => fight([[1], [3, 5, 6]], [[6], [1]], given).make("ann", "pick", { focus: 0, burden: 0 });

  test("is an NPC, with the dice that it is given, and the GM can change that afterwards", () => {
    const game = lost();
    expect([ranks(game, 1), steps(game)]).toEqual([[4, 1], []]);
    expect(game.buttons("ann")).toEqual([]);
    game.press("gm", "1:change").press("gm", "1:more.2").press("gm", "1:spend");
    expect(ranks(game, 1)).toEqual([3, 1]);
    expect(game.text("ann")).toContain("Knock back");
    expect(ranks(game.make("gm", "undo", {}, 1), 1)).toEqual([4, 1]);
  });

  test("is no NPC on an older card", () => {
    const game = lost({ npcsSpend: false });
    expect([ranks(game, 1), steps(game).length]).toEqual([[2, 1], 1]);
  });

  test("leaves an NPC's spare dice to the GM, and waits for nobody", () => {
    const game = fight([[4, 5, 6], [1]], [[1], [6]], { effect: null }).press("ann", "0:pick");
    expect(steps(game)).toEqual([]);
    game.press("gm", "0:spare").type("gm", "0:bad", "It slips").press("gm", "0:scene");
    expect(game.text("ann")).toContain("It slips");
  });

  test("takes a listed complication for Waste that fits nowhere, as a player can by hand", () => {
    const effect = { ...STRIKE, complications: ["Stuck"] };
    // The Ghoul's Profit arrives as Waste, on an Effect that failed.
    const failed = fight([[1, 2], [6]], [[1, 5, 6], [1]], { effect: { ...effect } });
    failed.make("gm", "pick", { focus: 0, burden: 0 }, 1).make("ann", "pick", { focus: 1, burden: 0, suggested: true });
    failed.press("gm", "1:change").press("gm", "1:allUses").press("gm", "1:more.4").press("gm", "1:spend");
    expect([failed.text("ann").includes("Complication: Stuck"), steps(failed)]).toEqual([true, []]);

    const won = card("pool", { difficulty: 0 }).make("ann", "roll", roll([6], [1, 2], effect));
    won.make("ann", "pick", { focus: 0, burden: 0 }).press("ann", "0:more.2").press("ann", "0:spend");
    expect([ranks(won, 0), won.text("bob").includes("Complication: Stuck")]).toEqual([[2, 1], true]);
  });
});

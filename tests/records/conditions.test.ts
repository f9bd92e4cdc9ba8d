import { describe, expect, test } from "vitest";
import { offersOf } from "../../src/engine/record/conditions.ts";
import { consequencesOf } from "../../src/engine/record/consequences.ts";
import { seatContext } from "../../src/engine/record/context.ts";
import { passagesOf } from "../../src/engine/view/story/passages.ts";
import { t } from "../../src/host/text.ts";
import { ILSE, PELL, RAT } from "./support/game.ts";
import { card, npc, pc, STRIKE } from "./support/setups.ts";

const GHOUL = { uuid: "Actor.Ghoul", name: "Ghoul" };

const wanted = (game) => consequencesOf(game.state, game.visibility !== "public");
const landed = (game) =>
  wanted(game)
    .filter(({ type, awaitsReveal }) => type === "condition" && !awaitsReveal)
    .map(({ target, data }) =>
      [target, t(data.name), ...data.features.map(({ name, rank }) => `${name} ${rank}`)].join(" "),
    );

const roll = (focus, burden, effect = STRIKE) => ({ dice: [focus, burden], effect });
const contest = (rival, effect) =>
  card("pool", { seats: [pc(ILSE, 3, { user: "ann" }), rival], details: { contest: true } })
    .make("ann", "roll", roll([2, 5], [1], effect))
    .make("gm", "roll", roll(rival.player ? [2, 5] : [1], [1]), 1);

test("nothing is offered to be kept on a token that has been deleted", () => {
  const game = card("lots", { difficulty: 0, opponent: GHOUL, details: { check: "attack" } });
  game.make("ann", "roll", { dice: [[2], [2]] });
  expect(game.text("gm")).toContain("Put on Ghoul");
  const viewer = game.viewer("gm");
  game.viewer = () => ({ ...viewer, presenceOf: (actor) => (actor === GHOUL.uuid ? "deleted" : "here") });
  expect(game.text("gm")).not.toContain("Put on Ghoul");
});

describe("a delivered Effect", () => {
  test.each([
    ["waiting", "Strike will land on Ghoul when a GM is there", []],
    ["gone", "Strike did not land: Ghoul is no longer there", ["0:condition.effect.token"]],
    ["pattern", "every token of Ghoul would have it", ["0:condition.effect.on.0", "0:condition.effect.token"]],
  ])("that is %s says so on its folded card, and is in no write-up", (landing, words, buttons) => {
    const game = contest(npc("Ghoul", 0)).make("ann", "pick", { focus: 1, burden: 0 });
    const viewer = game.viewer("gm");
    expect(passagesOf(game.state, viewer)[0].landed).toHaveLength(1);
    const presenceOf = (actor) => (landing === "gone" && actor === GHOUL.uuid ? "deleted" : "here");
    game.viewer = () => ({ ...viewer, presenceOf, landingOf: () => landing });
    expect(game.text("gm")).toContain(words);
    expect(game.buttons("gm").filter((id) => id.includes("condition"))).toEqual(buttons);
    expect(passagesOf(game.state, game.viewer())[0].landed).toEqual([]);
  });

  test("lands on the rival once its spending is final, as delivered, and a ruling takes it back", () => {
    const game = contest(npc("Ghoul", 0)).press("ann", "0:pickOnly");
    expect(landed(game)).toEqual([]);
    expect(landed(game.press("ann", "0:spend"))).toEqual(["Actor.Ghoul Strike Harm 3 Reach 1"]);
    expect(game.press("guest", "0:working").text("guest")).toContain("Strike landed on Ghoul");
    expect(landed(game.make("gm", "overrule", { seat: 0, outcome: "fail" }, -1))).not.toContain(
      "Actor.Ghoul Strike Harm 3 Reach 1",
    );
  });

  test("stays on its user if it is a ward", () => {
    const game = contest(npc("Ghoul", 0), { ...STRIKE, self: true }).press("ann", "0:pick");
    expect(landed(game)).toEqual(["Actor.ilse Strike Harm 3 Reach 1"]);
  });

  test("lands on both after a Match, when neither has a die left to give", () => {
    const game = contest(pc(PELL))
      .make("ann", "pick", { focus: 0, burden: 0 })
      .make("bob", "pick", { focus: 0, burden: 0 }, 1);
    expect(landed(game.press("ann", "0:spend"))).toEqual([]);
    expect(landed(game.press("bob", "1:spend"))).toEqual([
      "Actor.pell Strike Harm 3 Reach 1",
      "Actor.ilse Strike Harm 3 Reach 1",
    ]);
  });

  test("with no target is applied to a token by its roller, who can take it back", () => {
    const game = card("pool", { difficulty: 0 }).make("ann", "roll", roll([6], [1]));
    expect(game.buttons("bob")).toEqual([]);
    expect(landed(game.press("ann", "0:condition.effect.token"))).toEqual([`${RAT.uuid} Strike Harm 2 Reach 1`]);
    expect([game.text("ann").includes("Rat"), game.text("bob").includes("Rat")]).toEqual([true, false]);
    expect(landed(game.press("ann", "0:condition.effect.back"))).toEqual([]);
  });

  test("that is corrected into a ward leaves the token that it was applied to", () => {
    const hands = [{ focus: 1, burden: 1, effects: [STRIKE, { ...STRIKE, name: "Ward", self: true }] }];
    const game = card("pool", { difficulty: 0, details: { hands } })
      .make("ann", "roll", roll([6], [1]))
      .press("ann", "0:condition.effect.token")
      .make("gm", "correct", { seat: 0, rating: 3, difficulty: 0, option: "1" }, -1);
    expect(landed(game)).toEqual(["Actor.ilse Ward Harm 2 Reach 1"]);
  });

  test.each([
    [{ conceal: "everything" }, "public"],
    [{}, "gm"],
  ])(
    "of a hidden roll (%j, %s) waits until the GM applies it, and is not made anew by a reveal",
    (given, visibility) => {
      const game = card("pool", { difficulty: 0, ...given }, visibility).make(
        "ann",
        "roll",
        roll([6], [1], { ...STRIKE, self: true }),
      );
      expect([landed(game), game.buttons("ann")]).toEqual([[], []]);
      const applied = wanted(game.press("gm", "0:condition.effect.on.0"));
      expect(landed(game)).toHaveLength(1);
      expect(wanted(game.make("gm", "reveal", { what: "all" }, -1))).toEqual(applied);
    },
  );
});

test("a Risk that comes to pass lands on its character", () => {
  const game = card("trial").make("ann", "risk", { name: "Ruined hand", faces: [2], muster: null });
  expect(landed(game.press("ann", "0:face", [[1]]))).toEqual([]);
  expect(landed(game.press("ann", "0:face", [[2]]))).toEqual(["Actor.ilse Ruined hand"]);
});

describe("what a casting brought", () => {
  const hit = () =>
    card("lots", { difficulty: 2, opponent: GHOUL, details: { check: "attack" } }).make("ann", "roll", {
      dice: [[2], [1]],
    });
  const named = (game) =>
    game
      .press("gm", "0:condition.attack0")
      .type("gm", "0:condition.attack0.name", "Gashed")
      .press("gm", "0:condition.attack0.on.0.submit");

  test("is kept in one click once it is accepted, and a Re-tell takes it with it", () => {
    const game = hit().make("ann", "write", { words: "Sprained wrist" });
    expect(game.buttons("ann").join()).not.toContain("condition");
    game.press("gm", "0:accept.0").press("ann", "0:condition.result0.on.0");
    expect(landed(named(game))).toEqual(["Actor.Ghoul Gashed", "Actor.ilse Sprained wrist"]);
    expect(landed(game.press("ann", "0:retell", [[2], [3]]))).toEqual([]);
  });

  test("stands through Try again, which is a new Check, and a Blot-out of that", () => {
    const game = named(hit()).make("ann", "again", { modifier: 0, dice: [[1], [1]] });
    expect(landed(game.press("ann", "0:blot"))).toEqual(["Actor.Ghoul Gashed"]);
  });

  test("is kept in one click as a hit", () => {
    expect(landed(hit().press("gm", "0:condition.attack0.on.0"))).toEqual(["Actor.Ghoul Hit"]);
  });

  test("cannot be kept without the name that is being typed", () => {
    expect(hit().press("gm", "0:condition.attack0").buttons("gm")).not.toContain("0:condition.attack0.on.0");
  });

  test("stands through a ruling on a later Try again", () => {
    const game = named(hit()).make("ann", "again", { modifier: 0, dice: [[2], [3]] });
    game.make("gm", "overrule", { seat: 0, outcome: "failure" }, -1);
    expect(landed(game)).toEqual(["Actor.Ghoul Gashed"]);
  });

  test("is the GM's to name", () => {
    const game = hit();
    const { key } = offersOf(seatContext(game.state, 0))[0];
    const keep = (user) => game.refusal(user, "keep", { seat: 0, offer: key, targets: [GHOUL], name: "Slain" }, -1);
    expect([keep("ann"), keep("gm")]).toEqual(["forbidden", null]);
  });
});

test("the form that names a condition has a main button for Enter, even if the card concerns nobody", () => {
  const game = card("task", { difficulty: 3, seats: [npc("Nobody", 3, { actor: null, user: "gm" })] });
  game
    .make("gm", "roll", { dice: [[6, 6]] })
    .press("gm", "-1:tools")
    .press("gm", "0:condition.result");
  expect(game.look("gm").view.seats[0].forms[0].submit).toMatchObject([{ primary: true }]);
});

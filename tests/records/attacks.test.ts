import { describe, expect, test } from "vitest";
import { consequencesOf } from "../../src/engine/record/consequences.ts";
import { plainHit } from "../../src/engine/record/effect.ts";
import { writeFeatures } from "../../src/engine/text/features.ts";
import { t } from "../../src/host/text.ts";
import { ILSE } from "./support/game.ts";
import { card, pc } from "./support/setups.ts";

const HOUND = { uuid: "Actor.Hound", name: "Hound" };
const WOLF = { uuid: "Actor.Wolf", name: "Wolf" };

const SHOT = {
  name: "Shot",
  features: [
    { name: "Harm", rank: 2, stays: true },
    { name: "Reach", rank: 3, stays: false },
    { name: "Fever", rank: 0, stays: true },
  ],
  bonuses: [],
};

const landed = (game) =>
  consequencesOf(game.state, false)
    .filter(({ type, awaitsReveal }) => type === "condition" && !awaitsReveal)
    .map(({ target, data }) => `${target.slice(6)}: ${t(data.name)}, ${writeFeatures(data.features)}`);

const check = (details, given = {}) =>
  card("lots", { difficulty: 3, opponent: HOUND, details: { harm: "Harm", ...details }, ...given });
const cast = (game, weal, woe) => game.make("ann", "roll", { dice: [[weal], [woe]] });

describe("Cast Lots", () => {
  test.each([
    ["attack", SHOT, 2, 2, ["Hound: Shot, Harm 2"]],
    ["attack", SHOT, 4, 4, ["Hound: Shot, Harm 3"]],
    ["attack", SHOT, 4, 1, []],
    ["attack", SHOT, 1, 1, []],
    ["attack", null, 2, 2, ["Hound: Hit, Harm 1"]],
    ["other", null, 4, 4, []],
    ["other", { ...SHOT, self: true }, 2, 2, ["ilse: Shot, Harm 2"]],
    ["attack", { ...SHOT, features: SHOT.features.slice(1) }, 2, 2, []],
    ["attack", { ...SHOT, features: [SHOT.features[1], SHOT.features[0]] }, 4, 4, ["Hound: Shot, Harm 3"]],
  ])("an %s for %o that casts %i and %i lands %j", (kind, effect, weal, woe, wounds) => {
    expect(landed(cast(check({ check: kind, effect }), weal, woe))).toEqual(wounds);
  });

  test("a defence that fails takes the attacker's Effect, and a FUMBLE a worse one", () => {
    const defence = (difficulty) => check({ check: "defence", effect: SHOT }, { asked: true, difficulty });
    expect(landed(cast(defence(3), 2, 2))).toEqual([]);
    expect(landed(cast(defence(4), 2, 2))).toEqual(["ilse: Shot, Harm 2"]);
    expect(landed(cast(defence(3), 1, 1))).toEqual(["ilse: Shot, Harm 3"]);
  });

  test("an Effect with no Features lands only if it is kept, or was on an older card", () => {
    const hit = (more) => cast(check({ check: "attack", effect: { ...SHOT, features: [], ...more } }), 2, 2);
    expect(landed(hit({ bare: true }))).toEqual([]);
    expect(landed(hit({ bare: true }).press("ann", "0:condition.attack0.on.0"))).toEqual(["Hound: Shot, "]);
    expect(landed(hit())).toEqual(["Hound: Shot, "]);
  });

  test("an older card lands nothing unasked", () => {
    expect(landed(cast(check({ check: "attack", harm: undefined }), 2, 2))).toEqual([]);
  });

  test("the GM can take a ward's Rank off a wound, and put it back", () => {
    const hit = (rank) => {
      const wards = [{ actor: HOUND.uuid, name: "Thick hide", rank, concealed: true }];
      return cast(check({ check: "attack", effect: SHOT }, { wards }), 2, 2);
    };
    const game = hit(1);
    expect([game.text("gm").includes("Thick hide"), game.text("ann").includes("Thick hide")]).toEqual([true, false]);
    expect(landed(game)).toEqual(["Hound: Shot, Harm 2"]);
    expect(landed(game.press("gm", "0:ward.attack0"))).toEqual(["Hound: Shot, Harm 1"]);
    const stopped = hit(2).press("gm", "0:ward.attack0");
    expect(landed(stopped)).toEqual([]);
    expect(landed(stopped.press("gm", "0:ward.attack0"))).toEqual(["Hound: Shot, Harm 2"]);
  });
});

describe("a Task", () => {
  const attack = (difficulty, effect, dice) =>
    card("task", { difficulty, opponent: HOUND, details: { effect } }).make("ann", "roll", { dice: [dice] });

  test.each([
    [4, [5, 6], []],
    [3, [5, 6], ["Hound: Shot, Harm 2"]],
    [2, [5, 6], ["Hound: Shot, Harm 2"]],
    [1, [5, 6], ["Hound: Shot, Harm 3"]],
    [3, [10, 9], ["Hound: Shot, Harm 4"]],
    [0, [10, 10], ["Hound: Shot, Harm 5"]],
  ])("of Level 3 against %i that rolls %j lands %j", (difficulty, dice, wounds) => {
    expect(landed(attack(difficulty, SHOT, dice))).toEqual(wounds);
  });

  test("that is no attack wounds nobody", () => {
    expect(landed(attack(0, null, [10, 10]))).toEqual([]);
  });

  test("against two has an outcome for each, which the GM corrects apart", () => {
    const seat = (opponent, difficulty) =>
      pc(ILSE, 3, { user: "ann", opposition: { opponent, against: opponent.name, difficulty, modifiers: [] } });
    const game = card("task", { seats: [seat(HOUND, 4), seat(WOLF, 1)], details: { effect: plainHit("Harm") } });
    for (const index of [0, 1]) game.make("ann", "roll", { dice: [[5, 6]] }, index);
    expect(landed(game)).toEqual(["Wolf: Hit, Harm 2"]);
    game.make("gm", "correct", { seat: 0, rating: 3, difficulty: 3, option: "", everySeat: false }, -1);
    expect(landed(game)).toEqual(["Hound: Hit, Harm 1", "Wolf: Hit, Harm 2"]);
  });
});

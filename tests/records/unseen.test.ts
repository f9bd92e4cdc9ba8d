import { describe, expect, test } from "vitest";
import { consequencesOf } from "../../src/engine/record/consequences.ts";
import { replay } from "../../src/engine/record/replay.ts";
import { ILSE } from "./support/game.ts";
import { card, npc, pc } from "./support/setups.ts";

const NAME = "Someone unseen";
const BITE = {
  name: "Bite",
  img: "fangs.svg",
  features: [{ name: "Harm", rank: 2, stays: true }],
  bonuses: [],
  complications: [],
  self: false,
};
const modifiers = [{ name: "Misty", value: 1, source: "condition" }];
// Its sheet is open, so only its being unseen keeps anything back.
const lurker = npc("x", 5, { name: NAME, concealed: false, unseen: { name: "Ghoul", img: "ghoul.svg" } });
const victim = { uuid: ILSE.uuid, name: ILSE.name };

const GAMES = {
  pool() {
    const hands = [[BITE], []].map((effects) => ({ focus: 1, burden: 1, effects }));
    const game = card("pool", { seats: [lurker, pc(ILSE, 0)], details: { contest: true, hands, npcsSpend: true } });
    game.make(
      "gm",
      "roll",
      { dice: [[6, 6], [1]], effect: BITE, modifiers, base: { focus: 1, burden: 1 }, answer: "" },
      0,
    );
    game.make("ann", "roll", { dice: [[1], [6]], effect: null }, 1);
    return game;
  },
  lots() {
    const opponent = { uuid: lurker.actor, name: NAME, unseen: { name: "Ghoul", against: "Ghoul" } };
    const details = { check: "defence", effect: BITE, harm: "Harm", opposing: modifiers };
    const game = card("lots", { asked: true, difficulty: 9, opponent, against: NAME, details });
    return game.make("ann", "roll", { dice: [[2], [2]] });
  },
  task() {
    const given = { seats: [lurker], difficulty: 1, opponent: victim, details: { effect: BITE } };
    return card("task", given).make("gm", "roll", { dice: [[5, 5]], modifiers, answer: "" });
  },
  trial() {
    const muster = { ticked: ["soul"], lines: [{ name: "Misty", value: 1 }] };
    return card("trial", { seats: [lurker], details: { muster } });
  },
};

describe.each(Object.entries(GAMES))("an unseen NPC, in a %s record,", (kind, play) => {
  const told = (game) => JSON.stringify([game.look("ann").view, consequencesOf(game.state, false)]);

  test("has its name, its conditions and its Effect kept back until everything is revealed", () => {
    const game = play();
    expect(told(game)).not.toMatch(/ghoul|Misty|Bite|fangs/i);
    expect(told(game).includes("Harm"), "the victim is told the Features").toBe(kind !== "trial");
    game.press("gm", "-1:tools").press("gm", "-1:reveal.all");
    game.state = replay(game.record);
    expect(told(game)).toMatch(/Ghoul/);
    expect(told(game)).toMatch(/Misty/);
  });
});

test("the ward of someone unseen goes unnamed, though their sheet is open", () => {
  const opponent = { uuid: lurker.actor, name: NAME, unseen: { name: "Ghoul", against: "Ghoul" } };
  const wards = [{ actor: lurker.actor, concealed: false, name: "Scales", rank: 1 }];
  const game = card("task", { difficulty: 1, opponent, against: NAME, wards, details: { effect: BITE } });
  game.make("ann", "roll", { dice: [[5, 5]], modifiers: [], answer: "" });
  const isTold = (user) => JSON.stringify(game.look(user).view).includes("Scales");
  expect([isTold("ann"), isTold("gm")]).toEqual([false, true]);
});

test.each([
  [
    "pool",
    {
      dice: [
        [3, 4],
        [1, 2],
      ],
      effect: null,
    },
  ],
  ["lots", { dice: [[2], [3]] }],
  ["task", { dice: [[5, 6]], modifiers: [] }],
])("an NPC that has a choice in a %s request does not show which attribute is its best", (kind, roll) => {
  const offered = ["Climbing", "Digging"];
  const seenBy = (user) =>
    offered.map((best) => {
      const answers = offered.map((attribute) => ({ attribute, rating: attribute === best ? 5 : 2 }));
      const seats = [npc("Ghoul", 5, { attribute: best, answers })];
      const game = card(kind, { asked: true, difficulty: 3, offered, seats });
      const waiting = game.look(user).view;
      return JSON.stringify([waiting, game.make("gm", "roll", { ...roll, answer: best }).look(user).view]);
    });
  expect(new Set(seenBy("ann")).size).toBe(1);
  expect(new Set(seenBy("gm")).size).toBe(2);
});

test("only a GM is told why a hit did not land on someone unseen", () => {
  const opponent = { uuid: lurker.actor, name: NAME, unseen: { name: "Ghoul", against: "Ghoul" } };
  const game = card("task", { difficulty: 1, opponent, against: NAME, details: { effect: BITE } });
  game.make("ann", "roll", { dice: [[5, 5]], modifiers: [], answer: "" });
  const viewer = game.viewer.bind(game);
  game.viewer = (user) => ({ ...viewer(user), landingOf: () => "gone" });
  const isTold = (user) => JSON.stringify(game.look(user).view).includes("conditionOffers.gone");
  expect([isTold("ann"), isTold("gm")]).toEqual([false, true]);
});

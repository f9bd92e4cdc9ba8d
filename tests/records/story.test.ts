import { expect, test } from "vitest";
import { STRANGER } from "../../src/engine/record/viewer.ts";
import { verbatim } from "../../src/engine/text/phrase.ts";
import { passagesOf, secretPassagesOf, untold } from "../../src/engine/view/story/passages.ts";
import { storyOf } from "../../src/engine/view/story/story.ts";
import { t } from "../../src/host/text.ts";
import { play } from "./support/driver.ts";
import { ILSE, PELL } from "./support/game.ts";
import { counter, forSeeds } from "./support/random.ts";
import { card, CARDS, npc, pc, STRIKE } from "./support/setups.ts";

const tableOf = ({ visibility }) => ({ ...STRANGER, reader: visibility === "public", hidden: visibility !== "public" });
const passages = (game) => passagesOf(game.state, tableOf(game));
const rolled = (told, more = {}) => ({ type: "rolled", at: 0, scene: "", down: [], gone: [], passages: told, ...more });
const said = (words, scene = "") => ({
  type: "said",
  at: 0,
  scene,
  block: { type: "narration", words: verbatim(words) },
});

const TASK_ROLL = { dice: [[5, 6]], modifiers: [] };

function linesOf(happenings, tellsAll = false) {
  return storyOf(happenings, tellsAll)
    .flatMap(({ title, words, sentences, lines }) => [title ?? words ?? [], sentences ?? lines ?? []].flat())
    .map((words) => t(words));
}

const open = (game) => linesOf([rolled(passages(game))]);
const secret = (game) => linesOf([rolled(secretPassagesOf(game.state, tableOf(game)))], true);

function hit(foe, by = ILSE, more = {}) {
  const game = card("pool", {
    seats: [pc(by, 3, { user: "ann" }), { ...npc(foe, 0), ...more }],
    details: { contest: true },
  })
    .make("ann", "roll", { dice: [[2, 5], [1]], effect: STRIKE })
    .make("gm", "roll", { dice: [[1], [1]], effect: null }, 1);
  return passages(game.press("ann", "0:pickOnly").press("ann", "0:spend"));
}

test("a request is told under its title, a late answer alone, and the GM's page has only the note", () => {
  const given = { asked: true, title: "The wreck", difficulty: 2, conceal: "difficulty", note: "Sabotage" };
  const game = card("lots", { ...given, seats: [pc(ILSE), pc(PELL)] });
  expect([open(game), secret(game)]).toEqual([[], ["The wreck", "Sabotage"]]);
  game.make("ann", "roll", { dice: [[1], [1]] }).make("ann", "write", { words: "I spin" });
  expect(open(game)).toEqual(["The wreck", "Ilse failed (FUMBLE)"]);
  expect(open(game.press("gm", "0:accept.0")).at(-1)).toBe("Ilse's FUMBLE: “I spin”");
  const before = passages(game);
  expect(before.map((passage) => passage.open && t(passage.open))).toEqual([null, "Pell has yet to roll"]);
  game.make("bob", "roll", { dice: [[2], [3]] }, 1);
  expect(linesOf([rolled(untold(passages(game), before))])).toEqual(["The wreck", "Pell succeeded"]);
  expect(secret(game)).toEqual(["The wreck", "Sabotage"]);
});

test("a plain roll is left out, and a CRIT is told unless it was Blotted out", () => {
  expect(open(card("task", { difficulty: 2 }).make("ann", "roll", TASK_ROLL))).toEqual([]);
  const game = card("lots", { difficulty: 5, title: "The leap" }).make("ann", "roll", { dice: [[4], [4]] });
  expect(open(game)).toEqual(["The leap", "Ilse succeeded (CRIT)"]);
  expect(open(game.make("ann", "blot", { payer: ILSE }))).toEqual([]);
});

test("a run of attacks is one paragraph, whatever is said during it, and the next fight has its own", () => {
  const evening = [
    said("Night falls", "The barrow"),
    rolled(hit("Ghoul")),
    rolled(hit("Ghoul"), { down: ["Actor.Ghoul"] }),
    said("It shrieks"),
    rolled(hit("Wight")),
    rolled(hit("Wight"), { down: ["Actor.Wight"] }),
    rolled(passages(card("task", { difficulty: 2, title: "The door" }).make("ann", "roll", TASK_ROLL))),
    rolled(hit("Rat"), { down: ["Actor.Rat"] }),
    rolled(hit("Hound")),
    rolled(hit("Hound")),
    rolled([], { scene: "The road" }),
    said("Dawn", "The inn"),
  ];
  expect(linesOf(evening)).toEqual([
    "The barrow",
    "Night falls",
    "It shrieks",
    "Ilse fought Ghoul and Wight",
    "Ghoul and Wight went down",
    "The party won",
    "The door",
    "Ilse succeeded",
    "Ilse fought Rat and Hound",
    "Rat went down",
    "Still up: Hound (Harm 6, Reach 2)",
    "The inn",
    "Dawn",
  ]);
  expect(linesOf([rolled(hit("Ghoul"), { down: [ILSE.uuid] })])).toContain("The party lost");
});

test("a fight says who is still up, unless they are unseen, and a renamed character fights once", () => {
  const renamed = { ...ILSE, name: "Sister Ilse" };
  expect(linesOf([rolled(hit("Ghoul")), rolled(hit("Ghoul", renamed))]).slice(0, 2)).toEqual([
    "Ilse fought Ghoul",
    "Still up: Ghoul (Harm 6, Reach 2)",
  ]);
  const unnumbered = hit("Wight").map((passage) => ({
    ...passage,
    landed: passage.landed.map((wound) => ({ ...wound, features: [] })),
  }));
  expect(linesOf([rolled(unnumbered)])).toEqual(["Ilse fought Wight", "Still up: Wight (hurt)"]);
  const unseen = rolled(hit("Someone unseen", ILSE, { unseen: true }));
  expect(linesOf([unseen, rolled(hit("Rat"), { down: ["Actor.Rat"] })]).join()).not.toMatch(/Still up|won/);
});

test("a fight ends with its rounds, though a foe is still up", () => {
  const combats = [undefined, "first", "first", "second", undefined];
  const lines = linesOf(combats.map((combat, index) => rolled(hit(`Rat ${index}`), { combat })));
  expect(lines.filter((line) => line.includes("fought"))).toEqual([
    "Ilse fought Rat 0, Rat 1 and Rat 2",
    "Ilse fought Rat 3",
    "Ilse fought Rat 4",
  ]);
});

test("a contest with no Effect is no fight", () => {
  const game = card("pool", { seats: [pc(ILSE, 3, { user: "ann" }), npc("Merchant", 0)], details: { contest: true } })
    .make("ann", "roll", { dice: [[5], [1]], effect: null })
    .make("gm", "roll", { dice: [[1], [1]], effect: null }, 1);
  expect(passages(game)[0].result.outcome).toBe("win");
  expect(open(game)).toEqual([]);
});

test("a hidden roll, and what is concealed on an unanswered request, are for the GM alone", () => {
  const game = card("task", { difficulty: 2 }, "gm").make("ann", "roll", TASK_ROLL);
  expect([open(game), secret(game)]).toEqual([[], ["Force", "Ilse succeeded"]]);
  const circumstances = [{ name: "Cursed", value: -2, seat: null }];
  const asked = card("task", { asked: true, title: "The idol", conceal: "reason", circumstances, seats: [pc(ILSE)] });
  expect([open(asked), secret(asked)]).toEqual([[], ["The idol", expect.stringMatching(/^Concealed: Cursed.−2$/)]]);
});

test("any card can be told, nothing of it twice, and the GM's note is never on the players' page", () => {
  const met = counter();
  forSeeds(80, (random) => {
    const game = play(random.pick(Object.values(CARDS))(random), random, 15);
    const told = passages(game);
    expect(linesOf([rolled(told)]).join()).not.toMatch(/An ambush|FOURFOLD|undefined/);
    expect(linesOf([rolled(untold(told, told))], true)).toEqual([]);
    if (secret(game).includes("An ambush")) met.add("note");
  });
  expect(met.counts.note).toBeGreaterThan(5);
});

test("an Assessment's answer is told once", () => {
  const game = card("assess", { title: "Assess the idol", conceal: "difficulty", difficulty: 3 });
  const told = open(game.press("gm", "0:assess.send"));
  expect(told).toEqual(["Assess the idol", "Result for Ilse: Assessed as Tier 3", "It hums.", "It took 7 min."]);
});

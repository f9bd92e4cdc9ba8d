import { expect, test } from "vitest";
import { STRANGER } from "../../src/engine/record/viewer.ts";
import { passageBeyond, passageOf } from "../../src/engine/view/story.ts";
import { t } from "../../src/host/text.ts";
import { play } from "./support/driver.ts";
import { ILSE, PELL } from "./support/game.ts";
import { counter, forSeeds } from "./support/random.ts";
import { card, CARDS, npc, pc, STRIKE } from "./support/setups.ts";

function wordsOf(passage) {
  if (!passage) return null;
  const { title, sentences, quotes, lasting, secrets } = passage;
  const quoted = quotes.flatMap(({ heading, words }) => [heading, ...words]);
  return [title ?? [], sentences, quoted, lasting, secrets].flat().map((words) => t(words));
}

const open = ({ state, visibility }) =>
  passageOf(state, { ...STRANGER, reader: visibility === "public", hidden: visibility !== "public" });
const secret = (game) => passageBeyond(passageOf(game.state, game.viewer("gm")), open(game));

test("a group is told under its title, and the GM's page adds only what was kept back", () => {
  const given = { asked: true, title: "The wreck", difficulty: 2, conceal: "difficulty", note: "Sabotage" };
  const game = card("lots", { ...given, seats: [pc(ILSE), pc(PELL)] });
  expect([open(game), secret(game)]).toEqual([null, null]);
  game.make("ann", "roll", { dice: [[1], [1]] }).make("bob", "roll", { dice: [[2], [3]] }, 1);
  game.make("ann", "write", { words: "I spin" }).press("gm", "0:accept.0");
  const told = ["The wreck", "Ilse: Failure, FUMBLE", "Pell: Success"];
  expect(wordsOf(open(game))).toEqual([...told, "Ilse · FUMBLE", "I spin"]);
  const facts = ["Ilse", "Pell"].map((name) => `${name}: Force, Tier 3, Difficulty 2 (concealed)`);
  expect(wordsOf(secret(game))).toEqual([...told, ...facts, "Sabotage"]);
});

test("a Lot with no outcome is named once, and someone who never cast is on neither page", () => {
  const game = card("lots", { asked: true, difficulty: 2, conceal: "reason", seats: [pc(ILSE), pc(PELL)] });
  game.make("ann", "roll", { dice: [[4], [4]] });
  expect(wordsOf(open(game))).toEqual(["Cast Lots", "Ilse: CRIT"]);
  expect(game.text("guest")).toMatch(/Ilse CRIT (?!CRIT)/);
  expect(wordsOf(secret(game)).join()).not.toContain("Pell");
});

test("a contest is one sentence, with what it left behind", () => {
  const game = card("pool", { seats: [pc(ILSE, 3, { user: "ann" }), npc("Ghoul", 0)], details: { contest: true } })
    .make("ann", "roll", { dice: [[2, 5], [1]], effect: STRIKE })
    .make("gm", "roll", { dice: [[1], [1]], effect: null }, 1)
    .press("ann", "0:pickOnly")
    .press("ann", "0:spend");
  expect(wordsOf(open(game))).toEqual([
    expect.stringMatching(/^Ilse hits Ghoul.*Harm\s3/),
    expect.stringMatching(/^“Strike” landed on Ghoul \(Harm\s3, Reach\s1\)$/),
  ]);
  expect(secret(game)).toBeNull();
});

test("of a private roll the players are told nothing, or the outcome once that is revealed", () => {
  const game = card("task", { difficulty: 2 }, "gm").make("ann", "roll", { dice: [[5, 6]], modifiers: [] });
  expect([open(game), wordsOf(secret(game))]).toEqual([null, ["Ilse succeeds at Force"]]);
  expect(wordsOf(open(game.make("gm", "reveal", { what: "outcome" }, -1)))).toEqual(["A hidden roll: Success"]);
});

test("the GM's page has a secret casting's note as it was last worded", () => {
  const game = card("lots", { note: "The ladder", seats: [npc("Ghoul", 0, { user: "gm" })] }, "gm");
  game.press("gm", "0:roll", [[2], [2]]).make("gm", "annotate", { words: "The rope" }, -1);
  expect(secret(game).secrets.map((words) => t(words))).toEqual(["The rope"]);
  expect(open(game)).toBeNull();
});

test("any card can be told, and the GM's note is never in the players' passage", () => {
  const met = counter();
  forSeeds(80, (random) => {
    const game = play(random.pick(Object.values(CARDS))(random), random, 15);
    expect(wordsOf(open(game)) ?? []).not.toContain("An ambush");
    if (wordsOf(secret(game))?.includes("An ambush")) met.add("note");
  });
  expect(met.counts.note).toBeGreaterThan(5);
});

test("an Assessment's answer is told once", () => {
  const game = card("assess", { title: "Assess the idol", conceal: "difficulty", difficulty: 3 });
  const told = wordsOf(open(game.press("gm", "0:assess.send")));
  expect(told).toEqual(["Assess the idol: Assessed as Tier 3", "Ilse · Assessment", "It hums.", "It took 7 min."]);
});

test("a CRIT is told with its sentence", () => {
  const game = card("lots", { difficulty: 5 }).make("ann", "roll", { dice: [[4], [4]] });
  expect(wordsOf(open(game))).toEqual(["Ilse succeeds at Force (CRIT)"]);
});

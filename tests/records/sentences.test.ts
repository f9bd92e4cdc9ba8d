import { expect, test } from "vitest";
import { transcriptOf } from "../../src/engine/view/transcript.ts";
import { registerTerms } from "../../src/host/terms.ts";
import { t } from "../../src/host/text.ts";
import { stepped, usesOf } from "../../src/procedures/pool/record/spending-steps.ts";
import { nothingSpent } from "../../src/procedures/pool/record/spending.ts";
import { ILSE, PELL } from "./support/game.ts";
import { htmlOf } from "./support/html.ts";
import { forSeeds } from "./support/random.ts";
import { card, npc, pc, STRIKE } from "./support/setups.ts";

const GHOUL = { uuid: "Actor.Ghoul", name: "Ghoul" };
const CLAWS = { name: "Claws", features: [{ name: "Harm", rank: 1 }], bonuses: [] };

/** A card's lines as this user reads them: the tone, the sentence and the reasons. */
function told(game, user) {
  const lines = game.look(user).view.seats.flatMap(({ line }) => line ?? []);
  return lines.map(({ tone, words, why, aftermath }) =>
    `${tone}: ${[words, ...why, ...aftermath.map((line) => line.words)].map((part) => t(part)).join(" | ")}`.replaceAll(
      "\u00a0",
      " ",
    ),
  );
}

function contest(first, second, [one, other], effects = [STRIKE, CLAWS]) {
  const game = card("pool", { seats: [first, second], details: { contest: true } });
  for (const [seat, face] of [one, other].entries())
    game.make("gm", "roll", { dice: [[face], [1]], effect: effects[seat] }, seat);
  return game;
}

test("a contest has one sentence, in the colour of the reader's side", () => {
  expect(told(contest(pc(ILSE), npc("Ghoul"), [5, 2]), "ann")).toEqual([
    "success: Ilse hits Ghoul: Harm 2, Reach 1 | Strike | 7 against 4",
  ]);
  expect(told(contest(npc("Ghoul"), pc(ILSE), [5, 2], [CLAWS, null]), "guest")).toEqual([
    "failure: Ghoul hits Ilse: Harm 1 | Claws | 7 against 4",
  ]);
  expect(told(contest(npc("Ghoul"), pc(ILSE), [1, 2], [CLAWS, null]), "gm")).toEqual([
    "success: Ilse avoids Ghoul | 4 against 3",
  ]);
  const duel = contest(pc(ILSE), pc(PELL), [5, 2]);
  expect(["ann", "bob"].map((user) => told(duel, user)[0].split(":")[0])).toEqual(["success", "failure"]);
  expect(told(contest(pc(ILSE), npc("Ghoul"), [2, 2]), "ann")).toEqual([
    "mixed: Ilse and Ghoul draw, so both succeed | Both reach Result 4 | Ghoul takes Strike: Harm 2, Reach 1 | Ilse takes Claws: Harm 1",
  ]);
});

test("a contest for no Effect is not told as an attack", () => {
  const lost = contest(pc(ILSE), npc("Ghoul"), [2, 5], [null, null]);
  expect(told(lost, "ann")).toEqual(["failure: Ghoul beats Ilse | 7 against 4"]);
  expect(t(lost.look("ann").view.title)).toBe("Ilse against Ghoul");
  expect(told(contest(pc(ILSE), npc("Ghoul"), [2, 5], [null, CLAWS]), "ann")).toEqual([
    "failure: Ghoul hits Ilse: Harm 1 | Claws | 7 against 4",
  ]);
});

test.each([
  [[3, 3], { difficulty: 5 }, "failure: Ilse fails at Force | Tier 3 is below Difficulty 5"],
  [[3, 3], { difficulty: 5, conceal: "difficulty" }, "failure: Ilse fails at Force | Tier too low"],
  [
    [4, 4],
    { difficulty: 9, conceal: "difficulty" },
    "failure: Ilse fails at Force | but the gap is 4 Tiers or more: too wide for luck",
  ],
  [
    [2, 1],
    { difficulty: 3, opponent: GHOUL, details: { check: "attack" } },
    "success: Ilse hits Ghoul | Tier 3 meets Difficulty 3 | WOE: a setback for Ilse",
  ],
  [
    [2, 2],
    { difficulty: 4, opponent: GHOUL, details: { check: "defence" } },
    "failure: Ghoul hits Ilse | Tier 3 is below Difficulty 4",
  ],
  [[4, 2], { difficulty: 4, conceal: "reason" }, "plain: Ilse casts Lots: WEAL | A benefit, whatever the outcome."],
  [[4, 2], { difficulty: 4, conceal: "everything" }, "plain: Ilse has rolled | The GM has the result."],
])("a casting of %j with %j says what decided it, as far as its reader may know", ([weal, woe], given, words) => {
  expect(told(card("lots", given).make("ann", "roll", { dice: [[weal], [woe]] }), "ann")).toEqual([words]);
});

test("a ruling replaces the reasons, and leaves what came of the roll", () => {
  const ruled = (game, outcome) => told(game.make("gm", "overrule", { seat: 0, outcome }, -1), "ann");
  expect(ruled(contest(pc(ILSE), npc("Ghoul"), [5, 2]), "match")).toEqual([
    "mixed: Ilse and Ghoul draw, so both succeed | By the GM's ruling | Ghoul takes Strike: Harm 2, Reach 1 | Ilse takes Claws: Harm 1",
  ]);
  const trial = card("trial", { title: "Climb" }).make("ann", "risk", { name: "Torn hand", faces: [1], muster: null });
  expect(ruled(trial.press("ann", "0:face", [[1]]), "failure")).toEqual([
    "failure: Ilse gives out: Climb | By the GM's ruling | It cost Ilse: Torn hand",
  ]);
  const casting = card("lots", { difficulty: 3 }).make("ann", "roll", { dice: [[2], [1]] });
  expect(ruled(casting.make("ann", "write", { words: "I slip" }), "failure")).toEqual([
    "failure: Ilse fails at Force | By the GM's ruling | Ilse's WOE: “I slip” (proposed)",
  ]);
});

test("a contest whose defender was skipped is told once the GM has ruled it", () => {
  const game = card("pool", { seats: [npc("Ghoul"), pc(ILSE)], details: { contest: true } })
    .make("gm", "roll", { dice: [[5], [1]], effect: CLAWS })
    .make("gm", "skip", {}, 1);
  expect(told(game, "ann")).toEqual([]);
  expect(told(game.make("gm", "overrule", { seat: 0, outcome: "win" }, -1), "ann")).toEqual([
    "failure: Ghoul hits Ilse: Harm 1 | By the GM's ruling",
  ]);
});

test("an NPC's attack is headed as one", () => {
  const game = card("lots", {
    asked: true,
    opponent: GHOUL,
    seats: [pc(ILSE), pc(PELL)],
    details: { check: "defence" },
  });
  expect(game.text("ann")).toMatch(/^ Ghoul attacks Ilse, Pell /);
});

test("the working folds away under the sentence, opens on a click, and is in the export", () => {
  const game = card("task", { difficulty: 3 }).make("ann", "roll", { dice: [[5, 6]], modifiers: [] });
  const folded = () => game.look("ann").view.seats[0].folded;
  expect([folded(), game.press("ann", "0:working") && folded()]).toEqual([true, false]);
  expect(transcriptOf(game.state, true).map((line) => t(line))).toEqual(
    expect.arrayContaining(["Ilse succeeds at Force", expect.stringContaining("Task Level 3 Apprentice")]),
  );
});

test("the pairs worth taking are a handful, and start with the suggested one", () => {
  forSeeds(60, (random) => {
    const [focus, burden] = random.dice([6, 6], 12);
    const difficulty = random.pick([null, 0, 3]);
    const game = card("pool", { difficulty, details: { sides: 12 } }).make("ann", "roll", {
      dice: [focus, burden],
      effect: null,
    });
    const { choices } = game.look("ann").view.seats[0].body;
    expect(choices.length).toBeLessThanOrEqual(difficulty === null ? 4 : 6);
    expect(choices[0]?.pressed ?? true).toBe(true);
  });
});

test("Cancel a pair takes back a die of each kind", () => {
  const spendable = {
    profit: 1,
    waste: 1,
    own: { profit: 1, waste: 1 },
    features: [{ rank: 2, moved: 0 }],
    bonuses: [],
    complications: [],
  };
  const uses = usesOf(spendable, null, "Pell");
  const plan = { ...nothingSpent(spendable), features: [1], complications: [""] };
  expect(
    stepped(
      spendable,
      plan,
      uses,
      uses.find(({ label }) => label.key === "pool.use.cancel"),
      1,
    ),
  ).toMatchObject({ cancel: 1, features: [0], complications: [] });
});

test("a sentence quotes the table's own title, which need not fit its grammar", () => {
  const game = card("pool", { title: "Find the hut", difficulty: 0 });
  game.make("ann", "roll", { dice: [[6], [1]], effect: null });
  expect(t(game.look("ann").view.seats[0].line.words)).toBe("Ilse wins at “Find the hut”");
});

test("our terms explain themselves, and a user's words that spell one do not", () => {
  registerTerms(["tier", "difficulty"]);
  const html = htmlOf(card("lots", { difficulty: 3, against: "<i>Tier</i>" }).look("ann").view);
  expect(html.match(/class="ff-term"[^>]*>[^<]*/g).map((term) => term.split(">")[1])).toEqual(["Tier", "Difficulty"]);
  expect(html).toContain("against &lt;i&gt;Tier&lt;/i&gt;");
});

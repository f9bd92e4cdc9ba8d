import { expect, test } from "vitest";
import { consequencesOf } from "../../src/engine/record/consequences.ts";
import { seatContexts, viewerContext } from "../../src/engine/record/context.ts";
import { pointChangeOf } from "../../src/engine/record/judge.ts";
import { pendingStepOf } from "../../src/engine/view/pending.ts";
import { t } from "../../src/host/text.ts";
import { eventsOf } from "../../src/procedures/pool/record/conditions.ts";
import { awaitsSpending, sceneSpendingOf } from "../../src/procedures/pool/record/state.ts";
import { extraordinaryOf, knowsExtraordinary } from "../../src/procedures/task/record/state.ts";
import { grit } from "../../src/rules/index.ts";
import { resolutionOf } from "../../src/procedures/grit/record/state.ts";
import { play } from "./support/driver.ts";
import { ILSE, PELL, TOCK, USERS } from "./support/game.ts";
import { foldedLines } from "./support/html.ts";
import { counter, forSeeds } from "./support/random.ts";
import { card, CARDS, npc, pc, plan, STAKES, STRIKE } from "./support/setups.ts";

const GHOUL = { uuid: "Actor.Ghoul", name: "Ghoul" };
const CLAWS = { name: "Claws", features: [{ name: "Harm", rank: 1, stays: true }], bonuses: [] };

/*
 * What a seat has cost, gained or left to come, read from the record and not from any view. Each is its sort, and then
 * all the words that one line must hold.
 */

const OWN = {
  pool(context) {
    const { seat, knows } = context;
    const scene = sceneSpendingOf(context) ?? {};
    return [
      ...eventsOf(context).map(({ kind, name }) => [kind, seat.name, kind, name]),
      ...[scene.bad, scene.good].filter(Boolean).map((words) => ["scene", seat.name, words]),
      ...(!knows.dice && !context.skipped && awaitsSpending(context)
        ? [["unseen wait", seat.name, "yet to spend"]]
        : []),
    ];
  },
  lots: ({ state, seat }) => [
    ...state.written.map(({ name, words, verdict, shared }) =>
      verdict?.accepted === false ? ["declined", name, "declined"] : [shared ? "shared" : "written", name, words],
    ),
    ...state.earlier.map(() => ["again", seat.name, "tried again"]),
  ],
  task(context) {
    const words = knowsExtraordinary(context) && extraordinaryOf(context) && context.state.description;
    return words ? [["extraordinary", context.seat.name, words]] : [];
  },
  trial: (context) =>
    resolutionOf(context).cameToPass.map((risk) => ["risk", context.seat.name, context.state.risks[risk].name]),
};

function pointsOn({ record, index }) {
  return record.seats[index].standing.flatMap(({ move }) => {
    if (move.data.payer) return [["payment", move.data.payer.name, "Portent"]];
    const { actor } = (move.kind === "judge" && pointChangeOf(record, move, move.by)) || {};
    const earner = [ILSE, PELL, TOCK].find(({ uuid }) => uuid === actor);
    return earner ? [["award", earner.name, `Story Points +${move.data.award}`]] : [];
  });
}

function conditionsOn({ record, index, viewer, knows }) {
  const isLanded = ({ type, seat, awaitsReveal, chosen }) =>
    type === "condition" && seat === index && !awaitsReveal && !chosen;
  return consequencesOf(record, viewer.hidden)
    .filter(isLanded)
    .map(({ target, data: { features, modifier } }) => {
      const bearer = [ILSE, PELL, TOCK].find(({ uuid }) => uuid === target)?.name ?? target.split(".")[1];
      const isSecret = record.setup.kind === "task" && !knows.difficulty && !modifier;
      const ranks = isSecret ? [] : features.filter(({ rank }) => rank).map(({ name, rank }) => `${name} ${rank}`);
      return [modifier ? "stakes" : "hit", bearer, ...ranks, ...(modifier ? ["−1 to rolls"] : [])];
    });
}

function waitOn(context) {
  const { actor, name, step } = pendingStepOf(context) ?? {};
  // Whoever is awaited has the buttons instead.
  const isOwn = actor ? context.plays && !context.standsIn : context.viewer.gm;
  return step && !isOwn ? [["wait", actor ? name : "the GM", t(step)]] : [];
}

function owedTo(context) {
  const { record, knows } = context;
  const { kind } = record.setup;
  const own = (kind === "lots" ? knows.dice : knows.reason) ? (OWN[kind]?.(context) ?? []) : [];
  return [...own, ...pointsOn(context), ...(knows.reason ? conditionsOn(context) : []), ...waitOn(context)];
}

const plainly = (words) => words.replaceAll(/\s+/g, " ").trim();

test("every cost, gain and wait that a viewer may know is in their folded card, whole, under the right name", () => {
  const met = counter();
  const wanted = ["share", "again", "decline", "accept", "scene", "describe", "more", "pickOnly"];
  for (const [name, post] of Object.entries(CARDS)) {
    forSeeds(/^(lots|task)/.test(name) ? 9 : 4, (random) => {
      const game = post(random);
      // Chance seldom fills in the whole form.
      if (name === "trial") game.make("ann", "risk", { name: "Torn hand", faces: [1, 2, 3, 4], muster: null });
      function moved() {
        const user = random.pick(USERS.filter((one) => game.reads(one)));
        const { view } = game.look(user, {});
        const owed = seatContexts(game.state).flatMap((seat) =>
          view.seats[seat.index].folded ? owedTo(viewerContext(seat, game.viewer(user))) : [],
        );
        const lines = owed.length ? foldedLines(view) : [];
        for (const [sort, ...words] of owed) {
          met.add(sort);
          const isTold = lines.some((line) => words.every((part) => line.includes(plainly(part))));
          expect(isTold, `${user} is not told ${JSON.stringify(words)} in ${JSON.stringify(lines)}`).toBe(true);
        }
      }
      play(game, random, 18, { moved, wanted: wanted.filter(() => random.odds(0.6)) });
    });
  }
  const sorts =
    "bonus,complication,scene,unseen wait,written,shared,declined,again,extraordinary,risk,payment,award,stakes,hit,wait";
  expect(sorts.split(",").filter((sort) => !met.counts[sort])).toEqual([]);
}, 120_000);

const read = (game, user = "bob") => foldedLines(game.look(user, {}).view);
const lineOf = (game, user = "bob") => game.look(user, {}).view.seats[0].line;

function fight(first, second, dice, effects) {
  const game = card("pool", { seats: [first, second], details: { contest: true } });
  for (const seat of [0, 1]) game.make("gm", "roll", { dice: dice[seat], effect: effects[seat] }, seat);
  return game;
}

test("a hit that Waste has brought to nothing does not read as one", () => {
  const game = fight(
    pc(ILSE),
    npc("Ghoul"),
    [
      [[6], [1, 2]],
      [[1], [1]],
    ],
    [CLAWS, null],
  );
  game.make("ann", "pick", { focus: 0, burden: 0 }).make("ann", "spend", plan(0, 1, { features: [-1] }));
  expect(read(game)[0]).toMatch(/^Ilse beats Ghoul, but nothing lands/);
});

test("Waste that a winner gives to the loser is told as a cost", () => {
  const dice = [
    [[6], [1, 2, 3]],
    [[1], [1]],
  ];
  const game = fight(pc(ILSE), npc("Ghoul"), dice, [STRIKE, null]).make("ann", "pick", { focus: 0, burden: 0 });
  game.make("ann", "spend", plan(0, 2, { features: [0, 0], give: { profit: 0, waste: 2 } }));
  expect(read(game)).toContain("Ilse gives Ghoul 2 Waste");
});

test("whoever a Task hits is told the wound, though the Task Level is concealed", () => {
  const given = { seats: [npc("Ghoul")], opponent: ILSE, difficulty: 3, conceal: "difficulty" };
  const game = card("task", { ...given, details: { effect: CLAWS } });
  game.make("gm", "roll", { dice: [[5, 6]], modifiers: [] });
  expect(["ann", "bob"].map((user) => plainly(t(lineOf(game, user).words)))).toEqual([
    "Ghoul hits Ilse: Harm 1",
    "Ghoul hits Ilse",
  ]);
});

test("points that were won before a Re-tell are told before it", () => {
  const game = card("lots", { difficulty: 3 }).make("ann", "roll", { dice: [[1], [1]] });
  game.make("ann", "write", { words: "I slip" }).make("gm", "judge", { number: 0, accepted: true, award: 1 });
  expect(read(game.make("bob", "retell", { payer: PELL, dice: [[3], [3]] })).slice(1)).toEqual([
    "gm accepted Ilse's words for the FUMBLE: Story Points +1",
    "Pell Re-told 1 and 1 (FUMBLE) for 2 Portents",
  ]);
});

test("an NPC's roll whose dice are hidden does not look finished while the GM has yet to pick", () => {
  const game = card("pool", { seats: [npc("Ghoul")], difficulty: 2 });
  expect(game.make("gm", "roll", { dice: [[3, 6], [1]], effect: null }).text("bob")).toContain("Ghoul has yet to pick");
  expect(game.make("gm", "pick", { focus: 1, burden: 0 }).text("bob")).not.toContain("yet to pick");
});

test("a wound that is yet to come is not passed over, and the dice shown are the winner's", () => {
  const game = fight(
    pc(ILSE),
    npc("Ghoul"),
    [
      [[1], [1]],
      [[6], [1]],
    ],
    [STRIKE, CLAWS],
  );
  expect(lineOf(game)).toMatchObject({ icon: "circle-xmark", dice: [] });
  const waiting = fight(
    pc(ILSE),
    npc("Ghoul"),
    [
      [[1], [1, 2]],
      [[6], [1]],
    ],
    [STRIKE, CLAWS],
  );
  waiting.make("ann", "pick", { focus: 0, burden: 0 });
  expect(read(waiting)).toEqual(["Ghoul gets the better of Ilse 8 against 3", "Ghoul has dice yet to spend"]);
  expect(lineOf(waiting).icon).toBe("hourglass-half");
});

test("a Task names its opponent, and an NPC's hit on a character is bad news", () => {
  const roll = (given) =>
    card("task", { difficulty: 3, ...given }).make("gm", "roll", { dice: [[5, 6]], modifiers: [] });
  expect(t(lineOf(roll({ opponent: GHOUL })).words)).toBe("Ilse succeeds at Force against Ghoul");
  const hit = roll({ seats: [npc("Ghoul")], opponent: ILSE, details: { effect: CLAWS } });
  expect(USERS.map((user) => lineOf(hit, user).tone)).toEqual(USERS.map(() => "failure"));
  expect(read(hit)[0]).toMatch(/^Ghoul hits Ilse: Harm 1 Claws/);
  const miss = roll({ difficulty: 9, opponent: GHOUL, details: { effect: CLAWS } });
  expect(t(lineOf(miss).words)).toBe("Ilse misses Ghoul");
  const plain = roll({ seats: [npc("Ghoul", 3, { attribute: "" })], difficulty: null });
  expect(t(lineOf(plain).words)).toBe("Ghoul reaches Effect Level 3");
});

test("each of the GM's Accept forms has its text, and what was written for an earlier try says so", () => {
  const game = card("lots", { difficulty: 3, stakes: STAKES }).make("ann", "roll", { dice: [[1], [1]] });
  game.make("ann", "write", { words: "I slip" }).make("bob", "share", { sharer: PELL, words: "I fall too" });
  const notes = game.look("gm").view.seats[0].forms.map(({ notes }) => t(notes[0]));
  expect(notes).toEqual(["Ilse wrote: I slip", "Pell wrote: I fall too"]);
  game.make("gm", "judge", { number: 0, accepted: true, award: 1 });
  game.make("gm", "judge", { number: 1, accepted: false, award: 0 });
  expect(read(game.make("ann", "again", { modifier: 0, dice: [[3], [3]] }), "ann").slice(1)).toEqual([
    "Ilse's earlier FUMBLE: “I slip”",
    "The GM declined Pell's words for the earlier FUMBLE",
    "Ilse tried again (FUMBLE the time before)",
    "Ilse takes Winded: Duration 2, −1 to rolls",
    "gm accepted Ilse's words for the FUMBLE: Story Points +1",
  ]);
});

test("a Test of Grit invites a description after each Challenge, and the next die does not wait for it", () => {
  const game = card("trial", { title: "Climb" });
  const offered = (user) => game.look(user).view.seats[0].buttons.map(({ label }) => t(label));
  for (const challenge of grit.CHALLENGES) {
    game.press("ann", "0:face", [[1]]);
    expect(offered("ann").at(-1).toLowerCase()).toBe(`what happened at ${challenge}?`);
    expect(offered("gm").join()).not.toContain("What happened");
    expect(game.look("bob").view.seats[0].waiting).toBeNull();
  }
  game.press("ann", "0:note.2").type("ann", "0:note.2", "I top out").press("ann", "0:note.submit");
  expect([offered("ann"), read(game).at(-1)]).toEqual([[], "Ending: “I top out”"]);
});

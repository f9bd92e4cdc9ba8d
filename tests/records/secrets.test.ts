import { describe, expect, test } from "vitest";
import { offersOf } from "../../src/engine/record/conditions.ts";
import { consequencesOf } from "../../src/engine/record/consequences.ts";
import { seatContext, seatContexts, viewerContext } from "../../src/engine/record/context.ts";
import { pointChangeOf, refusalOf } from "../../src/engine/record/judge.ts";
import { replay } from "../../src/engine/record/replay.ts";
import { seatRuleFor } from "../../src/engine/record/rights.ts";
import { RULING_MOVES } from "../../src/engine/record/rulings.ts";
import { knownMove, sightOf } from "../../src/engine/record/secrets.ts";
import { verbatim } from "../../src/engine/text/phrase.ts";
import { showsOutsiders } from "../../src/engine/view/card-view.ts";
import { pendingStepsOf } from "../../src/engine/view/pending.ts";
import { recordKinds, registerRecordKind } from "../../src/engine/view/record-kind.ts";
import { passagesOf } from "../../src/engine/view/story/passages.ts";
import { titleOf } from "../../src/engine/view/subtitle.ts";
import { transcriptOf } from "../../src/engine/view/transcript.ts";
import { t } from "../../src/host/text.ts";
import { play } from "./support/driver.ts";
import { chronicleSeen } from "./support/chronicle.ts";
import { CHARACTERS, Game, ILSE, isGM, owns } from "./support/game.ts";
import { counter, forSeeds, seeded } from "./support/random.ts";
import { SECRETS } from "./support/secrets.ts";
import { card, CARDS, pc } from "./support/setups.ts";

/** Moves to try in the user's name, whether or not they have a button for them. */
function probes(user) {
  const payer = CHARACTERS[user][0] ?? { uuid: "", name: "" };
  const dice = [[2], [2]];
  const words = "Words";
  return Object.entries({
    undo: {},
    skip: {},
    automatic: {},
    pick: { focus: 1, burden: 0 },
    retell: { payer, dice },
    blot: { payer },
    write: { words },
    share: { sharer: payer, words },
    again: { modifier: 0, dice },
    describe: { words },
  });
}

/** All that any view, sentence or line could print, however careless. */
function givenToWording({ state }, viewer) {
  const contexts = seatContexts(state).map((context) => viewerContext(context, viewer));
  const moves = [...state.steps.values()].flatMap((step) => {
    const rule = seatRuleFor(state, step.move.seat, step.move.kind);
    return (typeof rule?.line === "function" && knownMove(contexts[step.move.seat], rule, step)) || [];
  });
  return JSON.parse(JSON.stringify({ sights: contexts.map(sightOf), moves }));
}

/** Everyone sees a token's icons, and its owners read the rest on its sheet. */
function conditionsSeen({ state }, { id, hidden }) {
  // What someone has chosen to apply is meant to be seen.
  if (state.rulings.state.kept.length) return [];
  const landed = consequencesOf(state, hidden).filter(
    ({ type, awaitsReveal }) => type === "condition" && !awaitsReveal,
  );
  return landed.map(({ target, data }) => [target, isGM(id) || owns(id, target) ? data : [data.name, data.img]]);
}

/** All that reaches a user from a card. */
function observe(game, user, draft) {
  const { state } = game;
  const viewer = game.viewer(user);
  const { view, actions } = game.look(user, draft);
  const awaited = pendingStepsOf(state, viewer);
  const answers = state.seats.flatMap((_, seat) =>
    probes(user).map(([kind, data]) => {
      const move = game.move(kind, data, seat);
      return `${seat} ${kind} ${refusalOf(state, move, viewer) ?? JSON.stringify(pointChangeOf(state, move, user))}`;
    }),
  );
  return {
    view,
    given: givenToWording(game, viewer),
    actions: [...actions.keys()],
    answers,
    awaited: awaited.length ? [t(titleOf(state, viewer)), ...awaited] : [],
    transcript: transcriptOf(state, viewer.reader).map((line) => t(line)),
    conditions: conditionsSeen(game, viewer),
    chronicle: chronicleSeen(game, user),
    story: passagesOf(state, viewer),
    shown: viewer.reader || showsOutsiders(state),
  };
}

function copyOf({ record, visibility }, count = Infinity) {
  const game = new Game(record.setup, visibility);
  game.record.moves = Object.fromEntries(Object.entries(record.moves).slice(0, count));
  game.state = replay(game.record);
  return game;
}

const toldOf = (secret, game, user) => JSON.stringify(secret.told?.(game, user));

/**
 * The twin after its own version of the real card's last step, and whether it did without it.
 * Null if it cannot follow a move that the user sees. A few tries look for dice that tell the user the same.
 */
function follow({ secret, user, real, random }, twin, step, missing) {
  let next = null;
  for (let tries = 0; tries < 12; tries++) {
    const own = secret.move && !step.undoes ? secret.move(step, twin, random) : step.move;
    const move = missing.has(step.undoes?.key) ? null : own;
    const refused = move && twin.refusal(move.by, move.kind, move.data, move.seat);
    if (refused && (step.undoes || !secret.unseen?.(step, twin.record.setup))) return next;
    const left = !move || !!refused;
    next = { left, twin: left ? twin : copyOf(twin).make(move.by, move.kind, move.data, move.seat) };
    if (toldOf(secret, next.twin, user) === toldOf(secret, real, user)) break;
  }
  return next;
}

/** Plays a card and its twin side by side, and yields them whenever they differ in the secret alone. */
function* twins(played, visibility, secret, user, random) {
  const { setup } = played.record;
  const real = new Game(setup, visibility);
  let twin = new Game(secret.setup?.(setup, random) ?? setup, visibility);
  const missing = new Set();
  for (const step of [null, ...played.state.steps.values()]) {
    if (step) {
      real.make(step.move.by, step.move.kind, step.move.data, step.move.seat);
      const next = follow({ secret, user, real, random }, twin, step, missing);
      if (!next) return;
      if (next.left) missing.add(step.key);
      ({ twin } = next);
    }
    const contents = ({ record }) =>
      JSON.stringify([record.setup, Object.values(record.moves).map(({ data }) => data)]);
    if (!secret.keptFrom(real, user) || contents(real) === contents(twin)) continue;
    // A user who has once been told two things can tell the cards apart ever after.
    if (toldOf(secret, real, user) !== toldOf(secret, twin, user)) return;
    yield [real, twin];
  }
}

function compare(real, twin, user, random) {
  const opening = [...real.look(user, {}).actions].filter(([, { type }]) => type === "set");
  const [pressed] = opening.length && random.odds(0.5) ? random.pick(opening) : [];
  const [one, other] = [real, twin].map((game) =>
    observe(game, user, game.look(user, {}).actions.get(pressed)?.values ?? {}),
  );
  if (JSON.stringify(one) === JSON.stringify(other)) return;
  expect(other, `${user} can tell ${JSON.stringify(real.record)} from ${JSON.stringify(twin.record)}`).toEqual(one);
}

const VISIBILITIES = ["public", "gm", "blind", "self", "asked"];
const CONCEALMENTS = ["nothing", "difficulty", "reason", "everything"];
const REVEALS = [null, "outcome", "all"];

const CASES = VISIBILITIES.flatMap((visibility) =>
  CONCEALMENTS.flatMap((conceal) => REVEALS.map((reveal) => ({ visibility, conceal, reveal }))),
);

/** How many more games may be played in search of a rare move or secret. */
const MOST_EXTRA_GAMES = 150;

/** How often each secret must have been seen to make a difference. */
const LEAST_COMPARISONS = 21;

/** And how often on each kind of card that can hold it. */
const LEAST_FOR_EACH_KIND = 5;

/** A sealed pick has a test of its own. */
const COMMON_SECRETS = Object.keys(SECRETS).filter((name) => name !== "sealed");

/** The kinds that cannot hold them all. */
const FEWER_SECRETS = {
  assess: ["whole", "note", "number", "stakes"],
  grit: ["whole", "note", "stakes"],
  trial: ["whole", "note", "stakes"],
};

const postingsOf = (kind) => Object.values(CARDS).filter((post) => post(seeded(0)).record.setup.kind === kind);

function playCase(post, { visibility, conceal, reveal }, random, wanted) {
  const posted = post(random);
  const game = new Game({ ...posted.record.setup, conceal }, visibility);
  game.asksFirst = posted.asksFirst && visibility !== "blind";
  const { scales } = game.state.rules;
  // Chance seldom changes the number and nothing else.
  if (scales && !game.record.setup.details.contest && game.reads("gm") && conceal !== "nothing" && random.odds(0.6)) {
    const { rating } = game.record.setup.seats[0];
    game.make("gm", "correct", { seat: 0, rating, difficulty: random.whole(0, 9), option: "" }, -1);
  }
  play(game, random, 14, { wanted });
  const hit = { seat: 0, offer: offersOf(seatContext(game.state, 0))[0]?.key ?? "", on: true };
  if (!game.refusal("gm", "ward", hit, -1)) game.make("gm", "ward", hit, -1);
  if (!reveal || !game.reads("gm")) return game;
  return play(game.make("gm", "reveal", { what: reveal }, -1), random, 3, { wanted });
}

/** Compares a game with its twins, for each secret that it keeps from one user, and counts what that reached. */
function compareTwins(played, visibility, random, met) {
  const user = random.pick(["ann", "ann", "bob", "bob", "guest", "aide"]);
  for (const [name, secret] of Object.entries(SECRETS)) {
    const start = new Game(played.record.setup, visibility);
    const isKept = name === "sealed" ? played.record.setup.details.contest : secret.keptFrom(start, user);
    // To one who cannot read the card, each of the others is a small part of the whole.
    const isMinor = name !== "whole" && (name === "note" || !start.reads(user));
    if (!isKept || random.odds(isMinor ? 0.9 : 0)) continue;
    for (const [real, twin] of twins(played, visibility, secret, user, random)) {
      const last = [...real.state.steps.values()].at(-1)?.move.kind;
      if (met.counts[last] > 5 && last !== "reveal" && random.odds(0.7)) continue;
      compare(real, twin, user, random);
      met.add(last);
      // The GM's view shows that the two do differ.
      const asGM = (game) => JSON.stringify(game.look("gm", {}).view);
      if (!(met.counts[`${name} secret`] > LEAST_COMPARISONS) && asGM(real) !== asGM(twin)) met.add(`${name} secret`);
      if (real.state.rulings.state.revealed && !real.reads(user)) met.add("revealed to an outsider");
    }
  }
}

describe("two cards that differ only in what a user may not know look the same to them", { timeout: 300_000 }, () => {
  const everMet = {};

  test.each(recordKinds.all().map(({ id }) => id))("%s", (kind) => {
    const postings = postingsOf(kind);
    expect(postings, "Add a way to post it to CARDS").not.toEqual([]);
    const met = counter();
    const needed = [...Object.keys(recordKinds.get(kind).moves), "undo", "revealed to an outsider"];
    const secrets = (FEWER_SECRETS[kind] ?? COMMON_SECRETS).map((name) => `${name} secret`);
    const missing = () => [
      ...needed.filter((move) => !met.counts[move]),
      ...secrets.filter((secret) => (met.counts[secret] ?? 0) < LEAST_FOR_EACH_KIND),
    ];
    const check = (random, given) =>
      compareTwins(playCase(random.pick(postings), given, random, missing()), given.visibility, random, met);
    forSeeds(CASES.length * (postings.length > 2 ? 2 : 1), (random, seed) => check(random, CASES[seed % CASES.length]));
    for (let seed = 0; seed < MOST_EXTRA_GAMES && missing().length; seed++) {
      const random = seeded(-2 - seed);
      check(random, { ...random.pick(CASES), conceal: random.pick(["nothing", "difficulty"]) });
    }
    expect(missing()).toEqual([]);
    for (const [name, count] of Object.entries(met.counts)) everMet[name] = (everMet[name] ?? 0) + count;
  });

  test("a sealed pick", () => {
    const met = counter();
    const open = { visibility: "public", conceal: "nothing" };
    forSeeds(45, (random) => compareTwins(playCase(CARDS["pool duel"], open, random, ["pick"]), "public", random, met));
    expect(met.counts["sealed secret"]).toBeGreaterThanOrEqual(LEAST_COMPARISONS);
  });

  test("and between them they have met every other secret, and every ruling", () => {
    expect(COMMON_SECRETS.filter((name) => !(everMet[`${name} secret`] >= LEAST_COMPARISONS))).toEqual([]);
    expect([...Object.keys(RULING_MOVES), "skip"].filter((kind) => !everMet[kind])).toEqual([]);
  });
});

describe("a move that gives no thought to secrets, and prints all that it is given", () => {
  const trial = recordKinds.get("trial");
  const blurt = {
    schema: trial.moves.note.schema,
    open: () => true,
    may: () => true,
    apply: ({ state }) => state,
    line: (...given) => verbatim(JSON.stringify(given)),
  };

  /** A Test of Grit with a Risk and a die, and then that move. */
  function blurted(move, given, visibility) {
    registerRecordKind({ ...trial, moves: { ...trial.moves, blurt: move } });
    const game = card("trial", { seats: [pc(ILSE, 3, { user: "gm" })], note: "A bluff", ...given }, visibility);
    registerRecordKind(trial);
    game.make("gm", "risk", { name: "Drowning", faces: [6], muster: null });
    game.make("gm", "face", { dice: [[2]], muster: null });
    game.make("gm", "blurt", { challenge: 0, words: "Cold water" });
    return game.make("gm", "reveal", { what: "outcome" }, -1);
  }

  test("tells all to one who may know all, but for the GM's note", () => {
    const text = t(blurted(blurt, {}, "public").look("bob").view.history.at(-2).words);
    expect(text).toMatch(/Cold water.*Drowning/);
    expect(text).not.toContain("A bluff");
  });

  test.each([
    ["self", "nothing"],
    ["public", "everything"],
  ])("has no line on a card that is %s and conceals %s", (visibility, conceal) => {
    const { history } = blurted(blurt, { conceal }, visibility).look("bob").view;
    expect(history.map(({ words }) => t(words))).toEqual(["gm revealed the outcome"]);
  });

  test("is given nothing of its seat, even if it says that anyone may know of it", () => {
    const { history } = blurted({ ...blurt, knownWith: () => true }, {}, "self").look("bob").view;
    expect(JSON.parse(t(history[0].words))).toEqual([
      { who: "gm", name: "", data: { challenge: 0, words: "Cold water" }, dice: null, amounts: {}, before: {} },
    ]);
  });
});

// Chance seldom meets the rolls on which Try again, the Rule of Fours and Extraordinary Results turn.
test.each([
  [
    "lots",
    [-1, 0, 3, 4, 6, 7],
    ["11", "21", "41", "42", "44", "23"].map(([weal, woe]) => ({ dice: [[+weal], [+woe]] })),
  ],
  ["task", [0, 2, 3, 4, 8, 9], [null, ...[1, 5, 10].map((face) => ({ dice: [[face, face]], modifiers: [] }))]],
  [
    "pool",
    [-3, 0, 3, 5, 8, 9],
    [
      null,
      {
        dice: [
          [2, 4, 6],
          [1, 3],
        ],
        effect: null,
      },
    ],
  ],
])(
  "every concealed number that gives a %s roll the same outcome gives its roller the same card",
  (kind, numbers, rolls) => {
    for (const roll of rolls) {
      const byOutcome = new Map();
      for (const difficulty of numbers) {
        const game = card(kind, { conceal: "difficulty", difficulty });
        if (roll) game.make("ann", "roll", roll);
        const outcome = game.state.rules.outcome(seatContext(game.state, 0));
        const seen = observe(game, "ann", {});
        if (byOutcome.has(outcome)) expect(seen).toEqual(byOutcome.get(outcome));
        else byOutcome.set(outcome, seen);
      }
      expect(byOutcome.size).toBeLessThanOrEqual(2);
    }
  },
);

test("one who cannot read a card sees the same, whatever card it is, unless it has a stub or is revealed", () => {
  const shown = new Set();
  forSeeds(60, (random) => {
    const game = play(random.pick(Object.values(CARDS))(random), random, 10);
    const { kind, traceless } = game.record.setup;
    if (game.reads("guest") || game.state.rulings.state.revealed || (kind === "lots" && !traceless)) return;
    const { answers: _answers, given: _given, ...seen } = observe(game, "guest", {});
    shown.add(JSON.stringify(seen));
  });
  expect([...shown].map((json) => JSON.parse(json))).toMatchObject([
    { actions: [], shown: false, chronicle: [], story: [], transcript: ["A hidden roll"] },
  ]);
});

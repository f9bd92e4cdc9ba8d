import { describe, expect, test } from "vitest";
import { consequencesOf } from "../../src/engine/record/consequences.ts";
import { seatContext } from "../../src/engine/record/context.ts";
import { pointChangeOf, refusalOf } from "../../src/engine/record/judge.ts";
import { replay } from "../../src/engine/record/replay.ts";
import { showsOutsiders } from "../../src/engine/view/card-view.ts";
import { pendingStepsOf } from "../../src/engine/view/pending.ts";
import { passageOf } from "../../src/engine/view/story.ts";
import { titleOf } from "../../src/engine/view/subtitle.ts";
import { transcriptOf } from "../../src/engine/view/transcript.ts";
import { t } from "../../src/host/text.ts";
import { play } from "./support/driver.ts";
import { chronicleSeen } from "./support/chronicle.ts";
import { CHARACTERS, Game, USERS } from "./support/game.ts";
import { htmlOf } from "./support/html.ts";
import { counter, forSeeds } from "./support/random.ts";
import { SECRETS } from "./support/secrets.ts";
import { card, CARDS } from "./support/setups.ts";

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

const drawn = new Map();

/** Handlebars is the slow part, and most twins have one view. */
function draw(view) {
  const json = JSON.stringify(view);
  if (drawn.size > 50) drawn.clear();
  if (!drawn.has(json)) drawn.set(json, htmlOf(view));
  return drawn.get(json);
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
    html: draw(view),
    actions: [...actions.keys()],
    answers,
    awaited: awaited.length ? [t(titleOf(state, viewer)), ...awaited] : [],
    transcript: transcriptOf(state, viewer.reader).map((line) => t(line)),
    // What someone has chosen to apply is meant to be seen.
    icons: state.rulings.state.kept.length
      ? []
      : consequencesOf(state, viewer.hidden).filter(({ type, held }) => type === "condition" && !held),
    chronicle: chronicleSeen(game, user),
    story: passageOf(state, viewer),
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
    if (toldOf(secret, real, user) === toldOf(secret, twin, user)) yield [real, twin];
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

const named = (pattern) => Object.keys(CARDS).filter((name) => pattern.test(name));

/** Each secret, the cards that can hold it, and how many games it takes to meet it often. */
const PLAN = [
  ["note", named(/request|group/), 16],
  ["number", named(/alone|request|group|assess/).filter((name) => name !== "grit request"), 90],
  ["correction", named(/^(pool|lots|task) (alone|request)/), 100],
  ["reason", named(/^(pool|lots|task) (alone|request|group)/), 70],
  ["bluff", named(/^lots (request|group)/), 40],
  ["dice", named(/^(pool|lots|task) (alone|request|group)/), 120],
  ["veiled", named(/NPC|^(pool|lots|task) (alone|group)/), 200],
  ["sealed", named(/duel|between/), 40],
];

describe("two cards that differ only in what a user may not know look the same to them", { timeout: 300_000 }, () => {
  test.each(PLAN)("%s", (name, cards, games) => {
    const secret = SECRETS[name];
    const met = counter();
    forSeeds(games, (random) => {
      const played = CARDS[random.pick(cards)](random);
      const { visibility } = played;
      if (name === "correction") played.drafts.gm = { "-1:tools": "open", open: "0:correct" };
      // Chance seldom changes the number and nothing else.
      if (name === "correction" && played.reads("gm")) {
        const { rating } = played.record.setup.seats[0];
        played.make("gm", "correct", { seat: 0, rating, difficulty: random.whole(0, 9), option: "" }, -1);
      }
      play(played, random, 18);
      for (const user of ["ann", random.pick(USERS.filter((user) => user !== "ann"))]) {
        for (const [real, twin] of twins(played, visibility, secret, user, random)) {
          if (random.odds(0.5)) continue;
          compare(real, twin, user, random);
          if (!real.state.steps.size) continue;
          const { kind } = real.record.setup;
          met.add(real.reads(user) ? kind : "outsider");
          // The GM's view shows that the two do differ.
          const asGM = (game) => JSON.stringify(game.look("gm", {}).view);
          if (!(met.counts.telling > 20) && asGM(real) !== asGM(twin)) met.add("telling");
        }
      }
    });
    for (const kind of new Set(cards.map((one) => one.split(" ")[0])))
      expect(met.counts[kind], kind).toBeGreaterThan(4);
    expect(met.counts.telling).toBeGreaterThan(20);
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
    const { answers: _, ...seen } = observe(game, "guest", {});
    shown.add(JSON.stringify(seen));
  });
  expect([...shown].map((json) => JSON.parse(json))).toMatchObject([
    { actions: [], shown: false, chronicle: [], story: null, transcript: ["A hidden roll"] },
  ]);
});

import { describe, expect, test } from "vitest";
import { seatContexts, viewerContext } from "../../src/engine/record/context.ts";
import { refusalOf } from "../../src/engine/record/judge.ts";
import { replay } from "../../src/engine/record/replay.ts";
import { RULING_MOVES } from "../../src/engine/record/rulings.ts";
import { Problem } from "../../src/engine/text/phrase.ts";
import { pendingStepOf } from "../../src/engine/view/pending.ts";
import { recordKinds } from "../../src/engine/view/record-kind.ts";
import { transcriptOf } from "../../src/engine/view/transcript.ts";
import { t } from "../../src/host/text.ts";
import { summaryOf } from "../../src/procedures/grit/record/summary.ts";
import { play, randomDice } from "./support/driver.ts";
import { isGM, playerOf, USERS } from "./support/game.ts";
import { buttonsIn, htmlOf } from "./support/html.ts";
import { counter, forSeeds } from "./support/random.ts";
import { CARDS } from "./support/setups.ts";

const STEPS = { roll: "roll", cast: "roll", answer: "assess" };

/** The move behind a button, or nothing if the fields are not yet fit to send. */
function intentOf(act) {
  try {
    return act.make?.();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
  }
}

function checkButtons(game, random, user, { view, actions }) {
  const shown = buttonsIn(htmlOf(view));
  expect(shown.filter((id) => !actions.has(id))).toEqual([]);
  expect(new Set(shown).size).toBe(shown.length);
  for (const [id, act] of actions) {
    const intent = intentOf(act);
    if (!intent) continue;
    const dice = intent.diceCounts && { dice: randomDice(random, game.record.setup, intent.diceCounts) };
    const refusal = game.refusal(user, intent.kind, { ...intent.data, ...dice }, act.seat);
    if (refusal) throw new Error(`${user}'s button ${id} is refused: ${refusal}`);
  }
}

/** With nothing typed but a Tier, and at most the GM's "Pick for", "Spend for" or "Assess it" pressed first. */
function canTake(game, user, seat, step) {
  const draft = {
    [`${seat}:pickFor`]: "open",
    [`${seat}:spendFor`]: "open",
    [`${seat}:assess.tier`]: "3",
    open: `${seat}:approaches`,
    openedFor: "",
  };
  const { view, actions } = game.look(user, draft);
  const kind = step.key.split(".")[1];
  return buttonsIn(htmlOf(view)).some((id) => {
    const act = actions.get(id);
    return act.seat === seat && intentOf(act)?.kind === (STEPS[kind] ?? kind);
  });
}

function checkNotStuck(game) {
  // No GM can read a player's roll to themselves.
  if (!game.reads("gm")) return;
  for (const context of seatContexts(game.state)) {
    const awaited = pendingStepOf(viewerContext(context, game.viewer("gm")));
    if (!awaited) continue;
    for (const user of new Set(["gm", awaited.actor ? playerOf(context.seat) : "gm"])) {
      if (!canTake(game, user, context.index, awaited.step)) throw new Error(`${user} cannot ${awaited.step.key}`);
    }
  }
}

/** Everyone's view of the seats, but for the Undo buttons. */
function tableOf(game) {
  const seats = USERS.map((user) => game.look(user, {}).view.seats);
  return JSON.stringify(seats, (_, value) =>
    Array.isArray(value) ? value.filter((button) => !button?.id?.endsWith(":undo")) : value,
  );
}

describe("a card played at random through its own buttons", { timeout: 300_000 }, () => {
  test.each(Object.keys(CARDS))("%s: draws whole, offers only what the keeper admits, and never sticks", (name) => {
    forSeeds(3, (random) => {
      const game = CARDS[name](random);
      play(game, random, 20, {
        look: (user, look) => random.odds(0.4) && checkButtons(game, random, user, look),
        problem: ({ phrase }) => t(phrase),
        moved: () => checkNotStuck(game),
      });
      for (const reader of [true, false]) for (const line of transcriptOf(game.state, reader)) t(line);
      if (name === "trial") t(summaryOf(game.state).status);
    });
  });

  test("is the same when replayed from JSON, over games that make every move there is", () => {
    const made = counter();
    const contents = ({ rulings, seats, steps, stored }) => [rulings, seats, [...steps], [...stored]];
    for (const [name, post] of Object.entries(CARDS)) {
      // Striking a Risk takes several steps in the right order.
      forSeeds(name === "trial" ? 45 : 15, (random) => {
        const { record, state } = play(post(random), random, 25);
        expect(contents(replay(JSON.parse(JSON.stringify(record)))), name).toEqual(contents(state));
        for (const { kind, seat } of Object.values(record.moves))
          made.add(seat < 0 ? kind : `${record.setup.kind} ${kind}`);
      });
    }
    const moves = recordKinds
      .all()
      .flatMap(({ id: kind, moves }) => [...Object.keys(moves), "undo"].map((move) => `${kind} ${move}`));
    expect([...moves, ...Object.keys(RULING_MOVES), "undo", "pool skip"].filter((move) => !made.counts[move])).toEqual(
      [],
    );
  });

  test.each(Object.keys(CARDS))("%s: the GM's undo puts the last move back for everyone", (name) => {
    forSeeds(2, (random) => {
      const game = CARDS[name](random);
      game.visibility = "public";
      let before = tableOf(game);
      play(game, random, 16, {
        moved({ move }) {
          if (move.kind !== "undo" && random.odds(0.4)) {
            game.make("gm", "undo", {}, move.seat);
            expect(tableOf(game)).toBe(before);
          } else before = tableOf(game);
        },
      });
    });
  });

  test("a move is refused when it comes late, or from someone with no right to it", () => {
    const GM_ONLY = ["skip", "judge", "offer", "assess", "scene", "switch", "veto", "strike"];
    const refused = counter();
    forSeeds(100, (random) => {
      const game = random.pick(Object.values(CARDS))(random);
      const { visibility } = game;
      play(game, random, 15);
      const moves = Object.entries(game.record.moves);
      for (const [index, [, move]] of moves.entries()) {
        expect(refusalOf(game.state, move, game.viewer(move.by))).toBe("late");
        const state = replay({ ...game.record, moves: Object.fromEntries(moves.slice(0, index)) });
        const payer = move.data.payer ?? move.data.sharer;
        const rightful = payer ? playerOf({ actor: payer.uuid }) : playerOf(state.setup.seats[move.seat] ?? {});
        // Whom an offer concerns decides who may keep it, which conditions.test.ts covers.
        if (["keep", "takeBack"].includes(move.kind)) continue;
        const gmOnly = move.seat < 0 || GM_ONLY.includes(move.kind);
        for (const user of USERS.filter((user) => !isGM(user) && user !== move.by)) {
          // Anyone may undo a Portent or a share of their own, so an undo is wrong only for one who has none.
          if (move.kind === "undo" ? user !== "guest" : user === rightful && !gmOnly) continue;
          expect(refusalOf(state, move, game.viewer(user)), `${user}'s ${move.kind} (${visibility})`).toBe("forbidden");
          refused.add(move.kind);
        }
      }
    });
    expect(Object.keys(refused.counts).length).toBeGreaterThan(20);
  });
});

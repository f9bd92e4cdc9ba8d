/** A card never contradicts itself, or another copy of itself. */
import { describe, expect, test } from "vitest";
import { seatContexts } from "../../src/engine/record/context.ts";
import { refusalOf } from "../../src/engine/record/judge.ts";
import { replay } from "../../src/engine/record/replay.ts";
import { viewOf } from "../../src/engine/view/card-view.ts";
import { newStepsFor } from "../../src/engine/view/news.ts";
import { pendingStepsOf } from "../../src/engine/view/pending.ts";
import { t } from "../../src/host/text.ts";
import { suggestSpending } from "../../src/procedures/pool/record/spending.ts";
import { play } from "./support/driver.ts";
import { ILSE, PELL, USERS } from "./support/game.ts";
import { counter, forSeeds } from "./support/random.ts";
import { card, CARDS, npc, pc, STRIKE } from "./support/setups.ts";

const OPPOSITE = { win: "fail", match: "match", fail: "win" };

/** A string that only some outcomes can stand above, by a part of its key. */
const ONLY_UNDER = {
  "task.wasAutomatic": ["success", null],
  "lots.decided.fours.crit": ["failure"],
  "lots.decided.fours.fumble": ["success"],
  "lots.decided.attack.crit": ["success"],
  "lots.meaning.waste": ["stalled", null],
  "grit.tie": ["success"],
  "grit.broke": ["failure"],
  "grit.failed.": ["failure"],
  "pool.undelivered": [null],
};

const outcomeIn = ({ verdict }) =>
  (verdict && !verdict.tentative && /^outcomes\.(.*)/.exec(verdict.word.key)?.[1]) || null;

function checkSeat(seat, met) {
  const outcome = outcomeIn(seat);
  const words = JSON.stringify([seat.subtitle, seat.verdict, seat.remarks, seat.body]);
  for (const [key, allowed] of Object.entries(ONLY_UNDER)) {
    if (!words.includes(`"${key}`)) continue;
    expect(allowed, key).toContain(outcome);
    met.add("line");
  }
  if (seat.body?.effect) expect(["win", "match"]).toContain(outcome);
  if (seat.verdict?.beside?.key === "card.overruled") expect(seat.verdict.tentative).toBe(false);
  // Nothing is offered without dice under a line that says why it cannot be.
  if (words.includes("situation.denied.")) expect(JSON.stringify(seat)).not.toContain('"task.automatic"');
  if (words.includes("assess.exact")) expect(words).not.toContain("card.concealed");
  const muster = seat.body?.muster;
  if (muster && !muster.floored) {
    const worths = [...muster.boxes.filter(({ ticked }) => ticked), ...muster.lines].map(({ worth }) => worth);
    const sum = [...worths, muster.correction ?? "0"].reduce(
      (total, worth) => total + Number(worth.replace("−", "-")),
      0,
    );
    expect(muster.total).toBe(sum);
    if (muster.correction) met.add("corrected muster");
  }
}

test("all who see an outcome see the same one, and the lines under it agree", () => {
  const met = counter();
  forSeeds(150, (random) => {
    const game = random.pick(Object.values(CARDS))(random);
    const check = () => {
      const views = USERS.filter((user) => game.reads(user)).map((user) => game.look(user, {}).view);
      for (const { seats } of views) for (const seat of seats) checkSeat(seat, met);
      for (const index of game.state.seats.keys()) {
        expect(new Set(views.map(({ seats }) => outcomeIn(seats[index])).filter(Boolean)).size).toBeLessThan(2);
      }
      if (!game.record.setup.details.contest) return;
      const [one, other] = views[0].seats.map(outcomeIn);
      if (one && other) expect(other).toBe(OPPOSITE[one]);
    };
    const tryRuling = (kind, data) => {
      if (game.refusal("gm", kind, data, -1)) return;
      game.make("gm", kind, data, -1);
      met.add(kind);
      check();
    };
    for (let round = 0; round < 4; round++) {
      play(game, random, 4, { moved: check });
      const context = random.pick(seatContexts(game.state));
      const { outcomes, scales, correction } = game.state.rules;
      const { index: seat, rating } = context;
      const option = random.pick(["", ...(correction?.options(context) ?? []).map(({ value }) => value)]);
      if (random.odds(0.4)) tryRuling("overrule", { seat, outcome: random.pick(outcomes) ?? "" });
      else tryRuling("correct", { seat, rating, difficulty: scales ? random.whole(0, 9) : null, option });
    }
  });
  for (const name of ["line", "corrected muster", "overrule", "correct"])
    expect(met.counts[name], name).toBeGreaterThan(10);
});

const poolRoll = (focus, burden) => ({ dice: [focus, burden], effect: STRIKE });
const correct = (game, seat, fields) => {
  game.drafts.gm = { "-1:tools": "open" };
  game.press("gm", `${seat}:correct`);
  for (const [name, value] of Object.entries(fields)) game.type("gm", `${seat}:correct.${name}`, value);
  return game.press("gm", `${seat}:correct.submit`);
};
const group = (kind, given) => card(kind, { asked: true, difficulty: 3, seats: [pc(ILSE), pc(PELL)], ...given });

describe("a pool", () => {
  test("that is ruled a Fail before the pick is a Fail whatever is picked, and its rival's Win", () => {
    const game = card("pool", { seats: [pc(ILSE, 9, { user: "ann" }), npc("Ghoul", 0)], details: { contest: true } })
      .make("ann", "roll", poolRoll([2, 6], [1]))
      .make("gm", "roll", poolRoll([1], [1]), 1)
      .make("gm", "overrule", { seat: 0, outcome: "fail" }, -1);
    expect(game.look("ann").view.seats.map(outcomeIn)).toEqual(["fail", "win"]);
    expect(game.text("ann")).toContain("Fail by the GM's ruling");
    expect(game.text("ann")).not.toContain("Win");
  });

  test("with no opposition delivers nothing until the GM gives one", () => {
    const game = card("pool").make("ann", "roll", poolRoll([1], [6]));
    expect(game.text("ann")).not.toContain("as delivered");
    expect(correct(game, 0, { difficulty: "−5" }).text("ann")).toContain("Strike, as delivered");
  });

  test("that lost cannot buy its failed Effect's bonus with the dice that it is given", () => {
    const game = card("pool", { seats: [pc(ILSE, 9, { user: "ann" }), pc(PELL, 0)], details: { contest: true } })
      .make("ann", "roll", poolRoll([6], [1, 3]))
      .make("bob", "roll", poolRoll([1], [1]), 1)
      .make("ann", "pick", { focus: 0, burden: 0 });
    const none = { features: [], bonuses: [], boons: [], complications: [], cancel: 0, give: { profit: 0, waste: 0 } };
    game.make("ann", "spend", { ...none, profit: 0, waste: 1, features: [0, 0], give: { profit: 0, waste: 1 } });
    const spend = (uses) => game.refusal("bob", "spend", { ...none, profit: 1, waste: 0, ...uses }, 1);
    expect([spend({ bonuses: [0] }), spend({ boons: ["A dodge"] })]).toEqual(["forbidden", null]);
  });

  test("can be corrected after spending: only a seat whose outcome changes spends again", () => {
    const game = group("pool");
    for (const [seat, user] of ["ann", "bob"].entries()) {
      game
        .make(user, "roll", poolRoll([2, 5], [1]), seat)
        .press(user, `${seat}:pickOnly`)
        .press(user, `${seat}:spend`);
    }
    const spends = () => [game.buttons("ann").includes("0:spend"), game.buttons("bob").includes("1:spend")];
    correct(game, 0, { difficulty: "2" });
    expect(spends()).toEqual([false, false]);
    correct(game, 0, { difficulty: "4" });
    expect(spends()).toEqual([true, false]);
    game.make("gm", "overrule", { seat: 1, outcome: "fail" }, -1);
    expect(game.text("guest")).not.toContain("as delivered");
    game.make("gm", "undo", {}, -1).make("gm", "undo", {}, -1);
    expect(game.text("guest").match(/Harm 3/g)).toHaveLength(2);
  });

  test("is never suggested a spending that takes its first Feature to 0", () => {
    const spendable = {
      profit: 0,
      waste: 4,
      own: { profit: 0, waste: 4 },
      features: [{ rank: 2, moved: 0 }],
      bonuses: [],
    };
    expect(suggestSpending(spendable)).toMatchObject({ features: [-1], give: { waste: 3 } });
  });

  test("names a Feature that has no name", () => {
    const effect = { name: "Odd", features: [{ name: "", rank: 2 }], bonuses: [] };
    expect(
      card("pool", { difficulty: 0 })
        .make("ann", "roll", { dice: [[6], [1]], effect })
        .text("ann"),
    ).toContain("Feature 1 2");
  });
});

describe("a correction", () => {
  test("changes one seat's number, or everyone's if the GM says so, and the history says which", () => {
    const game = correct(group("lots"), 1, { difficulty: "5" });
    expect(game.text("guest")).toMatch(
      /Ilse Tier 3 Difficulty 3 .*Pell Tier 3 Difficulty 5 .*Pell's Difficulty to 5 $/,
    );
    correct(game, 0, { difficulty: "6", everySeat: "yes" });
    expect(game.text("guest")).toMatch(
      /Ilse Tier 3 Difficulty 6 .*Pell Tier 3 Difficulty 6 .*Difficulty to 6, for everyone $/,
    );
  });

  test("that gives a roll its first number conceals it from the start, and undoing that does not tell it", () => {
    const game = correct(card("lots").make("ann", "roll", { dice: [[2], [3]] }), 0, { difficulty: "17" });
    expect(game.text("ann")).toContain("Failure");
    expect([game.text("ann"), game.make("gm", "undo", {}, -1).text("ann")].join()).not.toContain("17");
    expect(correct(game, 0, { difficulty: "16", conceal: "no" }).text("ann")).toContain("Difficulty 16");
  });

  test("that puts an automatic success out of reach asks for a Test, with the modifiers that were ticked", () => {
    const modifiers = [{ name: "Rope", value: 5, source: "circumstance" }];
    const game = card("task", { difficulty: 3 }).make("ann", "propose", { modifiers });
    expect(game.text("gm")).toContain("Rope +5");
    correct(game.make("ann", "automatic"), 0, { difficulty: "4" });
    expect(game.text("ann")).not.toMatch(/Failure|Automatic success/);
    expect(game.press("ann", "0:roll", [[3, 3]]).text("ann")).toContain("+5 = 11");
  });

  test("cannot overrule dice that a Re-tell has just replaced", () => {
    const game = card("lots", { difficulty: 3 })
      .make("ann", "roll", { dice: [[2], [3]] })
      .press("gm", "-1:tools");
    const { data } = game.look("gm").actions.get("0:overrule.failure").make();
    expect(game.press("ann", "0:retell", [[4], [4]]).refusal("gm", "overrule", data, -1)).toBe("forbidden");
  });
});

test("what was written for one Lot does not stand under the next, and can still be judged", () => {
  const game = card("lots", { difficulty: 3 })
    .make("ann", "roll", { dice: [[2], [1]] })
    .make("ann", "write", { words: "Mud" });
  game.make("ann", "again", { modifier: 0, dice: [[4], [2]] });
  expect(game.look("ann").view.seats[0].body.written).toEqual([]);
  expect(game.text("gm")).toContain("Ilse wrote for the earlier WOE: Mud");
});

test("revealing the outcome of a hidden card names nobody", () => {
  const game = card("task", { difficulty: 3, seats: [npc("Assassin", 5, { user: "gm" })] }, "gm");
  game.make("gm", "roll", { dice: [[6, 6]], modifiers: [] }).make("gm", "reveal", { what: "outcome" }, -1);
  expect(game.text("ann")).toMatch(/^ A hidden roll Success gm revealed the outcome/);
  expect(game.html("ann")).not.toMatch(/Assassin|Force|task/);
});

test("a seat's buttons follow who owns its character now", () => {
  const game = card("task", { difficulty: 3, seats: [pc(PELL, 3, { user: "ann" })] });
  expect([game.refusal("ann", "automatic"), game.refusal("bob", "automatic")]).toEqual(["forbidden", null]);
});

test("a seat says when its player is offline, and waits no more for a deleted character", () => {
  const game = group("lots");
  const viewer = { ...game.viewer("gm"), presenceOf: (actor) => (actor === ILSE.uuid ? "offline" : "deleted") };
  const lines = viewOf(game.state, viewer, {}).view.seats.map(({ waiting }) => t(waiting));
  expect(lines).toEqual(["Waiting for Ilse, who is offline: Cast Lots", "Pell has been deleted."]);
  expect(pendingStepsOf(game.state, viewer)).toHaveLength(1);
});

test("the GM's steps on one card say whose they are, and none is listed twice", () => {
  const [ghoul, reeve, rat] = ["Ghoul", "Reeve", "Rat"].map((name) => npc(name));
  const game = card("pool", { seats: [ghoul, reeve, ghoul, rat], details: { contest: true } });
  for (const seat of [0, 1, 2, 3]) game.make("gm", "roll", poolRoll([2, 5], [1]), seat);
  expect(pendingStepsOf(game.state, game.viewer("gm")).map(({ name, step }) => `${t(name)} · ${t(step)}`)).toEqual(
    ["Ghoul", "Reeve", "Rat"].map((name) => `GM: ${name} · Pick the dice`),
  );
});

test("a second result to judge is a new step for the GM while the first still waits", () => {
  const game = group("lots");
  for (const [seat, user] of ["ann", "bob"].entries()) game.make(user, "roll", { dice: [[4], [2]] }, seat);
  const before = replay(structuredClone(game.make("ann", "write", { words: "A lark" }).record));
  const record = game.make("bob", "write", { words: "A coin" }, 1).state;
  const due = newStepsFor(game.viewer("gm"), { before, record, steps: [...record.steps.values()].slice(-1) });
  expect(due.map(({ name }) => t(name))).toEqual(["GM: Pell"]);
});

test("a request for a Test of Grit cannot be begun while that game is off", () => {
  const game = group("grit", { difficulty: null });
  expect(refusalOf(game.state, game.move("begin"), { ...game.viewer("ann"), uses: () => false })).toBe("forbidden");
});

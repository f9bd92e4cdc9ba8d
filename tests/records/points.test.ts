import { expect, test } from "vitest";
import { pays, pointChangeOf, refusalOf } from "../../src/engine/record/judge.ts";
import { balances, overdrawn, refund, unrefunded } from "../../src/engine/record/ledger.ts";
import { fateOf, replay } from "../../src/engine/record/replay.ts";
import { randomDice } from "./support/driver.ts";
import { CHARACTERS, Game, ILSE, isGM, owns, PELL, TOCK } from "./support/game.ts";
import { counter, forSeeds } from "./support/random.ts";
import { npc, pc, setupOf } from "./support/setups.ts";

/*
 * The protocol without Foundry. The server is one log of writes, and each tab has seen some beginning of it. A tab's
 * work is a generator, which can be held up at any `yield` or never resumed.
 */

const ACTORS = [ILSE, PELL, TOCK].map(({ uuid }) => uuid);
const START = { portents: 5, storyPoints: 2, developmentPoints: 0 };
const SETUP = setupOf("lots", { asked: true, difficulty: 3, seats: [pc(ILSE), npc("Ghoul")] });
const table = new Game(SETUP);

class Tab {
  seen = 0;
  moves = {};
  ledgers = Object.fromEntries(ACTORS.map((actor) => [actor, { start: { reason: "award", amounts: START } }]));
  state = replay({ setup: SETUP, moves: {} });

  constructor(user, log) {
    Object.assign(this, { user, log, viewer: table.viewer(user) });
  }

  catchUp(to = this.log.length) {
    const fresh = this.log.slice(this.seen, to);
    for (const { actor, values } of fresh) Object.assign(actor ? this.ledgers[actor] : this.moves, values);
    if (fresh.some(({ actor }) => !actor)) this.state = replay({ setup: SETUP, moves: this.moves });
    this.seen += fresh.length;
  }

  /** Once a write has come back, so has every earlier one. */
  *write(actor, values) {
    yield;
    const length = this.log.push({ actor, values: JSON.parse(JSON.stringify(values)) });
    yield;
    this.catchUp(length);
  }

  payments() {
    return ACTORS.filter((actor) => this.viewer.owns(actor)).flatMap((actor) =>
      Object.keys(this.ledgers[actor]).flatMap((key) => {
        const payment = unrefunded(this.ledgers[actor], key);
        return payment ? [{ actor, key, payment }] : [];
      }),
    );
  }

  *enter(actor, key, entry) {
    const short = (ledger) => overdrawn(balances(ledger), entry.amounts);
    if (short({ ...this.ledgers[actor], [key]: entry })) return false;
    yield* this.write(actor, { [key]: entry });
    if (!short(this.ledgers[actor])) return true;
    yield* this.write(actor, refund(key, entry));
    return false;
  }

  *keep({ key, move, by }) {
    if (this.state.stored.has(key) || refusalOf(this.state, move, table.viewer(by))) return;
    const stake = pointChangeOf(this.state, move, by);
    const paid = () =>
      (isGM(by) || owns(by, stake.actor)) && pays(unrefunded(this.ledgers[stake.actor], key), stake, "card", move);
    if (!stake || paid()) yield* this.write(null, { [key]: { ...move, by, who: by } });
  }

  *settle({ actor, key, payment }) {
    if (["lost", "undone"].includes(fateOf(this.state, key, payment.move)))
      yield* this.write(actor, refund(key, payment));
  }
}

function randomMove(random, { user, state }) {
  const seat = random.odds(0.8) ? 0 : 1;
  const payer = random.pick(isGM(user) ? [ILSE] : CHARACTERS[user]);
  const dice = randomDice(random, SETUP, [1, 1]);
  const judge = { number: state.seats[seat].state.writings - 1, accepted: true, award: random.whole(0, 3) };
  const moves = {
    roll: { dice },
    retell: { payer, dice },
    blot: { payer },
    write: { words: "So" },
    share: { sharer: payer, words: "Too" },
    judge,
    undo: {},
  };
  const all = [...Object.entries(moves), ["retell", moves.retell], ["judge", judge]];
  const open = all.map(([kind, data]) => ({ seat, parent: state.seats[seat].head, kind, data }));
  return random.pick(open.filter((move) => !refusalOf(state, move, table.viewer(user))));
}

/** Everything that happens at one table, in an order that `random` chooses. */
function runTable(random) {
  const log = [];
  const tabs = ["gm", "gm", "aide", "ann", "ann", "bob", "bob"].map((user) => new Tab(user, log));
  const work = [];
  let ids = 0;
  const newKey = ({ user }) => `${user}-${ids++}`;
  // Any of three keepers hears of it, perhaps twice, perhaps not at all.
  const send = (letter) =>
    work.push(...random.list(random.odds(0.1) ? 0 : 1, 3, () => random.pick(tabs.slice(0, 3)).keep(letter)));
  const blank = (tab, { seat, parent }) => ({
    key: newKey(tab),
    by: tab.user,
    move: { seat, parent, kind: "blank", data: {} },
  });

  function* mover(tab) {
    const move = randomMove(random, tab);
    if (!move) return;
    const key = newKey(tab);
    const stake = pointChangeOf(tab.state, move, tab.user);
    // Now and then a faulty client pays the lowest price, or nothing.
    const amounts = random.odds(0.1) ? { portents: -1 } : stake?.amounts;
    const entry = {
      reason: stake?.reason,
      amounts,
      move: { card: "card", seat: move.seat, parent: move.parent, by: tab.user },
    };
    if (stake && random.odds(0.95) && !(yield* tab.enter(stake.actor, key, entry))) return;
    send({ key, move, by: tab.user });
  }

  function* steward(tab) {
    for (const paid of tab.payments()) {
      if (fateOf(tab.state, paid.key, paid.payment.move) === "open" && random.odds(0.4))
        send(blank(tab, paid.payment.move));
      yield* tab.settle(paid);
    }
  }

  function* converter(tab) {
    const actor = random.pick(ACTORS.filter((one) => tab.viewer.owns(one)));
    const key = newKey(tab);
    const entry = { reason: "convert", amounts: { storyPoints: -1, portents: 1 } };
    yield* tab.enter(actor, key, entry);
  }

  for (let tick = 0; tick < 400; tick++) {
    const tab = random.pick(tabs);
    if (random.odds(0.6)) tab.catchUp(random.whole(tab.seen, log.length + 3));
    if (random.odds(0.2)) work.push(random.pick([mover, mover, mover, mover, mover, steward, steward, converter])(tab));
    const at = random.whole(0, work.length - 1);
    if (work[at] && (random.odds(0.02) || work[at].next().done)) work.splice(at, 1);
  }

  // A GM comes back and closes what was left open, while letters that were held up still arrive.
  const [gm] = tabs;
  do {
    gm.catchUp();
    for (const paid of gm.payments()) {
      if (fateOf(gm.state, paid.key, paid.payment.move) === "open") Array.from(gm.keep(blank(gm, paid.payment.move)));
      Array.from(gm.settle(paid));
    }
    Array.from(work.pop() ?? []);
  } while (work.length || gm.seen < log.length);
  return gm;
}

/** What the moves that stand should have cost and earned, priced from the rules. */
function owed({ state, ledgers }, actor) {
  const due = { ...START };
  for (const [seat, { standing }] of state.seats.entries()) {
    for (const { move, before } of standing) {
      if (move.data.payer?.uuid === actor) due.portents -= seat === 1 ? 3 : actor === ILSE.uuid ? 1 : 2;
      const writer = before.written.find(({ number }) => number === move.data.number);
      if (writer?.actor === actor) due.storyPoints += move.data.award;
    }
  }
  const ledger = ledgers[actor];
  const converted = Object.keys(ledger).filter(
    (key) => ledger[key].reason === "convert" && !ledger[`${key}-refund`],
  ).length;
  return { ...due, portents: due.portents + converted, storyPoints: due.storyPoints - converted };
}

test("no order of payments, moves, resends, blanks, undos and refunds creates or destroys a point", () => {
  const met = counter();
  forSeeds(80, (random) => {
    const gm = runTable(random);
    for (const actor of ACTORS) {
      expect(balances(gm.ledgers[actor]), actor).toEqual(owed(gm, actor));
      for (const [key, { move, reason }] of Object.entries(gm.ledgers[actor])) {
        if (move) met.add(`${reason} ${fateOf(gm.state, key, move)}`);
        if (move && gm.state.stored.has(key) && !gm.state.steps.has(key)) met.add("stored too late");
      }
    }
  });
  const fates = ["retell", "blot", "result"].flatMap((reason) =>
    ["standing", "undone", "lost"].map((fate) => `${reason} ${fate}`),
  );
  expect([...fates, "stored too late"].filter((fate) => !met.counts[fate])).toEqual([]);
});

test("hold 5 Portents, spend 2, gain 1, and undo the spending: 6, however often it is refunded", () => {
  const paid = { reason: "retell", amounts: { portents: -2 }, move: { card: "card", seat: 0, parent: "", by: "bob" } };
  const ledger = { start: { amounts: { portents: 5 } }, paid, gift: { amounts: { portents: 1 } } };
  const after = { ...ledger, ...refund("paid", paid), ...refund("paid", paid) };
  expect([balances(after).portents, unrefunded(ledger, "paid"), unrefunded(after, "paid")]).toEqual([
    6,
    paid,
    undefined,
  ]);
});

test("a payment is good for one card, seat, parent and price", () => {
  const move = { seat: 0, parent: "a" };
  const payment = { amounts: { portents: -2 }, move: { card: "card", ...move } };
  const stake = { amounts: { portents: -2 } };
  expect(pays(payment, stake, "card", move)).toBe(true);
  expect([
    pays(undefined, stake, "card", move),
    pays(payment, stake, "other", move),
    pays(payment, stake, "card", { ...move, seat: 1 }),
    pays(payment, stake, "card", { ...move, parent: "b" }),
    pays(payment, { amounts: { portents: -3 } }, "card", move),
  ]).not.toContain(true);
});

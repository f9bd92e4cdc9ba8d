import { setImmediate as flush } from "node:timers/promises";
import { expect, test } from "vitest";
import { pays, pointChangeOf, refusalOf } from "../../src/engine/record/judge.ts";
import { balances, paymentsIn, readEntry, refund, standingKeys, unrefunded } from "../../src/engine/record/ledger.ts";
import { fateOf } from "../../src/engine/record/replay.ts";
import { randomDice } from "./support/driver.ts";
import { CHARACTERS, Game, ILSE, isGM, PELL, TOCK } from "./support/game.ts";
import { counter, seeded, THOROUGH } from "./support/random.ts";
import { npc, pc, setupOf } from "./support/setups.ts";
import { idOf } from "./world/documents.ts";
import { START, submit, World } from "./world/world.ts";

const ACTORS = [ILSE, PELL, TOCK].map(({ uuid }) => uuid);
const SETUP = setupOf("lots", { asked: true, difficulty: 3, seats: [pc(ILSE), npc("Ghoul")] });
const table = new Game(SETUP);

function randomMove(random, { user, card }) {
  const { state } = card.system;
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
  const all = [...Object.entries(moves), ["retell", moves.retell], ["judge", judge], ["write", moves.write]];
  const open = all.map(([kind, data]) => ({ seat, parent: state.seats[seat].head, kind, data }));
  return random.pick(open.filter((move) => !refusalOf(state, move, { ...table.viewer(user), id: idOf(user) })));
}

/** A character who is short of points is told so. */
function unlessShort(error) {
  if (error.phrase?.key !== "session.short") throw error;
}

/** A faulty client pays the lowest price, or nothing. */
async function underpay(random, tab, move) {
  const { system, card } = tab;
  const [id, by] = [idOf(tab.world.ids++), idOf(tab.user)];
  const change = pointChangeOf(card.system.state, move, by);
  if (change && random.odds(0.7)) {
    const place = { card: card.id, seat: move.seat, parent: move.parent, by };
    const entry = { reason: change.reason, amounts: { portents: -1 }, move: place };
    await system.writeEntry([tab.actor(change.actor)], system.newKey(id), entry);
  }
  await system.sendMove(card, id, move);
}

function act(random, tab) {
  const move = randomMove(random, tab);
  const actor = random.pick(tab.game.actors.filter(({ isOwner }) => isOwner));
  if (random.odds(0.1)) tab.system.buyPortent(actor).catch(unlessShort);
  else if (move && random.odds(0.15)) underpay(random, tab, move).catch(unlessShort);
  else if (move) submit(tab, move.kind, move.data, move.seat);
}

function reload(world, tab) {
  world.leave(tab);
  world.join(tab.user);
}

/** Everything that happens at one table, in an order that `random` chooses. */
async function playBadly(random) {
  const world = new World();
  world.addCard(SETUP, "ann");
  for (const user of ["gm", "gm", "aide", "ann", "ann", "bob", "bob"]) world.join(user);
  const late = [];
  world.network = (deliver) => {
    if (random.odds(0.8)) deliver();
    if (random.odds(0.2)) late.push(deliver);
  };
  for (let tick = 0; tick < 3000; tick++) {
    const tab = random.pick(world.tabs);
    world.now += random.whole(0, 40);
    if (random.odds(0.04) && !tab.frozen) act(random, tab);
    if (random.odds(0.01)) late.splice(random.whole(0, late.length - 1), 1)[0]?.();
    if (random.odds(tab.frozen ? 0.04 : 0.008)) tab.frozen = !tab.frozen;
    if (random.odds(0.002)) reload(world, tab);
    await flush(random.pick(world.events)?.());
  }
  // The tabs wake, while messages that were held up still arrive.
  world.network = (deliver) => deliver();
  for (const tab of world.tabs) tab.frozen = false;
  for (const deliver of late) deliver();
  await world.run(6000);
  return world;
}

/** What the moves that stand should have cost and earned, priced from the rules. */
function owed(world, actor) {
  const due = { ...START };
  for (const [seat, { standing }] of world.state.seats.entries()) {
    for (const { move, before } of standing) {
      if (move.data.payer?.uuid === actor) due.portents -= seat === 1 ? 3 : actor === ILSE.uuid ? 1 : 2;
      const writer = before.written.find(({ number }) => number === move.data.number);
      if (writer?.actor === actor) due.storyPoints += move.data.award;
    }
  }
  const ledger = world.ledger(actor);
  const converted = Object.keys(ledger).filter(
    (key) => ledger[key].reason === "convert" && !ledger[`${key}-refund`],
  ).length;
  return { ...due, portents: due.portents + converted, storyPoints: due.storyPoints - converted };
}

test("no order of payments, moves, resends, takeovers, undos and refunds creates or destroys a point", async () => {
  const met = counter();
  for (let seed = 0; seed < 40 * THOROUGH; seed++) {
    const world = await playBadly(seeded(seed));
    const played = world.state;
    const standing = ACTORS.flatMap((actor) => paymentsIn(world.ledger(actor), Boolean));
    const kept = standing.filter(([key, { move }]) => ["lost", "undone"].includes(fateOf(played, key, move)));
    expect(kept, `seed ${seed}: refunded with no new login`).toEqual([]);

    // A login closes what a faulty client left open.
    for (const tab of world.tabs) reload(world, tab);
    await world.run(6000);
    const { state } = world;
    for (const actor of ACTORS) {
      expect(balances(world.ledger(actor)), `seed ${seed}: ${actor}`).toEqual(owed(world, actor));
      for (const [key, { move, reason }] of Object.entries(world.ledger(actor))) {
        if (move) met.add(`${reason} ${fateOf(state, key, move)}`);
        if (move && state.stored.has(key) && !state.steps.has(key)) met.add("stored too late");
      }
    }
    for (const { name, by } of world.writes) if (name === "ChatMessage") met.add(by);
  }
  const fates = ["retell", "blot", "result"].flatMap((reason) =>
    ["standing", "undone", "lost"].map((fate) => `${reason} ${fate}`),
  );
  const keepers = ["gm", "aide", "ann"].map(idOf);
  expect([...fates, ...keepers, "stored too late"].filter((fate) => !met.counts[fate])).toEqual([]);
});

test("an award to the party is one write, and one who cannot afford a loss stops it for all", async () => {
  const world = new World();
  const { system, game } = world.join("gm");
  await Promise.all([system.awardAll(game.actors, { portents: 2 }), world.run()]);
  expect([world.writes.length, ...[ILSE, PELL, TOCK].map((one) => world.portents(one))]).toEqual([1, 7, 7, 7]);
  await Promise.all([system.awardAll([game.actors[2]], { portents: -6 }), world.run()]);
  await expect(system.awardAll(game.actors, { portents: -2 })).rejects.toMatchObject({
    phrase: { key: "session.short", data: { name: "Tock", cost: 2, held: 1 } },
  });
  await world.run();
  expect(world.writes).toHaveLength(2);
});

test("an entry that cannot be read counts for nothing, and hides no other", () => {
  const bad = [null, 7, "x", {}, { amounts: null }, { amounts: { portents: "2" } }, { amounts: { portents: 0.5 } }];
  const good = { reason: "award", amounts: { portents: 3 }, at: 5 };
  const mislabelled = { amounts: { storyPoints: 1 }, who: {}, at: "noon", move: 4 };
  const ledger = { good, ...Object.fromEntries(bad.map((entry, index) => [`bad${index}`, entry])), mislabelled };
  expect(balances(ledger)).toEqual({ portents: 3, storyPoints: 1, developmentPoints: 0 });
  const entries = standingKeys(ledger).map((key) => readEntry(ledger[key]));
  expect(entries.map(({ reason }) => reason)).toEqual(["award", ...bad.map(() => "damaged"), "adjust"]);
  expect(entries[0]).toEqual(good);
  expect(paymentsIn(ledger, Boolean)).toEqual([]);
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

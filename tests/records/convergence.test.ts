import { setImmediate as flush } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { offersOf } from "../../src/engine/record/conditions.ts";
import { consequenceId } from "../../src/engine/record/consequences.ts";
import { seatContext } from "../../src/engine/record/context.ts";
import { inThisFormat } from "../../src/engine/record/format.ts";
import { RULINGS } from "../../src/engine/record/move.ts";
import { replay } from "../../src/engine/record/replay.ts";
import { unconverged } from "./support/convergence.ts";
import { play } from "./support/driver.ts";
import { ILSE, isGM, PELL, RAT, USERS } from "./support/game.ts";
import { counter, seeded, THOROUGH } from "./support/random.ts";
import { card, CARDS, npc, pc, setupOf, STRIKE } from "./support/setups.ts";
import { idOf } from "./world/documents.ts";
import { submit, World } from "./world/world.ts";

const GMS = ["gm", "aide"].map(idOf);
const GEAR = { _id: "bell", type: "gear", system: { unassessed: true } };

function worldWith(...npcs) {
  const world = new World();
  for (const name of npcs) world.addActor({ uuid: `Actor.${name}`, name }, { type: "npc" });
  world.actor(ILSE.uuid).items.push(structuredClone(GEAR));
  return world;
}

/** Posts it from a tab, so that it gets the flags of the current format. Returns its UUID. */
async function post(world, tab, setup, whisper = []) {
  const system = { setup: inThisFormat(setup), moves: {} };
  const trial = { type: "trial", system: { ...system, visibility: whisper.length ? "gm" : "public", request: "" } };
  const posting =
    setup.kind === "trial"
      ? tab.actor(ILSE.uuid).createEmbeddedDocuments("Item", [trial], { fourfoldStart: true })
      : tab.write("create", "ChatMessage", null, [
          { type: "card", system, whisper, blind: false, speaker: {}, author: idOf(tab.user) },
        ]);
  const [[{ uuid }]] = await Promise.all([posting, world.run()]);
  return uuid;
}

/** A random game's moves, with the GM often taking one back, and revealing the card and taking that back. */
function scriptOf(random, name) {
  const game = CARDS[name](random);
  if (name === "assess") Object.assign(game.record.setup.details, { gear: `${ILSE.uuid}.Item.${GEAR._id}` });
  if (game.visibility === "self") game.visibility = "gm";
  const readers = game.visibility === "public" && random.odds(0.7) ? [] : USERS.filter((user) => game.reads(user));
  const moves = Object.values(play(game, random, 14).record.moves).flatMap((move) => {
    const undo = { by: random.pick(["gm", "aide"]), kind: "undo", data: {}, seat: move.seat };
    const reveal = { by: "gm", kind: "reveal", data: { what: "all" }, seat: RULINGS };
    if (random.odds(0.2)) return [move, undo, move];
    return random.odds(0.15) ? [move, reveal, { ...undo, seat: RULINGS }] : [move];
  });
  return { setup: game.record.setup, readers: readers.map(idOf), moves };
}

/** After any write, its writer or anyone else may freeze or be cut off, with whatever they were about to send. */
async function playWithMishaps(random, name, met) {
  const { setup, readers, moves } = scriptOf(random, name);
  const world = worldWith("Ghoul", "Reeve", RAT.uuid.split(".")[1]);
  for (const user of ["gm", "aide", "ann", "bob", ...(random.odds(0.4) ? ["gm"] : [])]) world.join(user);
  let struck = [];
  world.afterWrite = ({ by }) => {
    const writers = world.tabs.filter(({ user }) => idOf(user) === by);
    if (random.odds(0.3))
      struck.push({ tab: random.pick(random.odds(0.8) ? writers : world.tabs), after: random.whole(0, 6) });
  };
  const step = async () => {
    for (const { tab } of struck.filter((one) => one.after-- === 0 && world.tabs.includes(one.tab))) {
      const isCut = random.odds(0.4);
      met.add(isCut ? "cut" : "freeze");
      if (isCut) world.leave(tab);
      else tab.frozen = true;
    }
    struck = struck.filter(({ after }) => after >= 0);
    const event = random.pick(world.events);
    if (!event) world.now += 400;
    await flush(event?.());
  };
  const check = async () => {
    for (const tab of world.tabs) tab.frozen = false;
    if (!world.tabs.some(({ user }) => isGM(user))) world.join("aide");
    await world.run(6000);
    expect(world.tabs.flatMap(({ warnings }) => warnings)).toEqual([]);
    expect(unconverged(world.stored, { firstReaders: () => readers, met })).toEqual([]);
    const trials = world.stored.actors.flatMap(({ items }) => items).filter(({ system }) => system.request);
    const revealed = [world.stored.messages[0], ...trials].map(
      ({ system }) => system.setup && replay(system).rulings.state.revealed === "all",
    );
    expect(new Set(revealed).size, "a request's trials are revealed with it").toBe(1);
    const trialsShown = world.stored.messages.flatMap(({ system }) => system.trial ?? []);
    expect(trialsShown.filter((trial) => !world.tabs[0].find(trial))).toEqual([]);
    struck = [];
  };
  const uuid = await post(world, world.tabs[0], setup, readers);
  for (const { by, kind, data, seat } of moves) {
    const awake = world.tabs.filter(({ user, frozen }) => !frozen && (user === by || (isGM(by) && isGM(user))));
    const tab = random.pick(awake) ?? world.join(by);
    while (tab.inbox.length) await flush(tab.inbox.shift()());
    const move = submit(tab, kind, data, seat, tab.find(uuid));
    for (let steps = 0; !move.ending && steps < 80; steps++) await step();
    for (let steps = random.whole(0, 25); steps > 0; steps--) await step();
    for (const sleeper of world.tabs) if (random.odds(0.3)) sleeper.frozen = false;
    // A later move could mend what this one left.
    if (random.odds(0.3)) await check();
  }
  await check();
  for (const { action, name: kind } of world.writes) met.add([action, kind].join(" "));
}

test("in any game, with a freeze or a cut after any write, the world ends as the records say", async () => {
  const met = counter();
  const names = Object.keys(CARDS);
  for (let seed = 0; seed < 3 * names.length * THOROUGH; seed++) {
    const name = names[seed % names.length];
    await playWithMishaps(seeded(seed), name, met).catch((error) => {
      throw Object.assign(error, { message: `Seed ${seed}, ${name}: ${error.message}` });
    });
  }
  const kinds = ["condition", "awaitsReveal", "chronicle", "trial", "trialCard", "cut", "freeze"];
  for (const name of [...kinds, "delete ActiveEffect", "delete Item", "delete ChatMessage", "update Item"])
    expect(met.counts[name], name).toBeGreaterThan(0);
}, 600_000);

const WARD = { ...STRIKE, self: true, features: [{ name: "Harm", rank: 2 }] };
const ROLL = { dice: [[6], [1]], effect: WARD };

/** Ilse's roll has called for a condition on herself. `make` plays a move to its end. */
async function afterRoll({ whisper = [], users = ["gm", "aide", "ann"], seat = pc(ILSE) } = {}) {
  const world = worldWith("Ghoul");
  const tabs = users.map((user) => world.join(user));
  await post(world, tabs[0], setupOf("pool", { difficulty: 0, seats: [seat] }), whisper);
  const make = async (tab, ...move) => {
    const { ending } = await Promise.resolve(submit(tab, ...move)).then(async (made) => (await world.run(3000), made));
    expect(ending).toBe("landed");
  };
  await make(tabs[0], "roll", ROLL);
  const conditions = (uuid = seat.actor) => world.actor(uuid).effects;
  return { world, tabs, make, conditions };
}

describe("a reveal", () => {
  test("that was undone while its GM slept leaves the card secret, and lands nothing even for a moment", async () => {
    const { world, tabs, make } = await afterRoll({ whisper: GMS });
    const [gm, aide] = tabs;
    aide.frozen = true;
    world.afterWrite = () => (gm.frozen = true);
    submit(gm, "reveal", { what: "all" }, RULINGS);
    await world.run();
    Object.assign(world, { afterWrite: null, writes: [] });
    aide.frozen = false;
    world.tabs = [aide, gm];
    while (aide.inbox.length) aide.inbox.shift()();
    aide.game.users.get(idOf("gm")).active = false;
    await make(aide, "undo", {}, RULINGS);
    gm.frozen = false;
    await world.run(5000);
    expect(world.stored.messages[0].whisper).toEqual(GMS);
    expect(world.writes.filter(({ name }) => name === "ActiveEffect")).toEqual([]);
  });

  test("and its undoing each change the readers in the move's own write", async () => {
    const { world, tabs, make } = await afterRoll({ whisper: GMS });
    const seen = [];
    world.afterWrite = ({ data: [{ system }] }) => system?.moves && seen.push(world.stored.messages[0].whisper);
    await make(tabs[0], "reveal", { what: "all" }, RULINGS);
    await make(tabs[0], "undo", {}, RULINGS);
    expect(seen).toEqual([[], GMS]);
  });
});

describe("what a user has done by hand", () => {
  const TAKINGS: [string, unknown[]][] = [
    ["ruled a Fail", ["overrule", { seat: 0, outcome: "fail" }, RULINGS]],
    ["made a Fail by a correction", ["correct", { seat: 0, rating: 0, difficulty: 20, option: "" }, RULINGS]],
  ];

  test.each(TAKINGS)("a healed wound stays healed when its hit is %s and that is undone", async (_, taking) => {
    const { world, tabs, make, conditions } = await afterRoll();
    await Promise.all([tabs[2].actor(ILSE.uuid).effects[0].delete(), world.run()]);
    await make(tabs[0], ...taking);
    await make(tabs[0], "undo", {}, RULINGS);
    expect(conditions()).toEqual([]);
    await make(tabs[0], "undo");
    await make(tabs[0], "roll", ROLL);
    expect(conditions(), "new dice are a new hit").toHaveLength(1);
  });

  test.each(TAKINGS)("an edited wound goes when its hit is %s, and comes back as edited", async (_, taking) => {
    const { world, tabs, make, conditions } = await afterRoll();
    const edit = { name: "Broken ribs", system: { modifier: -2 } };
    await Promise.all([tabs[2].actor(ILSE.uuid).effects[0].update(edit), world.run()]);
    await make(tabs[0], ...taking);
    expect(conditions()).toEqual([]);
    await make(tabs[0], "undo", {}, RULINGS);
    expect(conditions()).toMatchObject([edit]);
  });

  test("a wound that was healed in format 2 stays healed, and new dice on its card are a new hit", async () => {
    const world = new World();
    const id = world.addCard(setupOf("pool", { difficulty: 0 }), "gm");
    const roll = { seat: 0, parent: "", kind: "roll", data: ROLL, by: idOf("ann"), who: "ann", order: 0, format: 2 };
    world.stored.messages[0].system.moves = { old: roll };
    world.actor(ILSE.uuid).flags = { fourfold: { removed: { [consequenceId(id, { seat: 0, slot: 0 })]: true } } };
    const gm = world.join("gm");
    const wounds = [];
    const moves: unknown[][] = [TAKINGS[0][1], ["undo", {}, RULINGS], ["undo"], ["roll", ROLL]];
    for (const move of moves) {
      submit(gm, ...move);
      await world.run();
      wounds.push(world.actor(ILSE.uuid).effects.length);
    }
    expect(wounds).toEqual([0, 0, 0, 1]);
  });

  test("a copy of a wound is not the card's", async () => {
    const { world, tabs, make, conditions } = await afterRoll();
    const [gm] = tabs;
    const wound = gm.actor(ILSE.uuid).effects[0].toObject();
    const copies = [PELL, ILSE].map(({ uuid }) =>
      gm.actor(uuid).createEmbeddedDocuments("ActiveEffect", [wound], { keepId: uuid === PELL.uuid }),
    );
    await Promise.all([...copies, world.run(3000)]);
    await make(gm, "undo");
    expect([conditions().length, conditions(PELL.uuid).length]).toEqual([1, 1]);
  });
});

test("what landed in the open stays when its card is made private, whatever else was kept from its seat", async () => {
  const world = worldWith("Ghoul");
  const gm = world.join("gm");
  const stakes = { name: "Sprain", features: [], modifier: -1 };
  await post(world, gm, setupOf("task", { difficulty: 9, stakes, seats: [pc(ILSE)] }));
  submit(gm, "roll", { dice: [[2, 3]] });
  await world.run(3000);
  const { key } = offersOf(seatContext(gm.card.system.state, 0)).find(({ id }) => id === "result");
  submit(gm, "keep", { seat: 0, offer: key, targets: [{ uuid: ILSE.uuid, name: "Ilse" }], name: "Shaken" }, RULINGS);
  await world.run(3000);
  const names = () => world.actor(ILSE.uuid).effects.map(({ name }) => name.split(" ").at(-1));
  expect(names()).toEqual(["Sprain", "Shaken"]);
  await Promise.all([gm.card.update({ whisper: GMS }), world.run(3000)]);
  expect(names()).toEqual(["Sprain", "Shaken"]);
});

test.each([
  ["as it was made", null],
  ["edited by hand", "Twisted ankle"],
])("what landed in the open, %s, stays when its card is made private, though a reveal was undone", async (_, name) => {
  const world = worldWith("Ghoul");
  const gm = world.join("gm");
  const stakes = { name: "Sprain", features: [], modifier: -1 };
  await post(world, gm, setupOf("task", { difficulty: 9, stakes, seats: [pc(ILSE)] }), GMS);
  const countAfter = async (change) => {
    await Promise.all([change, world.run(3000)]);
    return world.actor(ILSE.uuid).effects.length;
  };
  const rule = (kind, data) => countAfter(void submit(gm, kind, data, RULINGS));
  expect(await countAfter(void submit(gm, "roll", { dice: [[2, 3]] }))).toBe(0);
  expect(await rule("reveal", { what: "all" })).toBe(1);
  if (name) await countAfter(gm.actor(ILSE.uuid).effects[0].update({ name }));
  expect(await rule("undo", {})).toBe(0);
  expect(await countAfter(gm.card.update({ whisper: [] }))).toBe(1);
  expect(await countAfter(gm.card.update({ whisper: GMS }))).toBe(1);
  expect(world.actor(ILSE.uuid).effects[0].name).toContain(name ?? "Sprain");
});

describe("a card from before format 3, whose hit left nothing", () => {
  function oldWorld(game, more = {}) {
    const world = worldWith("Ghoul");
    world.addCard(game.record.setup, "gm", more);
    world.stored.messages[0].system.moves = structuredClone(game.record.moves);
    const gm = world.join("gm");
    const make = async (...move) => {
      const made = submit(gm, ...move);
      await world.run(3000);
      expect(made.ending).toBe("landed");
      return world.actor(ILSE.uuid).effects.length;
    };
    return { world, make };
  }
  const warded = () => card("pool", { difficulty: 0, seats: [pc(ILSE)] }).make("gm", "roll", ROLL);

  test("lands nothing when a ruling on it is undone, but does for new dice", async () => {
    const { make } = oldWorld(warded());
    await make("overrule", { seat: 0, outcome: "fail" }, RULINGS);
    expect(await make("undo", {}, RULINGS)).toBe(0);
    await make("undo");
    expect(await make("roll", ROLL)).toBe(1);
  });

  test.each([
    [1, 0],
    [2, 1],
  ])("if hidden and of format %i, lands %i when it is revealed", async (format, count) => {
    const game = warded();
    if (format === 1) for (const move of Object.values(game.record.moves)) move.order = -1;
    expect(await oldWorld(game, { whisper: GMS }).make("reveal", { what: "all" }, RULINGS)).toBe(count);
  });
});

test("a hit that could not land does not turn up at a later login", async () => {
  const world = worldWith("Ghoul");
  const ghoul = world.actor("Actor.Ghoul");
  ghoul.prototypeToken.actorLink = false;
  const gm = world.join("gm");
  await post(world, gm, setupOf("pool", { difficulty: 0, seats: [npc("Ghoul", 3)] }));
  const roll = submit(gm, "roll", ROLL);
  await world.run(3000);
  expect([roll.ending, ghoul.effects]).toEqual(["landed", []]);
  ghoul.prototypeToken.actorLink = true;
  world.join("aide");
  await world.run(3000);
  expect(world.actor("Actor.Ghoul").effects).toEqual([]);
});

test("undoing a Re-tell returns its Portent to its payer, and not to a copy of them", async () => {
  const world = new World();
  world.addCard(setupOf("lots", { asked: true, difficulty: 3, seats: [pc(ILSE)] }), "gm");
  const [gm, ann] = [world.join("gm"), world.join("ann")];
  for (const move of [
    ["roll", { dice: [[2], [2]] }],
    ["retell", { payer: ILSE, dice: [[3], [3]] }],
  ]) {
    submit(ann, ...move);
    await world.run();
  }
  const copy = { ...world.actor(ILSE.uuid), _id: "copy" };
  await Promise.all([gm.write("create", "Actor", null, [copy], { keepId: true }), world.run()]);
  submit(gm, "undo");
  await world.run();
  world.join("aide");
  await world.run();
  expect([world.portents(ILSE), world.portents({ uuid: "Actor.copy" })]).toEqual([5, 4]);
});

test("a move that changes no consequence is one write, and one that lands a condition is three", async () => {
  const { world, tabs, make } = await afterRoll({ users: ["gm", "aide", "ann"] });
  const written = () => world.writes.splice(0).map(({ action, name }) => [action, name].join(" "));
  expect(written().slice(1)).toEqual(["update ChatMessage", "create ActiveEffect", "update ChatMessage"]);
  await make(tabs[0], "annotate", { words: "A note" }, RULINGS);
  expect(written()).toEqual(["update ChatMessage"]);
});

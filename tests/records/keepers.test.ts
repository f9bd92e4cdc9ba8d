import { expect, test } from "vitest";
import { RULINGS } from "../../src/engine/record/move.ts";
import { ILSE, PELL } from "./support/game.ts";
import { pc, setupOf } from "./support/setups.ts";
import { idOf } from "./world/documents.ts";
import { submit, World } from "./world/world.ts";

const DICE = { dice: [[2], [2]] };
const RETELL = { payer: ILSE, dice: [[3], [3]] };
const kinds = (world) => [...world.state.stored.values()].map(({ kind }) => kind);

/** Ilse has cast Lots on a card of `author`'s. Returns a tab for each user. */
async function afterCasting(author, users, more) {
  const world = new World();
  world.addCard(setupOf("lots", { asked: true, difficulty: 3, seats: [pc(ILSE)] }), author, more);
  const tabs = users.map((user) => world.join(user));
  submit(tabs[0], "roll", DICE);
  await world.run();
  world.writes.length = 0;
  return [world, ...tabs];
}

test.each([
  ["an assistant", "gm", ["gm", "ann", "aide"], 1, "aide"],
  ["the author", "bob", ["gm", "ann", "bob"], 1, "bob"],
  ["the mover, as author,", "ann", ["gm", "ann"], 1, "ann"],
  ["the author, after both GMs,", "bob", ["gm", "ann", "aide", "bob"], 2, "bob"],
])("%s takes over within 3 seconds, and the sleepers repeat nothing", async (_, author, users, asleep, writer) => {
  const [world, , ann] = await afterCasting(author, users);
  const sleepers = world.tabs.filter(({ user }) => ["gm", "aide"].slice(0, asleep).includes(user));
  for (const tab of sleepers) tab.frozen = true;
  const move = submit(ann, "blot", { payer: ILSE });
  await world.run(2900);
  expect([move.ending, world.portents(ILSE)]).toEqual(["landed", 4]);
  expect(world.writes.at(-1).by).toBe(idOf(writer));
  submit(ann, "undo");
  await world.run(2900);
  expect(world.portents(ILSE), "the refund waits for no sleeper").toBe(5);

  const stored = structuredClone(world.stored);
  world.writes.length = 0;
  for (const tab of sleepers) tab.frozen = false;
  await world.run(6000);
  expect([kinds(world), world.portents(ILSE)]).toEqual([["roll", "blot", "undo"], 5]);
  expect(world.stored).toEqual(stored);
  expect(world.writes.filter(({ name }) => name === "ChatMessage")).toEqual([]);
});

test("with nobody to take over, the sleeper is named, a second click is free, and the move lands once", async () => {
  const [world, gm, ann] = await afterCasting("gm", ["gm", "ann"]);
  gm.frozen = true;
  const first = submit(ann, "retell", RETELL);
  await world.run(2900);
  const second = submit(ann, "retell", RETELL);
  await world.run(20_000);
  for (const move of [first, second])
    expect(move).toMatchObject({ ending: "refusals.unsettled", data: { who: [{ data: { words: "gm" } }] } });
  expect(world.portents(ILSE)).toBe(4);
  gm.frozen = false;
  await world.run(6000);
  expect([kinds(world), world.portents(ILSE)]).toEqual([["roll", "retell"], 4]);
});

test("a GM's second tab wakes without repeating a reveal that was undone", async () => {
  const whisper = ["gm", "aide"].map(idOf);
  const [world, , second, aide] = await afterCasting("gm", ["gm", "gm", "aide"], { whisper });
  second.frozen = true;
  submit(aide, "reveal", { what: "all" }, RULINGS);
  await world.run(2000);
  expect(aide.card.whisper).toEqual([]);
  submit(world.tabs[0], "undo", {}, RULINGS);
  await world.run(2000);
  second.frozen = false;
  await world.run(2000);
  expect(aide.card.whisper).toEqual(whisper);
});

test.each(["throws", "is cancelled"])("a write that %s is reported as that, and refunded at once", async (fault) => {
  const [world, gm, ann] = await afterCasting("gm", ["gm", "ann"]);
  gm.cardWrite = fault;
  const move = submit(ann, "retell", RETELL);
  await world.run();
  expect([move.ending, world.portents(ILSE), kinds(world)]).toEqual(["refusals.unwritten", 5, ["roll"]]);
});

test("a payment whose move has lost is refunded though its payer is asleep", async () => {
  const [world, , ann, bob] = await afterCasting("gm", ["gm", "ann", "bob"]);
  world.network = () => {};
  submit(ann, "retell", RETELL);
  await world.run();
  ann.frozen = true;
  world.network = (deliver) => deliver();
  submit(bob, "blot", { payer: PELL });
  await world.run();
  expect([world.portents(ILSE), world.portents(PELL)]).toEqual([5, 3]);
});

test("those who must act or were answered are told, and nobody of a move that is hidden from them", async () => {
  const [world, gm, ann, bob] = await afterCasting("gm", ["gm", "ann", "bob"]);
  const told = async (tab, ...move) => {
    await world.run(10_000);
    for (const { notified } of world.tabs) notified.length = 0;
    submit(tab, ...move);
    await world.run();
    return world.tabs.filter(({ notified }) => notified.length).map(({ user }) => user);
  };
  expect(await told(bob, "retell", { payer: PELL, dice: [[4], [2]] })).toEqual(["gm", "ann"]);
  expect(await told(ann, "write", { words: "A coin" })).toEqual(["gm"]);
  expect(await told(gm, "judge", { number: 0, accepted: true, award: 0 })).toEqual(["ann"]);
  await told(gm, "conceal", { on: true }, RULINGS);
  expect(await told(gm, "correct", { seat: 0, rating: 3, difficulty: 5, option: "" }, RULINGS)).toEqual([]);
  expect(kinds(world).at(-1)).toBe("correct");
});

test.each(["a move", "Foundry's own menu"])("revealing a card by %s announces its outcome, once", async (way) => {
  const [world, gm, bob] = await afterCasting("gm", ["gm", "bob"], { whisper: [idOf("gm")] });
  const heard = [];
  for (const { hooks, user } of [gm, bob]) hooks.on("fourfold.outcome", ({ outcome }) => heard.push([user, outcome]));
  if (way === "a move") submit(gm, "reveal", { what: "all" }, RULINGS);
  else void gm.card.update({ whisper: [], blind: false });
  await world.run();
  submit(gm, "conceal", { on: true }, RULINGS);
  await world.run();
  expect(heard).toEqual([["bob", "success"]]);
});

test("waiting lists name everyone who exists, from cards with no flags and then from their flags", async () => {
  const world = new World();
  const request = (who) => world.addCard(setupOf("lots", { asked: true, seats: [pc(who)] }), "gm");
  const first = request(ILSE);
  request({ uuid: "Actor.deleted", name: "Gone" });
  for (let count = 0; count < 12; count++) request(PELL);
  const listed = ({ system }) => system.awaitedNames().map(({ name, more }) => `${name} ${more}`);
  const pell = [...Array(4).fill("Pell 0"), "Pell 7"];
  expect(listed(world.join("gm"))).toEqual(["Ilse 0", ...pell]);
  await world.run();
  expect(world.writes).toHaveLength(1);

  const [aide, ann] = [world.join("aide"), world.join("ann")];
  const waiting = (tab) => tab.system.waitingOn(tab.actor(ILSE.uuid)).map(({ message }) => message.id);
  expect([listed(aide), waiting(ann)]).toEqual([["Ilse 0", ...pell], [first]]);
  submit(ann, "roll", DICE);
  await world.run();
  expect([listed(aide), waiting(ann), listed(world.join("gm"))]).toEqual([pell, [], pell]);
  submit(aide, "undo");
  await world.run();
  expect([waiting(ann), waiting(world.join("ann"))]).toEqual([[first], [first]]);
});

import { setImmediate as flush } from "node:timers/promises";
import { inThisFormat } from "../../../src/engine/record/format.ts";
import { balances } from "../../../src/engine/record/ledger.ts";
import { replay } from "../../../src/engine/record/replay.ts";
import { CHARACTERS } from "../support/game.ts";
import { COLLECTIONS, idOf, merge } from "./documents.ts";
import { Tab } from "./tab.ts";

export const START = { portents: 5, storyPoints: 2, developmentPoints: 0 };

/** A server and its tabs, on a clock of their own. Nothing moves until a test lets it. */
export class World {
  now = 0;
  ids = 0;
  tabs = [];
  writes = [];
  stored = { actors: [], messages: [] };
  /** Decides the fate of each socket message: `deliver` it now, later, twice or never. */
  network = (deliver) => deliver();

  constructor() {
    for (const character of Object.values(CHARACTERS).flat()) this.addActor(character);
  }

  /** Before anyone joins. */
  addActor({ uuid, name }, more = {}) {
    const system = { ledger: { start: { reason: "award", amounts: START } }, words: {} };
    const prototypeToken = { actorLink: true, texture: {} };
    const blank = { type: "character", system, prototypeToken, items: [], effects: [] };
    this.stored.actors.push(structuredClone({ _id: uuid.split(".")[1], name, ...blank, ...more }));
  }

  /** Before anyone joins. It has no flags, as in format 1. */
  addCard(setup, author, more = {}) {
    const _id = idOf(this.ids++);
    const system = { setup: inThisFormat(setup), moves: {} };
    const frame = {
      type: "card",
      author: idOf(author),
      whisper: [],
      blind: false,
      speaker: {},
      flags: {},
      timestamp: this.ids,
    };
    this.stored.messages.push({ _id, system, ...frame, ...more });
    return _id;
  }

  /** The first card, as the server has it. */
  get state() {
    return replay(this.stored.messages[0].system);
  }

  actor(uuid) {
    return this.stored.actors.find(({ _id }) => _id === uuid.split(".")[1]);
  }

  ledger(uuid) {
    return this.actor(uuid).system.ledger;
  }

  portents({ uuid }) {
    return balances(this.ledger(uuid)).portents;
  }

  join(user) {
    this.#announce(user, true);
    const tab = new Tab(this, user);
    this.tabs.push(tab);
    return tab;
  }

  /** What it had not yet sent is lost. */
  leave(tab) {
    this.tabs = this.tabs.filter((one) => one !== tab);
    this.#announce(tab.user, false);
  }

  /** Returns why, if it refuses. As in Foundry, only an embedded document cannot be created over another. */
  write(write) {
    const { action, name, parent, data } = write;
    const shelf = (parent ? this.actor(`Actor.${parent}`) : this.stored)?.[COLLECTIONS[name]];
    const placeOf = (id) => shelf.findIndex(({ _id }) => _id === id);
    if (!shelf || (action !== "create" && data.some(({ _id }) => placeOf(_id) < 0))) return `${name} does not exist!`;
    if (action === "create" && parent && data.some(({ _id }) => placeOf(_id) >= 0)) return "The _id already exists.";
    for (const one of data) {
      if (action === "create") one._stats = { createdTime: ++this.ids };
      if (action === "update") merge(shelf[placeOf(one._id)], one);
      else if (placeOf(one._id) >= 0) shelf.splice(placeOf(one._id), 1);
      if (action === "create") shelf.push(structuredClone(one));
    }
    this.writes.push(write);
    for (const tab of this.tabs) tab.inbox.push(() => tab.receive(write));
    this.afterWrite?.(write);
    return undefined;
  }

  relay(sender, channel, json) {
    this.network(() => {
      for (const tab of this.tabs.filter((one) => one !== sender))
        tab.inbox.push(() => tab.socket.emit(channel, JSON.parse(json), idOf(sender.user)));
    });
  }

  /** Each thing that could happen next. */
  get events() {
    return this.tabs
      .filter(({ frozen }) => !frozen)
      .flatMap(({ inbox, outbox, timers }) => [
        ...[inbox, outbox].filter(({ length }) => length).map((box) => () => box.shift()()),
        ...[...timers].filter(({ due }) => due <= this.now).map((timer) => () => timers.delete(timer) && timer.run()),
      ]);
  }

  /** Lets this many milliseconds pass, with no delay on any line. */
  async run(time = 0) {
    for (const end = this.now + time; ; this.now += 100) {
      await flush();
      for (let [event] = this.events; event; [event] = this.events) await flush(event());
      if (this.now >= end) return;
    }
  }

  #announce(name, active) {
    if (this.tabs.some(({ user }) => user === name)) return;
    for (const { inbox, game, hooks } of this.tabs)
      inbox.push(() => hooks.emit("userConnected", Object.assign(game.users.get(idOf(name)), { active }), active));
  }
}

/** Makes a move from a tab. `ending` becomes "landed", "ignored", or the key of what its user is told. */
export function submit(tab, kind, data = {}, seat = 0, card = tab.card) {
  const { seats, rulings } = card.system.state;
  const move = { ending: null, started: tab.world.now };
  tab.system.submitMove(card, seat, (seats[seat] ?? rulings).head, { kind, data }).then(
    (made) => Object.assign(move, { ending: made ? "landed" : "ignored", took: tab.world.now - move.started }),
    (error) => {
      if (!error.phrase) throw error;
      Object.assign(move, { ending: error.phrase.key, data: error.phrase.data, took: tab.world.now - move.started });
    },
  );
  return move;
}

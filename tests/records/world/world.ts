import { setImmediate as flush } from "node:timers/promises";
import { inThisFormat } from "../../../src/engine/record/format.ts";
import { balances } from "../../../src/engine/record/ledger.ts";
import { replay } from "../../../src/engine/record/replay.ts";
import { idOf, merge, PARTY, Tab } from "./tab.ts";

export const START = { portents: 5, storyPoints: 2, developmentPoints: 0 };

/** A server and its tabs, on a clock of their own. Nothing moves until a test lets it. */
export class World {
  now = 0;
  ids = 0;
  tabs = [];
  writes = [];
  stored = { actors: {}, messages: {} };
  /** Decides the fate of each socket message: `deliver` it now, later, twice or never. */
  network = (deliver) => deliver();

  constructor() {
    for (const { uuid, name } of PARTY) {
      const _id = uuid.split(".")[1];
      this.stored.actors[_id] = { _id, name, system: { ledger: { start: { reason: "award", amounts: START } } } };
    }
  }

  /** Before anyone joins. It has no flags, as in format 1. */
  addCard(setup, author, more = {}) {
    const _id = idOf(this.ids++);
    const system = { setup: inThisFormat(setup), moves: {} };
    const frame = { by: idOf(author), whisper: [], blind: false, speaker: {}, flags: {}, timestamp: this.ids };
    this.stored.messages[_id] = { _id, system, ...frame, ...more };
    return _id;
  }

  /** The first card, as the server has it. */
  get state() {
    return replay(Object.values(this.stored.messages)[0].system);
  }

  ledger(uuid) {
    return this.stored.actors[uuid.split(".")[1]].system.ledger;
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

  write(write) {
    this.writes.push(write);
    for (const { _id, ...changes } of write.updates) merge(this.stored[write.name][_id], changes);
    for (const tab of this.tabs) tab.inbox.push(() => tab.receive(write));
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
export function submit(tab, kind, data = {}, seat = 0) {
  const { card } = tab;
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

import { EventEmitter } from "node:events";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { balances } from "../../../src/engine/record/ledger.ts";
import { CHARACTERS, isGM, owns, USERS } from "../support/game.ts";

/** No tab has a screen. */
const NO_CARDS = `const nothing = () => {};
export { nothing as dropCard, nothing as refreshCard, nothing as repaintCards };
export const isOurMessage = () => true, messageShowing = (card) => card;`;

const [{ output }] = await build({
  configFile: false,
  logLevel: "silent",
  plugins: [{ name: "no-cards", load: (id) => (id.endsWith("/ui/cards/live-cards.ts") ? NO_CARDS : null) }],
  build: {
    write: false,
    minify: false,
    lib: { entry: fileURLToPath(new URL("system.ts", import.meta.url)), formats: ["iife"], name: "system" },
  },
});
const GLOBALS = "game, canvas, foundry, ui, CONFIG, Hooks, Actor, Item, ChatMessage, setTimeout, clearTimeout, console";
// oxlint-disable-next-line no-implied-eval -- Each call makes the modules anew, with globals of their own.
const loadSystem = new Function(`{ ${GLOBALS} }`, `${output[0].code}; return system;`);

/** An id as long as Foundry's. */
export const idOf = (name) => String(name).padStart(16, "0");

export function merge(target, changes) {
  for (const [key, value] of Object.entries(changes)) {
    target[key] = value?.constructor === Object ? merge({ ...target[key] }, value) : value;
  }
  return target;
}

function collection(contents) {
  const get = (id) => contents.find((one) => one.id === id);
  return Object.assign(contents, { contents, get, has: (id) => !!get(id) });
}

/** One browser tab: as much of Foundry's documents, hooks and socket as the session code touches. */
export class Tab {
  /** What is on its way to the server, and back. Each keeps its order. */
  outbox = [];
  inbox = [];
  timers = new Set();
  frozen = false;
  hooks = new EventEmitter().setMaxListeners(0);
  socket = new EventEmitter();
  notified = [];
  warnings = [];
  /** Set to "throws" or "is cancelled" to make this tab's writes to cards fail. */
  cardWrite = "works";

  constructor(world, user) {
    Object.assign(this, { world, user });
    const globals = this.#globals();
    this.game = globals.game;
    this.system = loadSystem(globals);
    this.system.procedureSessions.add({ id: "lots" });
    for (const source of Object.values(world.stored.actors)) this.game.actors.push(this.#actor(source, globals.Actor));
    for (const source of Object.values(world.stored.messages)) this.game.messages.push(this.#card(source));
    this.system.watchRecords();
    this.hooks.emit("ready");
  }

  get card() {
    return this.game.messages[0];
  }

  actor(uuid) {
    return this.game.actors.find((actor) => actor.uuid === uuid);
  }

  /** Applies a write that the server has stored. */
  receive({ name, updates, options, by }) {
    for (const { _id, ...changes } of updates) {
      const document = this.game[name].get(_id);
      if (!document) continue;
      document.load(merge(document.source, structuredClone(changes)));
      this.hooks.emit(name === "actors" ? "updateActor" : "updateChatMessage", document, changes, options, by);
    }
  }

  #ask(handle) {
    return new Promise((resolve) => this.outbox.push(() => (handle(), this.inbox.push(resolve))));
  }

  async #update(name, updates, options = {}) {
    if (name === "messages") {
      if (this.cardWrite === "throws") throw new Error("The disk is full.");
      if (this.cardWrite === "is cancelled") return;
      for (const one of updates) this.hooks.emit("preUpdateChatMessage", this.game.messages.get(one._id), one, options);
    }
    const write = JSON.parse(JSON.stringify({ name, updates, options, by: idOf(this.user) }));
    await this.#ask(() => this.world.write(write));
  }

  #document(name, source, made, systemOf) {
    return Object.assign(made, {
      id: source._id,
      update: (changes, options) => this.#update(name, [{ ...changes, _id: source._id }], options),
      load: (now) => Object.assign(made, now, { source: now, system: systemOf(now.system) }),
    }).load(structuredClone(source));
  }

  #actor(source, Actor) {
    const uuid = `Actor.${source._id}`;
    const testUserPermission = ({ name }) => isGM(name) || owns(name, uuid);
    const isOwner = testUserPermission({ name: this.user });
    const actor = { uuid, type: "character", items: [], prototypeToken: { texture: {} }, testUserPermission, isOwner };
    return this.#document("actors", source, Object.assign(new Actor(), actor), (system) => ({
      ...system,
      ...balances(system.ledger),
    }));
  }

  #card(source) {
    const card = {
      uuid: `ChatMessage.${source._id}`,
      documentName: "ChatMessage",
      author: this.game.users.get(source.by),
      isAuthor: source.by === idOf(this.user),
      visible: true,
      getFlag: (scope, key) => card.flags[scope]?.[key],
    };
    const model = (system) => Object.assign(new this.system.CardModel(), system, { parent: card });
    return this.#document("messages", source, card, model);
  }

  #globals() {
    const { world, hooks } = this;
    const users = collection(
      USERS.map((name) => ({
        id: idOf(name),
        name,
        isGM: isGM(name),
        active: name === this.user || world.tabs.some(({ user }) => user === name),
        get isActiveGM() {
          return users.activeGM === this;
        },
      })),
    );
    Object.defineProperty(users, "activeGM", { get: () => users.find((one) => one.isGM && one.active) ?? null });
    const emit = (channel, data) => this.outbox.push(() => world.relay(this, channel, JSON.stringify(data)));
    const time = {
      get serverTime() {
        return world.now;
      },
      sync: () => this.#ask(() => {}),
    };
    const documentClass = (name) =>
      class {
        static implementation = { updateDocuments: (...write) => update(name, ...write) };
      };
    const update = this.#update.bind(this);
    const setProperty = (object, path, value) =>
      merge(
        object,
        path.split(".").reduceRight((inner, key) => ({ [key]: inner }), value),
      );
    return {
      game: {
        users,
        user: users.get(idOf(this.user)),
        actors: collection([]),
        messages: collection([]),
        scenes: collection([]),
        settings: { get: () => 1 },
        socket: { on: (...listener) => this.socket.on(...listener), emit },
        time,
        world: { lastPlayed: new Date(2030, 0).toString() },
      },
      foundry: {
        abstract: { TypeDataModel: class {} },
        data: { fields: {} },
        audio: { AudioHelper: { play() {} } },
        dice: { Roll: class {} },
        utils: { randomID: () => idOf(world.ids++), fromUuidSync: (uuid) => this.actor(uuid), setProperty },
      },
      ui: { chat: { notify: (card) => this.notified.push(card.id) } },
      canvas: {},
      CONFIG: { sounds: {} },
      Hooks: {
        on: hooks.on.bind(hooks),
        off: hooks.off.bind(hooks),
        once: hooks.once.bind(hooks),
        callAll: hooks.emit.bind(hooks),
      },
      Actor: documentClass("actors"),
      ChatMessage: documentClass("messages"),
      Item: class {},
      setTimeout: (run, delay) => {
        const timer = { run, due: world.now + delay };
        this.timers.add(timer);
        return timer;
      },
      clearTimeout: (timer) => this.timers.delete(timer),
      console: { warn: (...words) => this.warnings.push(words) },
    };
  }
}

export const PARTY = Object.values(CHARACTERS).flat();

import { EventEmitter } from "node:events";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import * as utils from "../../../tools/sandbox/shared/objects.ts";
import { isGM, USERS } from "../support/game.ts";
import { collection, COLLECTIONS, documentClasses, idOf } from "./documents.ts";

/** No tab has a screen, so whatever would draw a card does nothing. */
function withoutCards(code: string) {
  const stubs = { isOurMessage: "() => true", messageShowing: "(card) => card" };
  const names = [...code.matchAll(/^export (?:async )?function (\w+)/gm)].map(([, name]) => name);
  return names.map((name) => `export const ${name} = ${stubs[name] ?? "() => {}"};`).join("\n");
}

const [{ output }] = await build({
  configFile: false,
  logLevel: "silent",
  plugins: [
    {
      name: "no-cards",
      enforce: "pre",
      transform: (code, id) => (/cards\/(live-cards|popout)\.ts$/.test(id) ? withoutCards(code) : null),
    },
  ],
  build: {
    write: false,
    minify: false,
    lib: { entry: fileURLToPath(new URL("system.ts", import.meta.url)), formats: ["iife"], name: "system" },
  },
});
const GLOBALS = `game, canvas, foundry, ui, CONFIG, Hooks, Actor, Item, ChatMessage, ActiveEffect,
  setTimeout, clearTimeout, console`;
// oxlint-disable-next-line no-implied-eval -- Each call makes the modules anew, with globals of their own.
const loadSystem = new Function(`{ ${GLOBALS} }`, `${output[0].code}; return system;`);

const TITLES = { create: "Create", update: "Update", delete: "Delete" };

/** One browser tab: as much of Foundry's hooks, writes and socket as the session code touches. */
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
  #classes = documentClasses(this);

  constructor(world, user) {
    Object.assign(this, { world, user });
    const globals = this.#globals();
    this.game = globals.game;
    this.system = loadSystem(globals);
    this.#classes.ActiveEffect = this.system.FourfoldActiveEffect;
    for (const name of ["Actor", "ChatMessage"])
      this.#collection(name).push(...world.stored[COLLECTIONS[name]].map((source) => this.make(name, source)));
    this.system.start();
    this.hooks.emit("ready");
  }

  get card() {
    return this.game.messages[0];
  }

  actor(uuid) {
    return this.game.actors.find((actor) => actor.uuid === uuid);
  }

  find(uuid) {
    const [name, id, child, childId] = uuid.split(".");
    const document = COLLECTIONS[name] && this.#collection(name).get(id);
    return (child ? document?.[COLLECTIONS[child]].get(childId) : document) ?? null;
  }

  make(name, source, parent) {
    return new this.#classes[name](source, parent);
  }

  async write(action, name, parent, given, options = {}) {
    if (name === "ChatMessage" && this.cardWrite === "throws") throw new Error("The disk is full.");
    if (name === "ChatMessage" && this.cardWrite === "is cancelled") return [];
    const data = [];
    for (const one of structuredClone(given)) {
      if (action === "create" && !options.keepId) one._id = idOf(this.world.ids++);
      const document = action === "create" ? this.make(name, one, parent) : this.#collection(name, parent).get(one._id);
      if (!document) throw new Error(`${name} ${one._id} does not exist in its collection.`);
      const seen = action === "delete" ? [options] : [one, options];
      if ((await document.system[`_pre${TITLES[action]}`]?.(...seen)) === false) continue;
      this.hooks.emit(`pre${TITLES[action]}${name}`, document, ...seen);
      data.push(action === "create" ? document.toObject() : one);
    }
    const doomed = action === "delete" ? data.map(({ _id }) => this.#collection(name, parent).get(_id)) : [];
    if (doomed.length) await this.#classes[name]._preDeleteOperation(doomed, options);
    const write = JSON.parse(JSON.stringify({ action, name, parent: parent?.id, data, options, by: idOf(this.user) }));
    if (data.length) await this.#ask(() => this.world.write(write));
    return data.map(({ _id }) => this.#collection(name, parent).get(_id));
  }

  /** Applies a write that the server has stored. */
  receive({ action, name, parent: parentId, data, options, by }) {
    const parent = parentId && this.game.actors.get(parentId);
    const documents = this.#collection(name, parent);
    for (const { _id, ...changes } of data) {
      const earlier = documents.get(_id);
      if (earlier && action !== "update") documents.splice(documents.indexOf(earlier), 1);
      if (action === "create") documents.push(this.make(name, { _id, ...changes }, parent));
      if (action === "update") earlier.updateSource(changes);
      this.hooks.emit(
        action + name,
        documents.get(_id) ?? earlier,
        ...(action === "update" ? [changes] : []),
        options,
        by,
      );
    }
  }

  #collection(name, parent) {
    return (parent ?? this.game)[COLLECTIONS[name]];
  }

  /** `handle` runs on the server, and returns its refusal if it has one. */
  #ask(handle) {
    return new Promise((resolve, reject) =>
      this.outbox.push(() => {
        const refusal = handle();
        this.inbox.push(() => (refusal ? reject(new Error(refusal)) : resolve()));
      }),
    );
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
    const words = (key, data) => [key, ...Object.values(data ?? {})].join(" ").replace("FOURFOLD.verbatim ", "");
    return {
      ...this.#classes,
      game: {
        users,
        user: users.get(idOf(this.user)),
        actors: collection(),
        messages: collection(),
        scenes: collection(),
        settings: { get: (_, key) => (key === "words" ? {} : 1) },
        socket: { on: (...listener) => this.socket.on(...listener), emit },
        i18n: { format: words, localize: words },
        release: { generation: 14 },
        world: { lastPlayed: new Date(2030, 0).toString() },
        time,
      },
      foundry: {
        abstract: { TypeDataModel: class {} },
        data: { fields: {} },
        audio: { AudioHelper: { play() {} } },
        dice: { Roll: class {} },
        utils: {
          ...utils,
          randomID: () => idOf(world.ids++),
          fromUuidSync: (uuid) => this.find(uuid),
          escapeHTML: String,
          debounce: (run) => run,
        },
      },
      ui: {
        chat: { notify: (card) => this.notified.push(card.id) },
        sidebar: {},
        notifications: { info() {}, warn() {} },
      },
      canvas: {},
      CONFIG: { sounds: {}, specialStatusEffects: {} },
      Hooks: {
        on: hooks.on.bind(hooks),
        off: hooks.off.bind(hooks),
        once: hooks.once.bind(hooks),
        callAll: hooks.emit.bind(hooks),
      },
      setTimeout: (run, delay) => {
        const timer = { run, due: world.now + delay };
        this.timers.add(timer);
        return timer;
      },
      clearTimeout: (timer) => this.timers.delete(timer),
      console: { error: (error) => Promise.reject(error), warn: (...warning) => this.warnings.push(warning) },
    };
  }
}

/** As much of Foundry's documents as the session code touches. Each tab has classes of its own. */
import { balances } from "../../../src/engine/record/ledger.ts";
import { isGM, owns } from "../support/game.ts";

/** An id as long as Foundry's. */
export const idOf = (name) => String(name).padStart(16, "0");

/** Where each kind of document is kept, in the world or in its actor. */
export const COLLECTIONS = { Actor: "actors", ChatMessage: "messages", Item: "items", ActiveEffect: "effects" };

export function merge(target, changes) {
  for (const [key, value] of Object.entries(changes)) {
    target[key] = value?.constructor === Object ? merge({ ...target[key] }, value) : value;
  }
  return target;
}

export function collection(contents = []) {
  const get = (id) => contents.find((one) => one.id === id);
  return Object.assign(contents, { contents, get, has: (id) => !!get(id) });
}

export function documentClasses(tab) {
  class Document {
    static get implementation() {
      return this;
    }

    static updateDocuments(updates, options) {
      return tab.write("update", this.documentName, null, updates, options);
    }

    static async _preDeleteOperation() {}

    statuses = new Set();

    constructor(source, parent = null) {
      Object.assign(this, { parent, id: source._id, documentName: this.constructor.documentName });
      this.uuid = `${parent ? `${parent.uuid}.` : ""}${this.documentName}.${this.id}`;
      this._source = { flags: {}, _stats: {} };
      this.updateSource(source);
    }

    get isOwner() {
      return this.parent.isOwner;
    }

    updateSource(changes) {
      const {
        items: _items,
        effects: _effects,
        author: _author,
        ...fields
      } = merge(this._source, structuredClone(changes));
      Object.assign(this, fields, { system: this.model(fields.system) });
    }

    model(system) {
      const Model = tab.system.MODELS[this.documentName]?.[this.type ?? this._source.type];
      return Object.assign(Model ? new Model() : { toObject: () => structuredClone(system) }, system, { parent: this });
    }

    toObject() {
      return structuredClone(this._source);
    }

    update(changes, options) {
      return tab.write("update", this.documentName, this.parent, [{ ...changes, _id: this.id }], options);
    }

    delete(options) {
      return tab.write("delete", this.documentName, this.parent, [{ _id: this.id }], options);
    }
  }

  class Actor extends Document {
    static documentName = "Actor";

    constructor(source) {
      super(source);
      for (const name of ["Item", "ActiveEffect"])
        this[COLLECTIONS[name]] = collection(source[COLLECTIONS[name]].map((one) => tab.make(name, one, this)));
    }

    get isOwner() {
      return this.testUserPermission({ name: tab.user });
    }

    get appliedEffects() {
      return this.effects;
    }

    testUserPermission({ name }) {
      return isGM(name) || owns(name, this.uuid);
    }

    model(system) {
      return { ...system, ...balances(system.ledger) };
    }

    createEmbeddedDocuments(name, data, options) {
      return tab.write("create", name, this, data, options);
    }

    updateEmbeddedDocuments(name, updates, options) {
      return tab.write("update", name, this, updates, options);
    }

    deleteEmbeddedDocuments(name, ids, options) {
      const data = ids.map((_id) => ({ _id }));
      return tab.write("delete", name, this, data, options);
    }
  }

  class ChatMessage extends Document {
    static documentName = "ChatMessage";
    visible = true;
    apps = {};

    static async create(data, options) {
      const frame = { author: idOf(tab.user), whisper: [], blind: false, speaker: {} };
      return (await tab.write("create", "ChatMessage", null, [{ ...frame, ...data }], options))[0];
    }

    get author() {
      return tab.game.users.get(this._source.author);
    }

    get isAuthor() {
      return this._source.author === idOf(tab.user);
    }

    get isOwner() {
      return this.isAuthor || isGM(tab.user);
    }

    getFlag(scope, key) {
      return this.flags[scope]?.[key];
    }
  }

  class Item extends Document {
    static documentName = "Item";

    get actor() {
      return this.parent;
    }
  }

  class ActiveEffect extends Document {
    static documentName = "ActiveEffect";
  }

  return { Actor, ChatMessage, Item, ActiveEffect };
}

import { type Data, getProperty, mergeObject } from "../../shared/objects.ts";
import type { DocumentName, Written } from "../../shared/protocol.ts";
import type { ApplicationV2 } from "../apps/application.ts";
import { sheetClassFor } from "../apps/sheet-config.ts";
import { TypeDataModel } from "../data/model.ts";
import { ForcedDeletion } from "../data/operators.ts";
import { CONFIG, game, isV14 } from "../game/globals.ts";
import { guarded } from "../game/hooks.ts";
import { createDocuments, deleteDocuments, type Operation, updateDocuments } from "./backend.ts";
import { askToCreate, askToDelete } from "./dialogs.ts";
import { DocumentBase } from "./document-base.ts";
import { typesOf } from "./fields.ts";
import type { User } from "./user.ts";
import { fromUuid } from "./uuid.ts";

type DescendantEvent = [Document | null, string, Document[], unknown[], Operation, string];

const initializing = new WeakSet<Document>();

/** The lifecycle of a document: preparation, writes, and what follows them on every client. */
export class Document extends DocumentBase {
  static get implementation(): typeof Document {
    return CONFIG[this.documentName].documentClass;
  }

  static get TYPES(): string[] {
    return ["base", ...typesOf(this.documentName)];
  }

  static override validateJoint({ type, system }: Data): void {
    CONFIG[this.documentName].dataModels[String(type)]?.validateJoint(system as Data);
  }

  static defaultName({ type }: { type?: string } = {}): string {
    return game.i18n.localize(CONFIG[this.documentName].typeLabels[type ?? ""] ?? this.documentName);
  }

  static createDocuments(data: Data[] = [], operation: Operation = {}): Promise<Document[]> {
    return createDocuments(this.documentName, data, operation);
  }

  static updateDocuments(updates: Data[] = [], operation: Operation = {}): Promise<Document[]> {
    return updateDocuments(this.documentName, updates, operation);
  }

  static deleteDocuments(ids: string[] = [], operation: Operation = {}): Promise<Document[]> {
    return deleteDocuments(this.documentName, ids, operation);
  }

  static async create(data: Data | Data[], operation?: Operation): Promise<Document | Document[] | undefined> {
    const created = await this.implementation.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }

  static createDialog(
    data: Data = {},
    operation: Operation = {},
    { types }: { types?: string[] } = {},
  ): Promise<unknown> {
    return askToCreate(this.implementation, data, operation, types ?? typesOf(this.documentName));
  }

  static async fromDropData({ uuid, data }: { uuid?: string; data?: Data }): Promise<Document> {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (!document) throw new Error("Failed to resolve Document from provided DragData.");
    return document;
  }

  static async _preDeleteOperation(_all: Document[], _options: Operation, _user: User): Promise<boolean | void> {}

  override _initialize(): void {
    initializing.add(this);
    super._initialize();
    initializing.delete(this);
    // An embedded document is prepared by its parent, unless the parent is already whole.
    if (!this.parent || !initializing.has(this.parent)) guarded(() => this.prepareData());
  }

  get sheet(): ApplicationV2 | null {
    const Sheet = sheetClassFor(this);
    return (this._sheet ??= Sheet ? new Sheet({ document: this }) : null);
  }

  prepareData(): void {
    modelOf(this)?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    modelOf(this)?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}

  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections)) {
      for (const child of collection) guarded(() => child.prepareData());
    }
  }

  async update(changes: Data = {}, operation: Operation = {}): Promise<Document | undefined> {
    const context = { ...operation, parent: this.parent, pack: this.pack };
    if (this.pack) throw new Error("You may not update documents in a locked compendium.");
    return (await classOf(this.documentName).updateDocuments([{ ...changes, _id: this.id }], context))[0];
  }

  async delete(operation: Operation = {}): Promise<Document | undefined> {
    const context = { ...operation, parent: this.parent, pack: this.pack };
    return (await classOf(this.documentName).deleteDocuments([this.id], context))[0];
  }

  deleteDialog(): Promise<unknown> {
    return askToDelete(this);
  }

  clone(changes: Data = {}, { save = false, keepId = false } = {}): Document | Promise<unknown> {
    const data = mergeObject({ ...this.toObject(), _id: keepId ? this.id : null }, changes);
    const Class = classOf(this.documentName);
    return save
      ? Class.create(data, { parent: this.parent, keepId })
      : new Class(data, { parent: this.parent, pack: this.pack });
  }

  createEmbeddedDocuments(name: DocumentName, data: Data[], operation?: Operation): Promise<Document[]> {
    return classOf(name).createDocuments(data, { ...operation, parent: this });
  }

  updateEmbeddedDocuments(name: DocumentName, updates: Data[], operation?: Operation): Promise<Document[]> {
    return classOf(name).updateDocuments(updates, { ...operation, parent: this });
  }

  deleteEmbeddedDocuments(name: DocumentName, ids: string[], operation?: Operation): Promise<Document[]> {
    return classOf(name).deleteDocuments(ids, { ...operation, parent: this });
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this.flags, `${flagScope(scope)}.${key}`);
  }

  setFlag(scope: string, key: string, value: unknown): Promise<unknown> {
    return this.update({ [`flags.${flagScope(scope)}.${key}`]: value });
  }

  unsetFlag(scope: string, key: string): Promise<unknown> {
    if (isV14()) return this.setFlag(scope, key, new ForcedDeletion());
    return this.setFlag(scope, key.replace(/[^.]+$/, "-=$&"), null);
  }

  render(force = false, options: Data = {}): void {
    for (const app of Object.values(this.apps)) void app.render({ ...options, force });
  }

  _onClickDocumentLink(): unknown {
    return this.sheet?.render({ force: true });
  }

  /** The sandbox's own: a write has changed this document or its children. */
  _afterWrite(_written: Written): void {}

  async _preCreate(data: Data, options: Operation, user: User): Promise<boolean | void> {
    return modelOf(this)?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Operation, user: User): Promise<boolean | void> {
    return modelOf(this)?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Operation, user: User): Promise<boolean | void> {
    return modelOf(this)?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Operation, userId: string): void {
    if (options.renderSheet && userId === game.userId) void this.sheet?.render({ force: true });
    modelOf(this)?._onCreate(data, options, userId);
  }

  _onUpdate(changed: Data, options: Operation, userId: string): void {
    const context = { renderContext: `update${this.documentName}`, renderData: changed };
    if (options.render !== false) this.render(false, context);
    modelOf(this)?._onUpdate(changed, options, userId);
  }

  _onDelete(options: Operation, userId: string): void {
    for (const app of Object.values(this.apps)) void app.close();
    modelOf(this)?._onDelete(options, userId);
  }

  _onCreateDescendantDocuments(...event: DescendantEvent): void {
    renderAncestor(this, event);
  }

  _onUpdateDescendantDocuments(...event: DescendantEvent): void {
    renderAncestor(this, event);
  }

  _onDeleteDescendantDocuments(...event: DescendantEvent): void {
    renderAncestor(this, event);
  }
}

function classOf(name: DocumentName): typeof Document {
  return CONFIG[name].documentClass;
}

function modelOf({ system }: Document): TypeDataModel | undefined {
  return system instanceof TypeDataModel ? system : undefined;
}

function flagScope(scope: string): string {
  if (["core", "world", game.system.id].includes(scope)) return scope;
  throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
}

function renderAncestor(ancestor: Document, [, collection, , renderData, options]: DescendantEvent): void {
  const renderContext = `${String(options.action)}${collection}`;
  if (options.render !== false) ancestor.render(false, { renderContext, renderData });
}

import type { Data } from "../../shared/objects.ts";
import { COLLECTIONS, type DocumentName, levelOf, OWNERSHIP } from "../../shared/protocol.ts";
import type { ApplicationV2 } from "../apps/application.ts";
import { DocumentIdField, ObjectField, type Schema } from "../data/fields.ts";
import { DataModel, type ModelContext } from "../data/model.ts";
import { game } from "../game/globals.ts";
import type { Collection } from "./collection.ts";
import type { Document } from "./document.ts";
import type { User } from "./user.ts";

type Level = keyof typeof OWNERSHIP | number;

/** What a document is, what it holds, and who may see or change it. */
export class DocumentBase extends DataModel {
  static documentName: DocumentName;
  declare parent: Document | null;
  declare pack: string | null;
  declare apps: Record<string, ApplicationV2>;
  declare collections: Record<string, Collection<Document>>;
  declare _sheet: ApplicationV2 | null;
  declare name: string;
  declare type?: string;
  declare sort: number;
  declare system?: unknown;
  declare flags: Data;

  static override defineSchema(): Schema {
    return { _id: new DocumentIdField(), flags: new ObjectField(), _stats: new ObjectField() };
  }

  protected override _configure({ pack = null }: ModelContext): void {
    const hidden = { pack, apps: {}, collections: {}, _sheet: null };
    for (const [key, value] of Object.entries(hidden)) Object.defineProperty(this, key, { value, writable: true });
  }

  get documentName(): DocumentName {
    return (this.constructor as typeof DocumentBase).documentName;
  }

  get id(): string {
    return this._source._id as string;
  }

  get uuid(): string {
    const holder = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [holder, this.documentName, this.id].filter(Boolean).join(".");
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  get inCompendium(): boolean {
    return this.pack !== null;
  }

  toDragData(): Data {
    return { type: this.documentName, uuid: this.uuid };
  }

  getEmbeddedCollection(name: string): Collection<Document> {
    const collection = this.collections[name] ?? this.collections[COLLECTIONS[name as DocumentName]];
    if (!collection)
      throw new Error(`${name} is not a valid embedded Document within the ${this.documentName} Document`);
    return collection;
  }

  getEmbeddedDocument(name: DocumentName, id: unknown): Document | undefined {
    return this.getEmbeddedCollection(name).get(id);
  }

  getUserLevel(user: User = game.user): number {
    if (this.pack) return game.packs.get(this.pack)?.getUserLevel(user) ?? OWNERSHIP.NONE;
    return this.parent ? this.parent.getUserLevel(user) : levelOf(this._source, user.id);
  }

  testUserPermission(user: User, permission: Level, { exact = false } = {}): boolean {
    const level = user.isGM ? OWNERSHIP.OWNER : this.getUserLevel(user);
    const wanted = typeof permission === "string" ? OWNERSHIP[permission] : permission;
    return exact ? level === wanted : level >= wanted;
  }

  canUserModify(user: User, action: string): boolean {
    const ownersMay = action === "update" || this.isEmbedded || "author" in this._source;
    return user.isGM || (ownersMay && this.testUserPermission(user, "OWNER"));
  }

  get permission(): number {
    return game.user.isGM ? OWNERSHIP.OWNER : this.getUserLevel();
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }
}

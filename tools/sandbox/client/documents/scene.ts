import { type Delta, withDelta, writeToDelta } from "../../shared/delta.ts";
import type { Data } from "../../shared/objects.ts";
import { levelOf, OWNERSHIP, type Source, type Written } from "../../shared/protocol.ts";
import { SchemaField } from "../data/containers.ts";
import { BooleanField, DocumentIdField, FilePathField, NumberField, ObjectField } from "../data/fields.ts";
import { type Schema, StringField } from "../data/fields.ts";
import { CONFIG, game } from "../game/globals.ts";
import type { Actor } from "./actor.ts";
import type { Operation } from "./backend.ts";
import { Collection } from "./collection.ts";
import { Document } from "./document.ts";
import { EmbeddedCollectionField, namedFields } from "./fields.ts";
import { canvas, Token } from "./token.ts";
import type { User } from "./user.ts";
import { WorldCollection } from "./world-collection.ts";

export function tokenFields(): Schema {
  return {
    name: new StringField({ required: true }),
    actorLink: new BooleanField(),
    displayName: new NumberField({ initial: 0 }),
    disposition: new NumberField({ initial: -1 }),
    texture: new SchemaField({ src: new FilePathField() }),
    sight: new ObjectField(),
  };
}

export class TokenDocument extends Document {
  static override documentName = "Token" as const;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare hidden: boolean;
  readonly object: Token = new Token(this);
  #synthetic: Actor | undefined;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...tokenFields(),
      actorId: new DocumentIdField(),
      hidden: new BooleanField(),
      delta: new ObjectField(),
    };
  }

  get baseActor(): Actor | undefined {
    return game.actors.get(this.actorId);
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  /** An unlinked token's actor has the id of its base, and a UUID of its own. */
  get actor(): Actor | null {
    if (this.actorLink || !this.baseActor) return this.baseActor ?? null;
    return (this.#synthetic ??= new CONFIG.Actor.documentClass(this.#actorSource(), { parent: this }) as Actor);
  }

  override getUserLevel(user: User = game.user): number {
    const { actor } = this;
    return actor ? levelOf(actor._source, user.id) : OWNERSHIP.NONE;
  }

  override getEmbeddedCollection(): Collection<Document> {
    const collection = new Collection<Document>();
    return this.actor ? collection.set(this.actor.id, this.actor) : collection;
  }

  refreshActor(): void {
    if (!this.#synthetic || !this.baseActor) return;
    this.#synthetic._source = CONFIG.Actor.documentClass.cleanData(this.#actorSource());
    this.#synthetic.reset();
    this.#synthetic.render();
  }

  override _afterWrite(written: Written): void {
    writeToDelta(this._source.delta as Delta, this.baseActor?._source as Source, written);
  }

  override _onUpdate(changed: Data, options: Operation, userId: string): void {
    super._onUpdate(changed, options, userId);
    if ("delta" in changed) this.refreshActor();
  }

  override _onDelete(options: Operation, userId: string): void {
    super._onDelete(options, userId);
    this.object.release();
    this.object.setTarget(false, { releaseOthers: false });
  }

  #actorSource(): Source {
    return withDelta(this.baseActor?._source as Source, this._source.delta as Delta);
  }
}

export class Scene extends Document {
  static override documentName = "Scene" as const;
  declare active: boolean;
  declare tokens: Collection<TokenDocument>;

  static override defineSchema(): Schema {
    const tokens = new EmbeddedCollectionField("Token");
    return { ...super.defineSchema(), ...namedFields(), active: new BooleanField(), tokens };
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return canvas.scene ?? undefined;
  }

  get current(): Scene | undefined {
    return this.active;
  }

  get viewed(): Scene | undefined {
    return this.active;
  }
}

import { type Delta, withDelta, writeToDelta } from "../../shared/delta.ts";
import type { Data } from "../../shared/objects.ts";
import { levelOf, OWNERSHIP, SCENE_ID, type Source, type Written } from "../../shared/protocol.ts";
import { ArrayField, SchemaField } from "../data/containers.ts";
import { BooleanField, DocumentIdField, FilePathField, NumberField, ObjectField } from "../data/fields.ts";
import { type Schema, StringField } from "../data/fields.ts";
import { CONFIG, game, isV14 } from "../game/globals.ts";
import type { Actor } from "./actor.ts";
import type { Operation } from "./backend.ts";
import { type Bar, readBar } from "./bars.ts";
import { Collection } from "./collection.ts";
import { Document } from "./document.ts";
import { EmbeddedCollectionField, namedFields } from "./fields.ts";
import { canvas, drawCanvas, Token } from "./token.ts";
import type { User } from "./user.ts";
import { WorldCollection } from "./world-collection.ts";

function barField(initial: string | null = null): SchemaField {
  return new SchemaField({ attribute: new StringField({ required: true, nullable: true, blank: false, initial }) });
}

export function tokenFields(): Schema {
  return {
    name: new StringField({ required: true }),
    actorLink: new BooleanField(),
    displayName: new NumberField({ initial: 0 }),
    disposition: new NumberField({ initial: -1 }),
    texture: new SchemaField({ src: new FilePathField() }),
    sight: new SchemaField({ enabled: new BooleanField(), range: new NumberField({ min: 0, initial: 0 }) }),
    displayBars: new NumberField({ initial: 0 }),
    bar1: barField(game.system.primaryTokenAttribute),
    bar2: barField(game.system.secondaryTokenAttribute),
  };
}

/** Those that this tab has seen deleted. */
export const deletedTokens: TokenDocument[] = [];

export class TokenDocument extends Document {
  static override documentName = "Token" as const;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare hidden: boolean;
  declare sight: { enabled: boolean; range: number | null };
  declare bar1: { attribute: string | null };
  declare bar2: { attribute: string | null };
  readonly object: Token = new Token(this);
  #synthetic: Actor | undefined;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...tokenFields(),
      actorId: new DocumentIdField(),
      hidden: new BooleanField(),
      x: new NumberField({ initial: 0 }),
      y: new NumberField({ initial: 0 }),
      delta: new ObjectField(),
    };
  }

  /** Only what the system lists. Foundry would otherwise search the schema, which has no derived numbers. */
  static getTrackedAttributes(type = ""): Record<"bar" | "value", string[][]> {
    const listed = CONFIG.Actor.trackableAttributes as Record<string, Record<"bar" | "value", string[]>>;
    const entries = listed[type] ? [listed[type]] : Object.values(listed);
    const paths = (kind: "bar" | "value"): string[][] =>
      [...new Set(entries.flatMap((entry) => entry[kind]))].map((path) => path.split("."));
    return { bar: paths("bar"), value: paths("value") };
  }

  hasStatusEffect(statusId: string): boolean {
    return this.actor?.statuses.has(statusId) ?? false;
  }

  getBarAttribute(barName: "bar1" | "bar2", { alternative }: { alternative?: string } = {}): Bar | null {
    const attribute = alternative ?? this[barName].attribute;
    return attribute && this.actor ? readBar(this.actor, attribute) : null;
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
    // So the UUID of a token's own actor throws, once that token has been linked.
    if (this.actorLink) throw new Error("Actor is not a valid embedded Document within the Token Document");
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
    deletedTokens.push(this);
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
  declare tokenVision: boolean;
  declare environment: { globalLight: { enabled: boolean } };
  declare tokens: Collection<TokenDocument>;

  static override defineSchema(): Schema {
    const tokens = new EmbeddedCollectionField("Token");
    // On for a new scene. One that was stored without it has no token that can see.
    const tokenVision = new BooleanField({ initial: ({ _id }: Data) => !_id });
    // A new scene is dark. The sandbox's own is lit, also in a world that was saved before there was light.
    const environment = new SchemaField(
      { globalLight: new SchemaField({ enabled: new BooleanField() }) },
      { initial: ({ _id }: Data) => ({ globalLight: { enabled: _id === SCENE_ID } }) },
    );
    const background = new SchemaField({ src: new FilePathField() });
    // On 14 the map is a level's, and a scene's own is dropped without a word.
    const map: Schema = isV14()
      ? {
          levels: new ArrayField(
            new SchemaField({
              _id: new DocumentIdField(),
              name: new StringField({ required: true, blank: false }),
              background,
            }),
          ),
        }
      : { background };
    return {
      ...super.defineSchema(),
      ...namedFields(),
      active: new BooleanField(),
      navName: new StringField(),
      tokenVision,
      environment,
      ...map,
      tokens,
    };
  }

  async activate(): Promise<this> {
    const others = game.scenes
      .filter((scene) => scene.active && scene !== this)
      .map(({ id }) => ({ _id: id, active: false }));
    await Scene.updateDocuments([...others, { _id: this.id, active: true }]);
    return this;
  }

  /** With no scene active, the next one is activated, whatever it asks for. */
  override async _preCreate(data: Data, options: Operation, user: User): Promise<boolean | void> {
    if (!canvas.scene) this.updateSource({ active: true });
    return super._preCreate(data, options, user);
  }

  override _onCreate(data: Data, options: Operation, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.active) drawCanvas();
  }

  override _onUpdate(changed: Data, options: Operation, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (changed.active) drawCanvas();
  }

  override async _preDelete(options: Operation, user: User): Promise<boolean | void> {
    if (this.active && !canvas.ready) throw new Error("A scene was deleted while the canvas was drawing it.");
    return super._preDelete(options, user);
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

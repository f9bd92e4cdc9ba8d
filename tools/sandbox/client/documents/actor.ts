import { withItemsMerged } from "../../shared/delta.ts";
import { type Data, mergeObject } from "../../shared/objects.ts";
import type { Written } from "../../shared/protocol.ts";
import { tokenName } from "../../shared/tokens.ts";
import { SchemaField } from "../data/containers.ts";
import { BooleanField, type Schema } from "../data/fields.ts";
import type { UpdateOptions } from "../data/model.ts";
import { CONFIG, game, isV14 } from "../game/globals.ts";
import { Hooks } from "../game/hooks.ts";
import { statusEffect } from "../game/status-effects.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Operation } from "./backend.ts";
import { readBar } from "./bars.ts";
import type { Collection } from "./collection.ts";
import { Document } from "./document.ts";
import { EmbeddedCollectionField, imageField, namedFields, typedFields, typesOf } from "./fields.ts";
import { deletedTokens, type TokenDocument, tokenFields } from "./scene.ts";
import { canvas, type Token } from "./token.ts";
import type { User } from "./user.ts";

function sharedFields(documentName: "Actor" | "Item"): Schema {
  const artwork = (source: Data): string =>
    (CONFIG[documentName].documentClass as typeof Item).getDefaultArtwork(source).img;
  const effects = new EmbeddedCollectionField("ActiveEffect");
  return { ...namedFields(), ...typedFields(documentName), img: imageField(artwork), effects };
}

export class Item extends Document {
  static override documentName = "Item" as const;
  static DEFAULT_ICON = "icons/svg/item-bag.svg";
  declare effects: Collection<ActiveEffect>;

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...sharedFields("Item") };
  }

  static getDefaultArtwork(_source?: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent as Actor | null;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  getRollData(): unknown {
    return this.system;
  }

  override _afterWrite(written: Written): void {
    this.actor?.reset();
    this.actor?._afterWrite(written);
  }
}

/** The effects that stand for a status: the one with its fixed id, or those that have no other status. */
export function effectsOfStatus({ effects }: Actor, statusId: string): ActiveEffect[] {
  const { _id } = statusEffect(statusId);
  return effects.filter(({ id, statuses }) => (_id ? id === _id : statuses.size === 1 && statuses.has(statusId)));
}

export class Actor extends Document {
  static override documentName = "Actor" as const;
  static DEFAULT_ICON = "icons/svg/mystery-man.svg";
  declare parent: TokenDocument | null;
  declare img: string;
  declare items: Collection<Item>;
  declare effects: Collection<ActiveEffect>;
  declare statuses: Set<string>;
  declare prototypeToken: { name: string; actorLink: boolean; texture: { src: string | null } };

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...sharedFields("Actor"),
      prototypeToken: new SchemaField({ ...tokenFields(), appendNumber: new BooleanField() }),
      items: new EmbeddedCollectionField("Item"),
    };
  }

  static getDefaultArtwork(_source?: Data): { img: string; texture: { src: string } } {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): TokenDocument | null {
    return this.parent;
  }

  get inCombat(): boolean {
    const isThis = ({ actor }: { actor: Actor | null }): boolean =>
      this.isToken ? actor === this : actor?.id === this.id;
    return game.combat?.combatants.some(isThis) ?? false;
  }

  get itemTypes(): Record<string, Item[]> {
    return Object.fromEntries(typesOf("Item").map((type) => [type, this.items.filter((item) => item.type === type)]));
  }

  getRollData(): unknown {
    return this.system;
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter(({ active }) => active);
  }

  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter(({ isTemporary }) => isTemporary);
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    for (const item of this.items) yield* item.effects.filter(({ transfer }) => transfer);
  }

  /** On 14, an item that is added here is given its artwork with no data to go by. */
  override updateSource(changes: Data = {}, options: UpdateOptions = {}): Data {
    const Items = CONFIG.Item.documentClass as typeof Item;
    if (isV14()) for (const item of (changes.items ?? []) as Data[]) item.img ??= Items.getDefaultArtwork().img;
    return super.updateSource(changes, options);
  }

  override prepareData(): void {
    if (!isV14()) this.statuses = new Set();
    super.prepareData();
  }

  /** On 14 an override must call this. */
  override prepareBaseData(): void {
    if (isV14()) this.statuses = new Set();
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.statuses.clear();
    for (const { statuses } of this.appliedEffects) for (const status of statuses) this.statuses.add(status);
  }

  async toggleStatusEffect(statusId: string, { active }: { active?: boolean } = {}): Promise<unknown> {
    const existing = effectsOfStatus(this, statusId).map(({ id }) => id);
    if (existing.length > 0) {
      if (!active) await this.deleteEmbeddedDocuments("ActiveEffect", existing);
      return Boolean(active);
    }
    if (active === false) return undefined;
    const Effect = CONFIG.ActiveEffect.documentClass as typeof ActiveEffect;
    return Effect.create((await Effect.fromStatusEffect(statusId)).toObject(), { parent: this, keepId: true });
  }

  getActiveTokens(linked = false, asDocuments = false): (Token | TokenDocument)[] {
    const tokens = this.#placedTokens(linked);
    return asDocuments ? tokens : tokens.map((token) => token.object);
  }

  /** Foundry can go on listing a token that has been deleted, and the preview of one that was dragged. */
  getDependentTokens({ linked = false } = {}): TokenDocument[] {
    const placed = this.#placedTokens(linked);
    if (this.token) return placed;
    const deleted = deletedTokens.filter((token) => token.actorId === this.id && (token.actorLink || !linked));
    return [
      ...placed.slice(0, 1).map((token) => token.clone({}, { keepId: true }) as TokenDocument),
      ...deleted,
      ...placed,
    ];
  }

  #placedTokens(linked = false): TokenDocument[] {
    if (this.token) return [this.token];
    const isDependent = (token: TokenDocument): boolean => token.actorId === this.id && (token.actorLink || !linked);
    return game.scenes.contents.flatMap((scene) => scene.tokens.filter(isDependent));
  }

  async getTokenDocument(data: Data = {}, context: Data = {}): Promise<TokenDocument> {
    const prototype = { ...(this.toObject().prototypeToken as Data), name: this.prototypeToken.name || this.name };
    const name = tokenName(prototype, canvas.scene?.tokens.map((token) => token.name) ?? []);
    const source = mergeObject({ ...prototype, name, actorId: this.id }, data);
    return new CONFIG.Token.documentClass(source, context) as TokenDocument;
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const { value: current = 0, max = Infinity } = readBar(this, attribute) ?? {};
    const wanted = isDelta ? current + value : value;
    const updates = isBar
      ? { [`system.${attribute}.value`]: Math.max(0, Math.min(wanted, max)) }
      : { [`system.${attribute}`]: wanted };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  /** The prototype token takes the actor's name here, and does not follow a later change. */
  override async _preCreate(data: Data, options: Operation, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { name, texture } = this.prototypeToken;
    this.updateSource({ prototypeToken: { name: name || this.name, texture: { src: texture.src ?? this.img } } });
  }

  /** What travels to the server is the items' changes as they were given, never the whole list. */
  override _applyChanges(...[given, options]: Parameters<Document["_applyChanges"]>): Data {
    const isPart = ({ name, type }: Data): boolean => !name || !type;
    if (this.isToken && Array.isArray(given.items) && given.items.some(isPart))
      throw new Error("It is not known that part of an item merges in an unlinked token's actor. Give all of it.");
    if (options?.recursive === false) return super._applyChanges(given, options);
    const changed = super._applyChanges(withItemsMerged(this._source, given), options);
    return changed.items ? { ...changed, items: given.items } : changed;
  }

  override _afterWrite(written: Written): void {
    if (this.token) this.token._afterWrite(written);
    else for (const token of this.#placedTokens()) token.refreshActor();
  }
}

import { listedAs } from "../engine/text/attribute-list.ts";
import { listedIdOf } from "../engine/text/attribute-pairs.ts";
import { phrase } from "../engine/text/phrase.ts";
import { readNumber } from "../engine/text/typed.ts";
import { attempt } from "../host/text.ts";
import { worldAttributes } from "../models/attribute-lists.ts";
import { readyConditionIn } from "../models/conditions.ts";
import { optionsOf } from "../models/flags.ts";
import { itemIcon } from "../models/icons.ts";
import { isItem } from "../models/items.ts";
import { scalesOf } from "../models/procedures.ts";
import { countedRaises, raiseFlags } from "../models/raises.ts";
import { RecordModel } from "../models/records.ts";
import { mayWrite } from "../session/format.ts";
import { effectsNaming } from "../ui/sheets/effects.ts";

function typeHoldsRecord(type: string): boolean {
  const models: Record<string, { prototype: unknown } | undefined> = CONFIG.Item.dataModels;
  return models[type]?.prototype instanceof RecordModel;
}

/** Warns the user if it is not. A model's `validateJoint` will not do: on 14 the update is saved, and the item then lost. */
async function isOnScale(system: unknown): Promise<boolean> {
  const { procedure, rating } = system as { procedure: string; rating: unknown };
  const read = (): number => readNumber(String(rating), phrase(`ratings.${procedure}`), scalesOf(procedure).rating);
  return (await attempt(read)) !== undefined;
}

interface AttributeChanges {
  name?: string;
  system?: { procedure?: string; rating?: number; attacks?: boolean; listed?: string };
}

/** Adds to an update of an attribute what must change with it. */
function completeUpdate(attribute: Item.OfType<"attribute">, changed: AttributeChanges, options: object): void {
  const { id, name, system } = attribute;
  // A rating that is set by hand already includes every raise.
  if (changed.system?.rating !== undefined && countedRaises(attribute) !== undefined)
    foundry.utils.mergeObject(changed, { flags: raiseFlags(attribute) });
  if (!changed.name || changed.name === name) return;
  // One that attacks because of its name goes on doing so under another.
  if (system.attacks) changed.system = { attacks: true, ...changed.system };
  // A rename that is carried from the world's list says which entry it is, and renames its Effects itself.
  if (changed.system?.listed) return;
  // Under a name that is not in the world's list, it remembers the entry that it was.
  const entry = listedAs(worldAttributes(system.procedure), changed.name);
  changed.system = { ...changed.system, listed: entry?.id ?? listedIdOf({ name, listed: system.listed }) };
  (optionsOf(options).fourfoldEffects ??= {})[id!] = effectsNaming(attribute).map((effect) => effect.id);
}

export class FourfoldItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    return { img: itemIcon(data) };
  }

  /** An item that holds a record is made only by starting one. */
  static override createDialog(
    ...[data, createOptions, options]: Parameters<typeof Item.createDialog>
  ): ReturnType<typeof Item.createDialog> {
    // The typings wrongly hold that an Item's dialog takes no list of types.
    const { types = this.TYPES, ...rest } = (options ?? {}) as { types?: string[] };
    const offered: object = { ...rest, types: types.filter((type) => type !== "base" && !typeHoldsRecord(type)) };
    return super.createDialog(data, createOptions, offered);
  }

  protected override async _preCreate(...args: Parameters<Item["_preCreate"]>): Promise<boolean | void> {
    if (!mayWrite() || (this.type === "attribute" && !(await isOnScale(this._source.system)))) return false;
    // However a ready condition is given to an actor, the condition is created and the item is not.
    const condition = readyConditionIn(this);
    if (condition && this.actor) {
      await this.actor.createEmbeddedDocuments("ActiveEffect", [condition]);
      return false;
    }
    return super._preCreate(...args);
  }

  protected override async _preUpdate(...args: Parameters<Item["_preUpdate"]>): Promise<boolean | void> {
    if (!mayWrite()) return false;
    const [changed, options] = args;
    if (isItem(this, "attribute")) {
      const { procedure, rating } = this.system;
      if (!(await isOnScale({ procedure, rating, ...changed.system }))) return false;
      completeUpdate(this, changed as AttributeChanges, options);
    }
    // A default icon follows a change of procedure or of sign; a chosen one stays.
    const next = itemIcon({ type: this.type, system: { ...this._source.system, ...changed.system } });
    if (this.img === itemIcon(this) && this.img !== next) changed.img ??= next;
    return super._preUpdate(...args);
  }

  /** The user who renames an attribute also renames it in the Effects that use it. */
  protected override _onUpdate(...args: Parameters<Item["_onUpdate"]>): void {
    super._onUpdate(...args);
    const [, options, userId] = args;
    const effects = optionsOf(options).fourfoldEffects?.[this.id!] ?? [];
    const updates = effects.map((_id) => ({ _id, system: { attribute: this.name } }));
    if (updates.length && userId === game.user.id)
      void attempt(() => this.actor?.updateEmbeddedDocuments("Item", updates));
  }

  protected override async _preDelete(...args: Parameters<Item["_preDelete"]>): Promise<boolean | void> {
    return mayWrite() && super._preDelete(...args);
  }
}

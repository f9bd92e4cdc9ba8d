import { itemIcon } from "../models/icons.ts";
import { isItem } from "../models/items.ts";
import { RecordModel } from "../models/records.ts";
import { mayWrite } from "../session/format.ts";

function typeHoldsRecord(type: string): boolean {
  const models: Record<string, { prototype: unknown } | undefined> = CONFIG.Item.dataModels;
  return models[type]?.prototype instanceof RecordModel;
}

export class FourfoldItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data: Item.CreateData): Item.GetDefaultArtworkReturn {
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
    return mayWrite() && super._preCreate(...args);
  }

  protected override async _preUpdate(...args: Parameters<Item["_preUpdate"]>): Promise<boolean | void> {
    if (!mayWrite()) return false;
    const [changed] = args;
    // A default icon follows a change of procedure or of sign; a chosen one stays.
    const next = itemIcon({ type: this.type, system: { ...this._source.system, ...changed.system } });
    if (this.img === itemIcon(this) && this.img !== next) changed.img ??= next;
    // An attribute that attacks because of its name goes on doing so under another.
    if (changed.name && isItem(this, "attribute") && this.system.attacks)
      changed.system = { attacks: true, ...changed.system };
    return super._preUpdate(...args);
  }

  protected override async _preDelete(...args: Parameters<Item["_preDelete"]>): Promise<boolean | void> {
    return mayWrite() && super._preDelete(...args);
  }
}

import type { Data } from "../../shared/objects.ts";
import { COLLECTIONS, type DocumentName } from "../../shared/protocol.ts";
import type { ActiveEffect } from "../documents/active-effect.ts";
import type { Actor, Item } from "../documents/actor.ts";
import type { Document } from "../documents/document.ts";
import type { TokenDocument } from "../documents/scene.ts";
import { closest } from "../game/dom.ts";
import { CONFIG, game } from "../game/globals.ts";
import { Hooks } from "../game/hooks.ts";
import { track } from "../game/probe.ts";
import type { RenderOptions } from "./application-options.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { TextEditor } from "./text-editor.ts";

export const SORT_INTEGER_DENSITY = 100_000;

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Actor {
    return this.document as Actor;
  }

  get token(): TokenDocument | null {
    return this.actor.token;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const [canDrag, canDrop] = [this._canDragStart(".draggable"), this._canDragDrop()];
    for (const row of this.element.querySelectorAll<HTMLElement>(".draggable")) {
      row.draggable = canDrag;
      row.ondragstart = canDrag ? (event) => void this._onDragStart(event) : null;
    }
    this.element.ondragover = canDrop ? (event) => event.preventDefault() : null;
    this.element.ondrop = (event) => {
      event.preventDefault();
      if (canDrop) void track(this._onDrop(event));
    };
  }

  _canDragStart(_selector: string): boolean {
    return this.isEditable;
  }

  _canDragDrop(): boolean {
    return this.isEditable;
  }

  async _onDragStart(event: DragEvent): Promise<void> {
    const { itemId, effectId } = (event.currentTarget as HTMLElement).dataset;
    const dragged = this.actor.effects.get(effectId) ?? this.actor.items.get(itemId);
    if (dragged) event.dataTransfer?.setData("text/plain", JSON.stringify(dragged.toDragData()));
  }

  async _onDrop(event: DragEvent): Promise<void> {
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return;
    if (!Object.hasOwn(COLLECTIONS, String(data.type))) return;
    await this._onDropDocument(event, await CONFIG[data.type as DocumentName].documentClass.fromDropData(data));
  }

  async _onDropDocument(event: DragEvent, dropped: Document): Promise<unknown> {
    if (dropped.documentName === "ActiveEffect") return this._onDropActiveEffect(event, dropped as ActiveEffect);
    if (dropped.documentName === "Folder") return this._onDropFolder(event, dropped);
    return dropped.documentName === "Item" ? this._onDropItem(event, dropped as Item) : null;
  }

  async _onDropActiveEffect(_event: DragEvent, effect: ActiveEffect): Promise<unknown> {
    if (!this.actor.isOwner || effect.target === this.actor) return null;
    const keepId = !this.actor.effects.has(effect.id);
    return (await this.actor.createEmbeddedDocuments("ActiveEffect", [effect.toObject()], { keepId }))[0] ?? null;
  }

  async _onDropFolder(_event: DragEvent, _folder: Document): Promise<unknown> {
    return null;
  }

  async _onDropItem(event: DragEvent, item: Item): Promise<unknown> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    const keepId = !this.actor.items.has(item.id);
    const data = item.inCompendium ? game.items.fromCompendium(item, { keepId }) : item.toObject();
    return (await this.actor.createEmbeddedDocuments("Item", [data], { keepId }))[0] ?? null;
  }

  /** The item's siblings are the rows beside the one that it was dropped on. */
  _onSortItem(event: DragEvent, item: Item): Promise<Document[]> | undefined {
    const row = closest(event, "[data-item-id]");
    const target = this.actor.items.get(row?.dataset.itemId);
    if (!target || target === item) return undefined;
    const order = [...(row?.parentElement?.children ?? [])]
      .flatMap((sibling) => this.actor.items.get((sibling as HTMLElement).dataset.itemId) ?? [])
      .filter((sibling) => sibling !== item)
      .sort((a, b) => a.sort - b.sort);
    order.splice(order.indexOf(target) + (item.sort > target.sort ? 0 : 1), 0, item);
    const updates = order.map(({ id }, index) => ({ _id: id, sort: (index + 1) * SORT_INTEGER_DENSITY }));
    return this.actor.updateEmbeddedDocuments("Item", updates);
  }
}

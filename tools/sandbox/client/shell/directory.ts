import type { Data } from "../../shared/objects.ts";
import type { DocumentName } from "../../shared/protocol.ts";
import { ContextMenu, menuEntry } from "../apps/context-menu.ts";
import { DOCKED, Panel } from "../apps/panel.ts";
import { TextEditor } from "../apps/text-editor.ts";
import type { Document } from "../documents/document.ts";
import { fromUuid, fromUuidSync } from "../documents/uuid.ts";
import type { WorldCollection } from "../documents/world-collection.ts";
import { view } from "../game/dom.ts";
import { game } from "../game/globals.ts";
import { askForOwnership } from "./ownership.ts";

export const entryList = view(`
<div class="directory-body">
  <header class="directory-header flexcol"><div class="header-actions action-buttons flexrow">
    {{#if create}}<button type="button" class="create-entry" data-action="createEntry">
      <i class="fa-solid fa-plus" inert></i><span>Create {{create}}</span></button>
    <button type="button" class="create-folder" disabled><i class="fa-solid fa-folder" inert></i><span>Create Folder</span></button>{{/if}}
  </div></header>
  <ol class="directory-list plain">
    {{#each folders}}
    <li class="directory-item folder entry-name" draggable="true" data-link data-uuid="{{uuid}}">
      <i class="fa-solid fa-folder fa-fw" inert></i> {{name}}</li>
    {{/each}}
    {{#each entries}}
    <li class="directory-item entry" draggable="true" data-link data-uuid="{{uuid}}">
      <button type="button" class="plain entry-name">{{#if img}}<img src="{{img}}" alt="" loading="lazy">{{/if}}{{name}}</button>
    </li>
    {{else}}
    <li class="hint">Nothing here yet.</li>
    {{/each}}
  </ol>
  <footer class="directory-footer action-buttons flexcol"></footer>
</div>`);

function documentOf({ dataset }: HTMLElement): Document {
  return fromUuidSync(dataset.uuid) as Document;
}

abstract class DocumentDirectory extends Panel {
  static override DEFAULT_OPTIONS: Data = {
    ...DOCKED,
    tag: "section",
    classes: ["sidebar-tab", "directory"],
    actions: {
      createEntry(this: DocumentDirectory): unknown {
        return this.collection.documentClass.createDialog();
      },
    },
  };

  get collection(): WorldCollection {
    return game.collections.get(this.options.documentName as DocumentName) as WorldCollection;
  }

  override _renderHTML(): HTMLElement {
    const { documentName } = this.collection;
    const entries = this.collection.filter(({ visible }) => visible).sort((a, b) => a.name.localeCompare(b.name));
    const folders = game.folders.filter(({ type, visible }) => type === documentName && visible);
    return entryList({ folders, entries, create: game.user.isGM && documentName !== "JournalEntry" && documentName });
  }

  override async _onFirstRender(): Promise<void> {
    for (const { apps } of [this.collection, game.folders]) apps.push(this);
    if (!game.user.isGM) return;
    new ContextMenu(this.element, ".entry", [
      menuEntry("Configure Ownership", "fa-solid fa-lock", true, (row) => askForOwnership(documentOf(row))),
      menuEntry("Duplicate", "fa-solid fa-copy", true, (row) => {
        const original = documentOf(row);
        return original.clone({ name: `${original.name} (Copy)` }, { save: true });
      }),
      menuEntry("Delete", "fa-solid fa-trash", true, (row) => documentOf(row).deleteDialog()),
    ]);
    this.element.ondragover = (event) => event.preventDefault();
    this.element.ondrop = (event) => this.#import(event);
  }

  async #import(event: DragEvent): Promise<void> {
    const dropped = await fromUuid(TextEditor.getDragEventData(event).uuid as string);
    if (dropped?.documentName !== this.collection.documentName || !(dropped.pack ?? dropped.parent)) return;
    await this.collection.documentClass.create(this.collection.fromCompendium(dropped));
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "actors", documentName: "Actor" };
}

export class ItemDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "items", documentName: "Item" };
}

export class JournalDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "journal", documentName: "JournalEntry" };
}

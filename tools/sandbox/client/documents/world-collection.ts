import type { Data } from "../../shared/objects.ts";
import { type DocumentName, OWNERSHIP, type Source } from "../../shared/protocol.ts";
import type { ApplicationV2 } from "../apps/application.ts";
import { CONFIG } from "../game/globals.ts";
import { guarded } from "../game/hooks.ts";
import { Collection } from "./collection.ts";
import type { CompendiumCollection } from "./compendium.ts";
import type { Document } from "./document.ts";

export class WorldCollection<Held extends Document = Document> extends Collection<Held> {
  readonly apps: ApplicationV2[] = [];
  readonly invalidDocumentIds = new Set<string>();

  constructor(readonly documentName: DocumentName) {
    super();
  }

  get documentClass(): typeof Document {
    return CONFIG[this.documentName].documentClass;
  }

  /** A stored document that no longer validates is set aside. */
  load(sources: Source[]): void {
    for (const source of sources) {
      const loaded = guarded(() => this.set(source._id, new this.documentClass(source) as Held));
      if (!loaded) this.invalidDocumentIds.add(source._id);
    }
  }

  render(): void {
    for (const app of this.apps) void app.render();
  }

  fromCompendium(document: Document, { keepId = false, clearOwnership = true } = {}): Data {
    const { _id, folder: _folder, sort: _sort, ownership, ...data } = document.toObject();
    return {
      ...data,
      ...(keepId && { _id }),
      ownership: clearOwnership ? { default: OWNERSHIP.NONE } : ownership,
      _stats: { ...(data._stats as Data), compendiumSource: document.uuid },
    };
  }

  async importFromCompendium(
    pack: CompendiumCollection,
    id: string,
    changes: Data = {},
    options: Data = {},
  ): Promise<unknown> {
    const data = this.fromCompendium((await pack.getDocument(id)) as Document, options);
    return this.documentClass.create({ ...data, ...changes }, options);
  }
}

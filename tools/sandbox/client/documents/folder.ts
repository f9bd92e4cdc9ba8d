import type { DocumentName } from "../../shared/protocol.ts";
import { type Schema, StringField } from "../data/fields.ts";
import { game } from "../game/globals.ts";
import { Document } from "./document.ts";
import { namedFields } from "./fields.ts";

export class Folder extends Document {
  static override documentName = "Folder" as const;
  declare type: DocumentName;

  static override defineSchema(): Schema {
    const { ownership: _ownership, ...named } = namedFields();
    const type = new StringField({ required: true, choices: ["Actor", "Item", "JournalEntry", "Macro"] });
    return { ...super.defineSchema(), ...named, type };
  }

  /** Leaves out its subfolders' documents, and keeps those that this user may not see. */
  get contents(): Document[] {
    return game.collections.get(this.type)?.filter(({ _source }) => _source.folder === this.id) ?? [];
  }

  override get visible(): boolean {
    return game.user.isGM || [...this.contents, ...this.getSubfolders()].some(({ visible }) => visible);
  }

  getSubfolders(recursive = false): Folder[] {
    const children = game.folders.filter(({ _source }) => _source.folder === this.id);
    return recursive ? children.flatMap((child) => [child, ...child.getSubfolders(true)]) : children;
  }
}

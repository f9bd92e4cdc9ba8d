import { type Data, randomID } from "../../shared/objects.ts";
import { COLLECTIONS, type DocumentName } from "../../shared/protocol.ts";
import { ArrayField } from "../data/containers.ts";
import { type CleanOptions, DocumentIdField, type FieldOptions, FilePathField } from "../data/fields.ts";
import { NumberField, ObjectField, type Schema, StringField } from "../data/fields.ts";
import type { DataModel } from "../data/model.ts";
import { CONFIG, game } from "../game/globals.ts";
import { guarded } from "../game/hooks.ts";
import { Collection } from "./collection.ts";
import type { Document } from "./document.ts";

/** Holds an id and reads as the world document. */
export class ForeignDocumentField extends DocumentIdField {
  constructor(
    readonly documentName: DocumentName,
    options?: FieldOptions,
  ) {
    super({ ...options, lazy: true });
  }

  override initialize(id: unknown): unknown {
    return () => game.collections.get(this.documentName)?.get(id) ?? null;
  }
}

/** `system`, which follows the model registered for the document's type. */
class TypeDataField extends ObjectField {
  constructor(readonly documentName: DocumentName) {
    super();
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    const Model = this.#model(parent._source);
    return Model ? new Model(value as Data, { parent, validate: false }) : super.initialize(value, parent);
  }

  protected override _cleanType(value: unknown, options: CleanOptions): Data {
    const data = super._cleanType(value, options);
    const Model = this.#model(options.source);
    return Model?.cleanData(Model.migrateData(data), { partial: options.partial }) ?? data;
  }

  protected override _validateType(value: unknown, source?: Data): string | undefined {
    return this.#model(source)?.schema.validate(value);
  }

  #model(source?: Data): typeof DataModel | undefined {
    return CONFIG[this.documentName].dataModels[String(source?.type)];
  }
}

/** Its documents keep their identity when the parent is prepared again, and share the parent's source. */
export class EmbeddedCollectionField extends ArrayField {
  constructor(readonly documentName: DocumentName) {
    super(new ObjectField());
  }

  override initialize(value: unknown, model: DataModel): Collection<Document> {
    const parent = model as Document;
    const collection = (parent.collections[COLLECTIONS[this.documentName]] ??= new Collection());
    const before = new Map(collection.entries());
    collection.clear();
    for (const source of value as Data[]) {
      const id = (source._id ??= randomID()) as string;
      const { documentClass } = CONFIG[this.documentName];
      guarded(() => {
        const kept = before.get(id);
        if (kept && kept._source !== source) kept._source = documentClass.cleanData(source);
        kept?._initialize();
        collection.set(id, kept ?? new documentClass(source, { parent, pack: parent.pack }));
      });
    }
    return collection;
  }
}

export function typesOf(documentName: DocumentName): string[] {
  return Object.keys(game.system.documentTypes[documentName] ?? {});
}

export function typedFields(documentName: DocumentName, coreType?: string, ...otherCoreTypes: string[]): Schema {
  const choices = (): string[] => [coreType ?? "base", ...otherCoreTypes, ...typesOf(documentName)];
  return {
    type: new StringField({ required: true, choices, initial: coreType }),
    system: new TypeDataField(documentName),
  };
}

export function namedFields(): Schema {
  return {
    name: new StringField({ required: true, blank: false }),
    folder: new ForeignDocumentField("Folder"),
    sort: new NumberField({ required: true, nullable: false, integer: true, initial: 0 }),
    ownership: new ObjectField({ initial: { default: 0 } }),
  };
}

export function imageField(initial: (source: Data) => string): FilePathField {
  return new FilePathField({ initial });
}

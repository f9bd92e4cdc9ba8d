import { applyChanges, type Data, deepClone, diffObject, expandObject, isEmpty } from "../../shared/objects.ts";
import { isV14 } from "../game/globals.ts";
import { SchemaField } from "./containers.ts";
import type { CleanOptions, Schema } from "./fields.ts";
import { operatorsToKeys } from "./operators.ts";

export interface ModelContext {
  parent?: DataModel | null;
  pack?: string | null;
  /** False for a model whose parent has validated it. */
  validate?: boolean;
}

export interface UpdateOptions {
  dryRun?: boolean;
  recursive?: boolean;
  diff?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

export function expandChanges(changes: Data): Data {
  return isV14() ? operatorsToKeys(expandObject(changes)) : expandObject(changes);
}

export class DataModel {
  static LOCALIZATION_PREFIXES: string[] = [];
  declare _source: Data;
  declare parent: DataModel | null;

  /** Cleans `data` in place and keeps it as the source, so a nested model shares its parent's. */
  constructor(data: Data = {}, context: ModelContext = {}) {
    const given = data instanceof DataModel ? data.toObject() : data;
    const dotted = Object.keys(given).some((key) => key.includes("."));
    const source = new.target.cleanData(new.target.migrateData(dotted ? expandObject(given) : given));
    Object.defineProperties(this, {
      _source: { value: source, writable: true },
      parent: { value: context.parent ?? null },
    });
    this._configure(context);
    if (context.validate !== false) this.validate();
    this._initialize();
  }

  static defineSchema(): Schema {
    throw new Error(`The ${this.name} subclass of DataModel must define its Document schema`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  static cleanData(source: Data = {}, options: CleanOptions = {}): Data {
    return this.schema.clean(source, options) as Data;
  }

  static validateJoint(_source: Data): void {}

  get schema(): SchemaField {
    return (this.constructor as typeof DataModel).schema;
  }

  protected _configure(_context: ModelContext): void {}

  _initialize(): void {
    for (const [name, field] of this.schema.entries()) {
      const value = field.initialize(this._source[name], this);
      const access = field.options.lazy ? { get: value as () => unknown } : { value, writable: true };
      Object.defineProperty(this, name, { ...access, enumerable: true, configurable: true });
    }
  }

  reset(): void {
    this._initialize();
  }

  validate({ changes }: { changes?: Data } = {}): true {
    if (changes) this.updateSource(changes, { dryRun: true });
    else this.#check(this._source);
    return true;
  }

  /** Throws on invalid data. Returns what changed. */
  updateSource(changes: Data = {}, options: UpdateOptions = {}): Data {
    return this._applyChanges(expandChanges(changes), options);
  }

  _applyChanges(given: Data, { dryRun, recursive = true, diff = true }: UpdateOptions = {}): Data {
    const model = this.constructor as typeof DataModel;
    const cleaned = model.cleanData(model.migrateData(deepClone(given)), { partial: true, source: this._source });
    const replacing = Object.entries(cleaned).map(([key, value]) => [key === "_id" ? key : `==${key}`, value] as const);
    const changes = recursive ? cleaned : Object.fromEntries(replacing);
    const changed = diff ? diffObject(this._source, changes) : changes;
    if (isEmpty(changed)) return changed;

    const touched = Object.keys(changed).map((key) => key.replace(/^[-=]=/, ""));
    const next = applyChanges(Object.fromEntries(touched.map((key) => [key, deepClone(this._source[key])])), changed);
    const source = { ...this._source, ...next };
    for (const key of touched) source[key] = this.schema.get(key)?.clean(next[key], { source });
    // Some builds of 14 save a change that fails `validateJoint`, and the document is invalid on the next load.
    this.#check(source, !isV14());
    if (dryRun) return changed;
    Object.assign(this._source, source);
    this._initialize();
    return changed;
  }

  toObject(source = true): Data {
    if (source) return deepClone(this._source);
    const prepared = this.schema.entries().map(([key]) => {
      const value = (this as unknown as Data)[key];
      return [key, value instanceof DataModel ? value.toObject(false) : deepClone(value)] as const;
    });
    return Object.fromEntries(prepared);
  }

  toJSON(): Data {
    return this.toObject();
  }

  #check(source: Data, joint = true): void {
    const failure = this.schema.validate(source);
    if (failure) throw new Error(`${this.constructor.name} validation errors: ${failure}`);
    if (joint) (this.constructor as typeof DataModel).validateJoint(source);
  }
}

export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(..._context: unknown[]): Promise<boolean | void> {}
  async _preUpdate(..._context: unknown[]): Promise<boolean | void> {}
  async _preDelete(..._context: unknown[]): Promise<boolean | void> {}
  _onCreate(..._context: unknown[]): void {}
  _onUpdate(..._context: unknown[]): void {}
  _onDelete(..._context: unknown[]): void {}
}

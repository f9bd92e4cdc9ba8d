import { type Data, mapValues } from "../../shared/objects.ts";
import { type CleanOptions, DataField, type FieldOptions, ObjectField, type Schema } from "./fields.ts";
import type { DataModel } from "./model.ts";

function isOperator(key: string): boolean {
  return key.startsWith("-=") || key.startsWith("==");
}

function firstFailure(checks: [key: string, field: DataField, value: unknown][], source?: Data): string | undefined {
  for (const [key, field, value] of checks) {
    const failure = field.validate(value, source);
    if (failure) return `${key}: ${failure}`;
  }
  return undefined;
}

/** Unknown keys vanish without a word. */
export class SchemaField extends ObjectField {
  constructor(
    readonly fields: Schema,
    options?: FieldOptions,
  ) {
    super(options);
    for (const [name, field] of Object.entries(fields)) this.adopt(field, name);
  }

  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }

  get(name: string): DataField | undefined {
    return this.fields[name];
  }

  getField(path: string): DataField | undefined {
    const step = (field: DataField | undefined, name: string): DataField | undefined =>
      field instanceof SchemaField ? field.get(name) : undefined;
    return path.split(".").reduce(step, this);
  }

  entries(): [string, DataField][] {
    return Object.entries(this.fields);
  }

  override initialize(value: unknown, model: DataModel): unknown {
    if (!value) return value;
    return Object.fromEntries(
      this.entries().map(([key, field]) => [key, field.initialize((value as Data)[key], model)]),
    );
  }

  protected override _cleanType(value: unknown, options: CleanOptions): Data {
    const data = super._cleanType(value, options);
    const inner = { ...options, source: options.source ?? data };
    for (const [key, field] of this.entries()) {
      if (!options.partial || data[key] !== undefined) data[key] = field.clean(data[key], inner);
    }
    for (const key of Object.keys(data)) if (!this.has(isOperator(key) ? key.slice(2) : key)) delete data[key];
    return data;
  }

  protected override _validateType(value: unknown, source?: Data): string | undefined {
    const data = value as Data;
    return firstFailure(
      this.entries().map(([key, field]) => [key, field, data[key]]),
      source ?? data,
    );
  }
}

export class TypedObjectField extends ObjectField {
  constructor(
    readonly element: DataField,
    options?: FieldOptions,
  ) {
    super(options);
    this.adopt(element, "element");
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return value && mapValues(value as Data, (entry) => this.element.initialize(entry, model));
  }

  protected override _cleanType(value: unknown, options: CleanOptions): Data {
    const data = super._cleanType(value, options);
    const validateKey = this.options.validateKey as ((key: string) => unknown) | undefined;
    for (const key of Object.keys(data).filter((name) => !isOperator(name))) {
      if (validateKey?.(key) === false) delete data[key];
      else data[key] = this.element.clean(data[key], options);
    }
    return data;
  }

  protected override _validateType(value: unknown, source?: Data): string | undefined {
    return firstFailure(
      Object.entries(value as Data).map(([key, entry]) => [key, this.element, entry]),
      source,
    );
  }
}

export class ArrayField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }

  declare min: number;
  declare max: number;

  constructor(
    readonly element: DataField,
    options?: FieldOptions,
  ) {
    super(options);
    this.adopt(element, "element");
  }

  override initialize(value: unknown, model: DataModel): unknown {
    return value && (value as unknown[]).map((entry) => this.element.initialize(entry, model));
  }

  protected override _empty(): unknown {
    return [];
  }

  /** An object with numeric keys, as a form sends, becomes an array built from those keys alone. */
  protected override _cleanType(value: unknown, options: CleanOptions): unknown[] {
    const given = value instanceof Set ? [...value] : value;
    const list = typeof given === "object" ? Object.assign<unknown[], unknown>([], given) : [given];
    return Array.from(list, (entry) => this.element.clean(entry, { ...options, partial: false }));
  }

  protected override _validateType(value: unknown, source?: Data): string | undefined {
    const list = value as unknown[];
    if (list.length < this.min) return `cannot have fewer than ${this.min} elements`;
    if (list.length > this.max) return `cannot have more than ${this.max} elements`;
    return firstFailure(
      list.map((entry, index) => [String(index), this.element, entry]),
      source,
    );
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model: DataModel): unknown {
    return value && new Set(super.initialize(value, model) as unknown[]);
  }
}

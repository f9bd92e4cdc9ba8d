import { type Data, deepClone, isPlainObject } from "../../shared/objects.ts";
import type { DataModel } from "./model.ts";

export type Schema = Record<string, DataField>;
type Choices = unknown[] | Data;

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  label?: string;
  hint?: string;
  choices?: Choices | (() => Choices);
  validate?: (value: unknown) => unknown;
  validationError?: string;
  [option: string]: unknown;
}

export interface CleanOptions {
  /** The data is an update, so what it leaves out is not filled in. */
  partial?: boolean;
  /** The whole document that the value belongs to. */
  source?: Data;
}

/** Cleaning casts and fills in. Validation comes after it, and returns what is wrong. */
export class DataField {
  static get _defaults(): FieldOptions {
    return { required: false, nullable: false, label: "", hint: "" };
  }

  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare choices: FieldOptions["choices"];
  name = "";
  parent: DataField | undefined;

  constructor(readonly options: FieldOptions = {}) {
    const { validate: _validate, ...settings } = options;
    Object.assign(this, new.target._defaults, settings);
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  adopt(child: DataField, name: string): DataField {
    if (child.parent)
      throw new Error(`The "${name}" field already belongs to some other parent and may not be reused.`);
    return Object.assign(child, { name, parent: this });
  }

  getInitialValue(source?: Data): unknown {
    if (typeof this.initial === "function") return (this.initial as (source?: Data) => unknown)(source);
    if (this.initial !== undefined || !this.required) return deepClone(this.initial);
    return this.nullable ? null : this._empty();
  }

  clean(value: unknown, options: CleanOptions = {}): unknown {
    if (value === null && this.nullable) return null;
    const given = value ?? this.getInitialValue(options.source);
    return given === undefined || given === null ? given : this._cleanType(given, options);
  }

  validate(value: unknown, source?: Data): string | undefined {
    if (value === undefined) return this.required ? "may not be undefined" : undefined;
    if (value === null) return this.nullable ? undefined : "may not be null";
    try {
      const failure = this._validateType(value, source);
      if (failure || this.options.validate?.(value) !== false) return failure;
      return this.options.validationError ?? "is not a valid value";
    } catch (error) {
      return (error as Error).message;
    }
  }

  initialize(value: unknown, _model: DataModel): unknown {
    return value;
  }

  protected _empty(): unknown {
    return undefined;
  }

  protected _cleanType(value: unknown, _options: CleanOptions): unknown {
    return value;
  }

  protected _validateType(value: unknown, _source?: Data): string | undefined {
    const choices = typeof this.choices === "function" ? this.choices() : this.choices;
    if (!choices) return undefined;
    const allowed = Array.isArray(choices) ? choices.map(String) : Object.keys(choices);
    return allowed.includes(String(value)) ? undefined : `${String(value)} is not a valid choice`;
  }
}

export class BooleanField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, initial: false };
  }

  protected override _cleanType(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

/** Rounds and clamps. It rejects only what is not a number. */
export class NumberField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, nullable: true };
  }

  declare min?: number;
  declare max?: number;
  declare integer?: boolean;
  declare positive?: boolean;

  constructor(options: FieldOptions = {}) {
    super(options.choices ? { nullable: false, ...options } : options);
  }

  protected override _cleanType(value: unknown): number | null {
    if (value === "" && this.nullable) return null;
    const number = this.integer ? Math.round(Number(value)) : Number(value);
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }

  protected override _validateType(value: unknown): string | undefined {
    if (!Number.isFinite(value)) return "must be a finite number";
    return this.positive && Number(value) <= 0 ? "must be a positive number" : super._validateType(value);
  }
}

export class StringField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, blank: true, trim: true };
  }

  declare blank: boolean;
  declare trim: boolean;

  constructor(options: FieldOptions = {}) {
    super(options.choices ? { nullable: false, blank: false, ...options } : options);
  }

  override clean(value: unknown, options?: CleanOptions): unknown {
    const trimmed = typeof value === "string" && this.trim ? value.trim() : value;
    if (trimmed !== "" || this.blank) return super.clean(trimmed, options);
    return this.nullable ? null : "";
  }

  override getInitialValue(source?: Data): unknown {
    return this.initial === undefined && this.required && this.blank ? "" : super.getInitialValue(source);
  }

  protected override _cleanType(value: unknown): string {
    return String(value);
  }

  protected override _validateType(value: unknown): string | undefined {
    if (value === "") return this.blank ? undefined : "may not be a blank string";
    return super._validateType(value);
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }
}

export class FilePathField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, nullable: true, blank: false, initial: null };
  }

  protected override _validateType(value: unknown): string | undefined {
    return /\.\w+(\?.*)?$/.test(String(value)) ? undefined : "does not have a valid file extension";
  }
}

export class DocumentIdField extends StringField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true, nullable: true, blank: false };
  }

  protected override _cleanType(value: unknown): string {
    return (value as { _id?: string })._id ?? String(value);
  }

  protected override _validateType(value: unknown): string | undefined {
    return /^[a-z\d]{16}$/i.test(String(value)) ? undefined : "must be a valid 16-character alphanumeric ID";
  }
}

export class DocumentUUIDField extends StringField {
  static override get _defaults(): FieldOptions {
    return DocumentIdField._defaults;
  }

  protected override _validateType(value: unknown): string | undefined {
    const type = /(?:^|\.)([A-Z]\w+)\.[a-zA-Z\d]{16}$/.exec(String(value))?.[1];
    if (!type) return "must be a valid document UUID";
    return (this.options.type ?? type) === type ? undefined : `must be the UUID of a ${String(this.options.type)}`;
  }
}

export class ObjectField extends DataField {
  static override get _defaults(): FieldOptions {
    return { ...super._defaults, required: true };
  }

  override initialize(value: unknown, _model: DataModel): unknown {
    return deepClone(value);
  }

  protected override _empty(): unknown {
    return {};
  }

  protected override _cleanType(value: unknown, _options: CleanOptions): Data {
    const data = (value as Partial<DataModel>).toObject?.() ?? value;
    return isPlainObject(data) ? data : {};
  }
}

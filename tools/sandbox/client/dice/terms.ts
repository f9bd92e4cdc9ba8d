import { type Data, deepClone } from "../../shared/objects.ts";
import { CONFIG } from "../game/globals.ts";
import { probe } from "../game/probe.ts";

export interface EvaluateOptions {
  minimize?: boolean;
  maximize?: boolean;
  strict?: boolean;
}

interface DieResult {
  result: number;
  active?: boolean;
  discarded?: boolean;
  hidden?: boolean;
  count?: number;
}

export abstract class RollTerm {
  static SERIALIZE_ATTRIBUTES: string[] = [];
  options: Data;
  _evaluated = false;

  constructor({ options }: Data = {}) {
    this.options = (options ?? {}) as Data;
  }

  static fromData(data: Data): RollTerm {
    const classes = [...Object.values(CONFIG.Dice.termTypes), ...Object.values(CONFIG.Dice.terms)];
    const Term = classes.find(({ name }) => name === data.class) ?? Die;
    return Object.assign(new Term(deepClone(data)), { _evaluated: data.evaluated ?? true });
  }

  abstract get expression(): string;
  abstract get total(): number | string | undefined;

  get flavor(): string {
    return (this.options.flavor as string | undefined) ?? "";
  }

  get formula(): string {
    return this.expression + (this.flavor && `[${this.flavor}]`);
  }

  evaluate(_options: EvaluateOptions = {}): this {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluated = true;
    return this;
  }

  toJSON(): Data {
    const { name, SERIALIZE_ATTRIBUTES } = this.constructor as typeof RollTerm;
    const attributes = SERIALIZE_ATTRIBUTES.map((key) => [key, this[key as keyof this]] as const);
    return { class: name, options: this.options, evaluated: this._evaluated, ...Object.fromEntries(attributes) };
  }
}

export class OperatorTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["operator"];
  operator: string;
  override _evaluated = true;

  constructor(data: Data) {
    super(data);
    this.operator = data.operator as string;
  }

  get expression(): string {
    return ` ${this.operator} `;
  }

  get total(): string {
    return this.expression;
  }
}

export class NumericTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["number"];
  number: number;

  constructor(data: Data) {
    super(data);
    this.number = Number(data.number);
  }

  get expression(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }
}

export class DiceTerm extends RollTerm {
  static override SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results"];
  number: number;
  faces: number;
  modifiers: string[];
  results: DieResult[];

  constructor(data: Data = {}) {
    super(data);
    const { number = 1, faces = 6, modifiers = [], results = [] } = data as Partial<DiceTerm>;
    [this.number, this.faces, this.modifiers, this.results] = [number, faces, modifiers, results];
    this._evaluated = results.length > 0;
  }

  get expression(): string {
    const { DENOMINATION } = this.constructor as typeof Die;
    return `${this.number}d${DENOMINATION === "d" ? this.faces : DENOMINATION}${this.modifiers.join("")}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result, count }) => count ?? result);
  }

  get total(): number | undefined {
    return this._evaluated ? this.values.reduce((sum, value) => sum + value, 0) : undefined;
  }

  mapRandomFace(uniform: number): number {
    return Math.ceil((1 - uniform) * this.faces);
  }

  randomFace(): number {
    const forced = probe.faces.shift();
    if (forced && forced > this.faces) throw new Error(`A d${this.faces} cannot be forced to show ${forced}.`);
    return forced ?? this.mapRandomFace(CONFIG.Dice.randomUniform());
  }

  override evaluate(options: EvaluateOptions = {}): this {
    super.evaluate();
    if (this.number > 999) throw new Error("You may not evaluate a DiceTerm with more than 999 requested results");
    const fixed = options.maximize ? this.faces : options.minimize ? 1 : undefined;
    while (this.results.length < this.number) this.results.push({ result: fixed ?? this.randomFace(), active: true });
    for (const modifier of this.modifiers) this.#keep(modifier);
    return this;
  }

  #keep(modifier: string): void {
    const [, verb, end, count] = /^([kd])([hl]?)(\d*)$/.exec(modifier) ?? [];
    if (!verb) throw new Error(`The sandbox has no "${modifier}" modifier.`);
    const rising = this.results.filter(({ active }) => active).sort((a, b) => a.result - b.result);
    const dropsHighest = end === (verb === "k" ? "l" : "h");
    const dropped = verb === "k" ? Math.max(rising.length - Number(count || 1), 0) : Number(count || 1);
    for (const die of (dropsHighest ? rising.reverse() : rising).slice(0, dropped)) {
      Object.assign(die, { active: false, discarded: true });
    }
  }
}

export class Die extends DiceTerm {
  static DENOMINATION = "d";
}

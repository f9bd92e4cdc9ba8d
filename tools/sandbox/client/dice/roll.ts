import { type Data, getProperty } from "../../shared/objects.ts";
import { renderTemplate } from "../apps/templates.ts";
import { view } from "../game/dom.ts";
import { CONFIG, game } from "../game/globals.ts";
import { applyMode, currentMode, modeKey, modeOption } from "../game/modes.ts";
import { parseFormula, totalOf } from "./formula.ts";
import { DiceTerm, type EvaluateOptions, RollTerm } from "./terms.ts";

interface RenderOptions {
  flavor?: string;
  template?: string;
  isPrivate?: boolean;
  message?: unknown;
}

const CORE_TEMPLATE = "templates/dice/roll.hbs";
const coreRoll = view(`
<div class="dice-roll">
  {{#if flavor}}<div class="dice-flavor">{{flavor}}</div>{{/if}}
  <div class="dice-result"><div class="dice-formula">{{formula}}</div><h4 class="dice-total">{{total}}</h4></div>
</div>`);

export class Roll {
  static CHAT_TEMPLATE = CORE_TEMPLATE;
  terms: RollTerm[];
  _formula: string;
  _total: number | undefined;
  _evaluated = false;

  constructor(
    formula = "",
    public data: object = {},
    public options: Data = {},
  ) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string.");
    this.terms = parseFormula(Roll.replaceFormulaData(formula, data, { missing: "0" }));
    this._formula = this.formula;
  }

  static get defaultImplementation(): typeof Roll {
    return CONFIG.Dice.rolls[0] ?? Roll;
  }

  static create(formula: string, data?: object, options?: Data): Roll {
    return new this.defaultImplementation(formula, data, options);
  }

  static replaceFormulaData(formula: string, data: object, { missing }: { missing?: string } = {}): string {
    return formula.replace(/@([\w.-]+)/g, (reference, path: string) => {
      const value = getProperty(data, path) as string | number | undefined;
      return String(value ?? missing ?? reference).trim();
    });
  }

  static getFormula(terms: RollTerm[]): string {
    return terms.map((term) => term.formula).join("");
  }

  static fromTerms(terms: RollTerm[], options: Data = {}): Roll {
    const operands = terms.filter((term) => !("operator" in term));
    const evaluated = operands.filter((term) => term._evaluated).length;
    if (evaluated > 0 && evaluated < operands.length) {
      throw new Error("You can only call Roll.fromTerms with terms which are either all evaluated, or none evaluated");
    }
    const roll = Object.assign(new this(this.getFormula(terms), {}, options), { terms });
    return evaluated > 0 ? Object.assign(roll, { _evaluated: true, _total: totalOf(terms) }) : roll;
  }

  /** Finds the class by name, so a minifier that renames it breaks every stored roll. */
  static fromData(data: Data): Roll {
    const Class = CONFIG.Dice.rolls.find(({ name }) => name === (data.class ?? this.name));
    if (!Class) throw new Error(`Unable to recreate ${String(data.class)} instance from provided data`);
    const roll = new Class(data.formula as string, {}, data.options as Data);
    roll.terms = (data.terms as Data[]).map((term) => RollTerm.fromData(term));
    return data.evaluated === false ? roll : Object.assign(roll, { _evaluated: true, _total: data.total });
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as Data);
  }

  get formula(): string {
    return Roll.getFormula(this.terms);
  }

  get dice(): DiceTerm[] {
    return this.terms.filter((term) => term instanceof DiceTerm);
  }

  get result(): string {
    return this.terms.map((term) => term.total).join("");
  }

  get total(): number | undefined {
    return this._total;
  }

  async evaluate(options: EvaluateOptions = {}): Promise<this> {
    return this.evaluateSync({ ...options, strict: false });
  }

  evaluateSync(options: EvaluateOptions = {}): this {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    if (this.dice.length > 0 && options.strict !== false && !options.minimize && !options.maximize) {
      throw new Error("This Roll contains terms that cannot be synchronously evaluated");
    }
    for (const term of this.terms) if (!term._evaluated) term.evaluate(options);
    return Object.assign(this, { _evaluated: true, _total: totalOf(this.terms) });
  }

  roll(options?: EvaluateOptions): Promise<this> {
    return this.evaluate(options);
  }

  clone(): Roll {
    return new (this.constructor as typeof Roll)(this._formula, this.data, this.options);
  }

  reroll(options?: EvaluateOptions): Promise<Roll> {
    return this.clone().evaluate(options);
  }

  async render(options: RenderOptions = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate();
    const template = options.template ?? (this.constructor as typeof Roll).CHAT_TEMPLATE;
    const context = await this._prepareChatRenderContext(options);
    return template === CORE_TEMPLATE ? coreRoll(context).outerHTML : renderTemplate(template, context);
  }

  async _prepareChatRenderContext({ flavor, isPrivate }: RenderOptions = {}): Promise<Data> {
    const shown = { formula: this._formula, flavor: flavor ?? this.options.flavor, total: this.total };
    return { user: game.userId, tooltip: "", ...(isPrivate ? { formula: "???", flavor: null, total: "?" } : shown) };
  }

  async toMessage(given: Data = {}, options: Data = {}): Promise<unknown> {
    if (!this._evaluated) await this.evaluate();
    const mode = modeOption(options) ?? currentMode();
    const data = {
      author: game.userId,
      content: String(this.total),
      sound: CONFIG.sounds.dice,
      ...given,
      rolls: [this],
    };
    const { documentClass } = CONFIG.ChatMessage;
    if (options.create === false) return new documentClass(applyMode(data, mode)).toObject();
    return documentClass.create(data, { [modeKey()]: mode });
  }

  /** `data` and a subclass's own fields are lost. */
  toJSON(): Data {
    const { options, _formula: formula, _total: total, _evaluated: evaluated } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }
}

/** `game.settings`, for names that the typings have not been told of. */
interface AnySettings {
  register(namespace: string, name: string, options: object): void;
  get(namespace: string, name: string): unknown;
  set(namespace: string, name: string, value: unknown): Promise<unknown>;
}

export interface SettingOptions {
  scope?: "world" | "user";
  /** False keeps it out of Foundry's settings window. */
  config?: boolean;
  /** False keeps it out of a setting's file, which takes every other world setting along. */
  houseRule?: boolean;
  /** Language keys, by value. */
  choices?: Record<string, string>;
  /** Of whole numbers. */
  range?: { min: number; max: number; step: number };
}

/** For what the system notes for itself. */
export const INTERNAL: SettingOptions = { config: false, houseRule: false };

const registered: Setting[] = [];

/** The settings that a setting's file holds. The games' switches are among them. */
export function houseRules(): Setting[] {
  return registered.filter(({ options }) => options.scope !== "user" && options.houseRule !== false);
}

/** One of the system's settings. Its name and hint are under `settings` in the language files. */
export class Setting<Value extends boolean | number | object = boolean | number> {
  constructor(
    readonly name: string,
    readonly initial: Value,
    readonly options: SettingOptions = {},
  ) {}

  /** Always one that the setting allows: a macro or a module can store what Foundry's form would refuse. */
  get value(): Value {
    const stored = (game.settings as AnySettings).get("fourfold", this.name);
    const { choices, range } = this.options;
    if (choices && !Object.hasOwn(choices, String(stored))) return this.initial;
    if (!range) return stored as Value;
    if (typeof stored !== "number" || !Number.isFinite(stored)) return this.initial;
    return Math.min(Math.max(Math.round(stored), range.min), range.max) as Value;
  }

  allows(value: unknown): value is Value {
    const { choices, range } = this.options;
    if (typeof value !== typeof this.initial) return false;
    if (choices) return Object.hasOwn(choices, String(value));
    return !range || (Number.isInteger(value) && Number(value) >= range.min && Number(value) <= range.max);
  }

  async set(value: Value): Promise<void> {
    await (game.settings as AnySettings).set("fourfold", this.name, value);
  }

  register(onChange?: (value: Value) => void): void {
    const { name, initial, options } = this;
    registered.push(this as Setting);
    const words = { name: `FOURFOLD.settings.${name}.name`, hint: `FOURFOLD.settings.${name}.hint` };
    (game.settings as AnySettings).register("fourfold", name, {
      ...(options.config !== false && words),
      scope: "world",
      config: true,
      type: initial.constructor,
      default: initial,
      onChange: (value: Value) => {
        onChange?.(value);
        Hooks.callAll("fourfold.settings");
      },
      ...options,
    });
  }
}

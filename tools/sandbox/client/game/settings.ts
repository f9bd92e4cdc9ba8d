import { deepClone, duplicate } from "../../shared/objects.ts";
import type { Source } from "../../shared/protocol.ts";
import type { ApplicationV2 } from "../apps/application.ts";
import { DataField, type Schema, StringField } from "../data/fields.ts";
import { Document } from "../documents/document.ts";
import { game, isV14 } from "./globals.ts";
import { Hooks } from "./hooks.ts";

export interface SettingConfig {
  namespace: string;
  key: string;
  name?: string;
  hint?: string;
  scope?: "world" | "user" | "client";
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  requiresReload?: boolean;
  onChange?: (value: unknown) => void;
}

interface SettingMenu {
  name: string;
  label: string;
  icon?: string;
  restricted?: boolean;
  type: new () => ApplicationV2;
}

export class Setting extends Document {
  static override documentName = "Setting" as const;
  declare key: string;
  declare value: string;
  declare user: string | null;

  static override defineSchema(): Schema {
    const user = new StringField({ nullable: true, initial: null });
    return { ...super.defineSchema(), key: new StringField(), value: new StringField(), user };
  }

  override _onCreate(): void {
    this._onUpdate();
  }

  override _onUpdate(): void {
    if ((this.user ?? game.userId) === game.userId) game.settings.changed(this.key);
  }
}

function cast({ type }: SettingConfig, value: unknown): unknown {
  if (type instanceof DataField) return type.clean(value);
  return [String, Number, Boolean].includes(type as never) ? (type as typeof String)(value) : value;
}

export class ClientSettings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, SettingMenu>();
  readonly #atStart: Source[];

  constructor(stored: Source[]) {
    this.#atStart = stored;
  }

  register(namespace: string, key: string, config: Partial<SettingConfig>): void {
    const initial = config.type instanceof DataField ? config.type.getInitialValue() : null;
    this.settings.set(`${namespace}.${key}`, { scope: "client", default: initial, ...config, namespace, key });
  }

  registerMenu(namespace: string, key: string, menu: SettingMenu): void {
    this.menus.set(`${namespace}.${key}`, menu);
  }

  get(namespace: string, key: string): unknown {
    const id = `${namespace}.${key}`;
    const config = this.#config(id);
    const json = config.scope === "client" ? localStorage.getItem(this.#localKey(id)) : this.#stored(id)?.value;
    return cast(config, typeof json === "string" ? JSON.parse(json) : deepClone(config.default));
  }

  async set(namespace: string, key: string, wanted: unknown): Promise<unknown> {
    const id = `${namespace}.${key}`;
    const config = this.#config(id);
    const value = cast(config, duplicate(wanted ?? config.default));
    const failure = config.type instanceof DataField && config.type.validate(value);
    if (failure) throw new Error(`${id}: ${failure}`);
    const json = JSON.stringify(value);
    if (config.scope === "client") {
      localStorage.setItem(this.#localKey(id), json);
      this.changed(id);
      Hooks.callAll("clientSettingChanged", id, value, {});
      return value;
    }
    if (!game.ready) throw new Error("You may not set a World-level Setting before the Game is ready.");
    const stored = this.#stored(id);
    if (stored) await Setting.updateDocuments([{ _id: stored._id, value: json }]);
    else await Setting.create({ key: id, value: json, user: this.#holder(id) });
    return value;
  }

  changed(id: string): void {
    const config = this.settings.get(id);
    config?.onChange?.(this.get(config.namespace, config.key));
  }

  #config(id: string): SettingConfig {
    const config = this.settings.get(id);
    const hint = id === "core.rollMode" && isV14() ? " in Foundry 14" : "";
    if (!config) throw new Error(`"${id}" is not a registered game setting${hint}`);
    return config;
  }

  #holder(id: string): string | null {
    return this.#config(id).scope === "user" ? game.userId : null;
  }

  #stored(id: string): Source | undefined {
    const sources = game.collections?.get("Setting")?.map((setting) => setting._source as Source) ?? this.#atStart;
    return sources.find(({ key, user = null }) => key === id && user === this.#holder(id));
  }

  /** Users who share this browser would each have their own at a real table. */
  #localKey(id: string): string {
    return `${game.userId}.${id}`;
  }
}

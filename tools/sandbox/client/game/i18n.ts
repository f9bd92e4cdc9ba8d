import { type Data, getProperty, mergeObject } from "../../shared/objects.ts";
import { game, isV14 } from "./globals.ts";

export class Localization {
  readonly lang = "en";
  readonly translations: Data = {};

  async initialize(): Promise<void> {
    for (const { path } of game.system.languages.filter(({ lang }) => lang === this.lang)) {
      const response = await fetch(`systems/${game.system.id}/${path}`);
      mergeObject(this.translations, (await response.json()) as Data);
    }
  }

  has(key: string): boolean {
    return typeof getProperty(this.translations, key) === "string";
  }

  localize(key: string, data?: Data): string {
    if (data && !isV14()) throw new Error("localize takes no data in Foundry 13. Use format.");
    if (data) return this.format(key, data);
    if (this.has(key)) return getProperty(this.translations, key) as string;
    if (key.startsWith(`${game.system.id.toUpperCase()}.`)) console.error(`Missing translation: ${key}`);
    return key;
  }

  /** Values are not escaped, and a gap with no value reads "undefined". */
  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_gap, name: string) => String(data[name]));
  }

  getListFormatter(options: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, options);
  }
}

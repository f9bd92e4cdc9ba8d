import { LIMITS } from "../../engine/limits.ts";
import { type Feature, readFeatures } from "../../engine/text/features.ts";
import { Problem } from "../../engine/text/phrase.ts";
import { carryKeys, type KeyedRow } from "../../engine/text/row-keys.ts";
import { readText } from "../../engine/text/typed.ts";
import { t } from "../../host/text.ts";
import { readyConditionIn } from "../../models/conditions.ts";
import { RANGES } from "../../models/fields.ts";
import { bonusesInUse } from "../procedures.ts";
import type { App } from "../windows.ts";
import { edit, typedNumber } from "./edits.ts";
import { selectField } from "./live.ts";

const LISTS = ["features", "bonuses", "complications"] as const;

type List = (typeof LISTS)[number];
type Entry = string | (Feature & { stays?: boolean });

function placeOf(element: Element): { list: List; key: string } {
  const list = element.closest<HTMLElement>("[data-list]")?.dataset.list as List;
  return { list, key: element.closest<HTMLElement>("[data-row]")?.dataset.row ?? "" };
}

/** What a Feature becomes when one of its fields is changed. "Harm 2" in the box for a name gives the Rank too. */
function changedFeature(feature: Feature, field: HTMLInputElement): Entry[] {
  const { part } = field.dataset;
  if (part === "rank") return [{ ...feature, rank: typedNumber(field) }];
  if (part === "stays") return [{ ...feature, stays: field.checked }];
  const name = readText(field.value);
  const [first, ...more] = /\d\s*($|[,;])|\d\s+\p{L}/u.test(name) ? readFeatures(name, RANGES.feature) : [];
  return [{ ...feature, name, ...first }, ...more];
}

/** The lists on one Effect's sheet. An edit goes to its own row, wherever someone else's edits have moved that. */
export class EffectLists {
  readonly #app: App;
  readonly #effect: Item.OfType<"effect">;
  readonly #rows: Record<List, KeyedRow[]> = { features: [], bonuses: [], complications: [] };

  constructor(app: App, effect: Item.OfType<"effect">) {
    this.#app = app;
    this.#effect = effect;
  }

  context(): object[] {
    const wantsAll = bonusesInUse() && !readyConditionIn(this.#effect);
    const shown = LISTS.filter((list) => list === "features" || wantsAll || this.#effect.system[list].length);
    return shown.map((list) => {
      const keys = this.#keys(list);
      const entries: Entry[] = this.#effect.system[list];
      const rows = entries.map((entry, index) => ({
        ...(typeof entry === "string" ? { name: entry } : { ...entry, range: RANGES.feature }),
        key: keys[index],
        label: t(`item.lists.${list}.row`, { number: index + 1 }),
      }));
      return { list, rows };
    });
  }

  async append(button: HTMLElement): Promise<void> {
    const { list } = placeOf(button);
    await this.#edit(list, (entries) => entries.push(list === "features" ? { name: "", rank: 1 } : ""));
    selectField(await this.#app.render(), `[data-row="${this.#keys(list).at(-1)}"] input`);
  }

  async remove(button: HTMLElement): Promise<void> {
    const { list, key } = placeOf(button);
    await this.#edit(list, (entries) => {
      const index = this.#keys(list).indexOf(key);
      if (index >= 0) entries.splice(index, 1);
    });
  }

  async save(field: HTMLInputElement): Promise<void> {
    const { list, key } = placeOf(field);
    const typed = field.cloneNode() as HTMLInputElement;
    await this.#edit(list, (entries) => {
      const index = this.#keys(list).indexOf(key);
      const entry = entries[index];
      if (entry === undefined) throw new Problem("item.rowGone", { typed: typed.value });
      entries.splice(index, 1, ...(typeof entry === "string" ? [readText(typed.value)] : changedFeature(entry, typed)));
    });
  }

  #edit(list: List, change: (entries: Entry[]) => unknown): Promise<unknown> {
    return edit(this.#effect, `system.${list}`, ({ system }) => {
      const entries = system[list] as Entry[];
      change(entries);
      if (entries.length > LIMITS.features) throw new Problem("item.full", { limit: LIMITS.features });
    });
  }

  /** In the order of the list as it is stored now. */
  #keys(list: List): string[] {
    const entries: Entry[] = this.#effect.system[list];
    const rows = entries.map((entry) => ({
      name: typeof entry === "string" ? entry : entry.name,
      content: typeof entry === "string" ? entry : `${entry.rank} ${entry.name}`,
    }));
    const inUse = this.#app.element?.querySelector<HTMLElement>("[data-row]:has([data-draft])")?.dataset.row;
    this.#rows[list] = carryKeys(this.#rows[list], rows, () => foundry.utils.randomID(), inUse);
    return this.#rows[list].map(({ key }) => key);
  }
}

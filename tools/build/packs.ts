import { readdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { parse } from "yaml";
import manifest from "../../system.json" with { type: "json" };
import { bundleMacro } from "./macro.ts";

interface Source {
  _id: string;
  _key?: string;
  _stats?: object;
  system?: object;
  items?: (Source | Copy)[];
  pages?: Source[];
  effects?: Source[];
  /** A macro's TypeScript source, from which its command is built. */
  script?: string;
  command?: string;
}

/** An actor's item that is written once in an Item pack: `from: gear/rope`, with any `system` values that differ. */
interface Copy {
  from: string;
  system?: object;
}

// Generation 14 migrates older data, but 13 refuses newer.
const STATS = { coreVersion: "13.341", systemId: manifest.id, systemVersion: manifest.version };
const SORT_STEP = 100_000;

const FILED = { folder: null, sort: 0, ownership: { default: 0 }, flags: {} };

/** The fields that Foundry would have stored, by collection. A pack's index is read from the entries as they are. */
const CORE_FIELDS: Record<string, object> = {
  actors: { ...FILED, items: [], effects: [] },
  items: { ...FILED, effects: [] },
  effects: { type: "base", system: {}, description: "", disabled: false, transfer: false, statuses: [], flags: {} },
  journal: { ...FILED, pages: [], categories: [] },
  pages: { system: {}, title: { show: true, level: 1 }, ownership: { default: -1 }, flags: {} },
  macros: FILED,
};

/** An embedded collection is given by its path, such as `actors.items`. */
function coreFields(collection: string): object {
  return structuredClone(CORE_FIELDS[collection.split(".").at(-1) ?? ""] ?? {});
}

async function copyItem({ from, system }: Copy): Promise<Source> {
  const item = parse(await readFile(join("packs", `${from}.yml`), "utf8")) as Source;
  const compendiumSource = `Compendium.${manifest.id}.${dirname(from)}.Item.${item._id}`;
  return { ...item, system: { ...item.system, ...system }, _stats: { compendiumSource } };
}

/** Keys embedded documents under their parent, and sorts them as they are written. */
function embed(children: Source[], collection: string, parentPath: string): Source[] {
  return children.map((child, index) => ({
    ...coreFields(collection),
    ...child,
    ...(child.effects && { effects: embed(child.effects, `${collection}.effects`, `${parentPath}.${child._id}`) }),
    _key: `!${collection}!${parentPath}.${child._id}`,
    _stats: { ...STATS, ...child._stats },
    sort: (index + 1) * SORT_STEP,
  }));
}

async function complete(entry: Source): Promise<void> {
  const collection = entry._key?.split("!")[1] ?? "";
  Object.assign(entry, { ...coreFields(collection), ...entry, _stats: STATS });
  if (entry.script) {
    entry.command = await bundleMacro(entry.script);
    delete entry.script;
  }
  if (entry.pages) entry.pages = embed(entry.pages, "journal.pages", entry._id);
  if (entry.effects) entry.effects = embed(entry.effects, `${collection}.effects`, entry._id);
  if (entry.items) {
    const items = await Promise.all(entry.items.map(async (item) => ("from" in item ? copyItem(item) : item)));
    entry.items = embed(items, "actors.items", entry._id);
  }
}

/** Compiles each pack that the manifest declares from the YAML at the same path, one file to a document. */
export async function buildPacks(outDir: string): Promise<void> {
  for (const { path } of manifest.packs) {
    let packed = 0;
    await compilePack(path, join(outDir, path), {
      yaml: true,
      transformEntry: (entry: Source) => {
        packed += 1;
        return complete(entry);
      },
    });
    // The CLI skips a file without a word.
    const { length } = await readdir(path);
    if (packed !== length)
      throw new Error(`${path}: packed ${packed} of ${length} files. Each must be YAML with a _key.`);
  }
}

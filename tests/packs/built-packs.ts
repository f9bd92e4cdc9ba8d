import { cp, mkdtemp, readdir, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";

export const manifest = JSON.parse(await readFile("dist/system.json", "utf8"));

/** Opening a database rewrites its files, so this reads a copy. */
async function readPack(path) {
  const scratch = await mkdtemp(join(tmpdir(), "fourfold-pack-"));
  const [database, extracted] = [join(scratch, "database"), join(scratch, "extracted")];
  try {
    await cp(join("dist", path), database, { recursive: true });
    await extractPack(database, extracted);
    const files = (await readdir(extracted)).map((file) => readFile(join(extracted, file), "utf8"));
    return (await Promise.all(files)).map((text) => JSON.parse(text)).toSorted((a, b) => a._id.localeCompare(b._id));
  } finally {
    await rm(scratch, { recursive: true });
  }
}

/** The documents of each built pack, by the pack's name. */
export const packs = Object.fromEntries(
  await Promise.all(manifest.packs.map(async ({ name, path }) => [name, await readPack(path)])),
);

/** Every document, embedded ones included, by UUID. */
export const documents = new Map(
  manifest.packs.flatMap(({ name, type }) =>
    packs[name].flatMap((document) => {
      const uuid = `Compendium.${manifest.id}.${name}.${type}.${document._id}`;
      return [
        [uuid, document],
        ...(document.items ?? []).map((item) => [`${uuid}.Item.${item._id}`, item]),
        ...(document.pages ?? []).map((page) => [`${uuid}.JournalEntryPage.${page._id}`, page]),
      ];
    }),
  ),
);

export function htmlOf(journal) {
  return journal.pages.map((page) => page.text?.content ?? "").join(" ");
}

import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import type { Manifest, Source } from "../shared/protocol.ts";

/** A built system, as Foundry finds it in `Data/systems`. */
export interface System {
  folder: string;
  manifest: Manifest;
  packs: Record<string, Source[]>;
}

/** Opening a LevelDB rewrites its files, so this reads a copy. */
async function readPack(path: string): Promise<Source[]> {
  const scratch = await mkdtemp(join(tmpdir(), "sandbox-pack-"));
  const entries = new Map<string, Source>();
  const transformEntry = (entry: object): false => {
    const json = JSON.stringify(entry, (key, value: unknown) => (key === "_key" ? undefined : value));
    const { _key, _id } = entry as Source;
    if (!String(_key).startsWith("!folders!")) entries.set(_id, JSON.parse(json) as Source);
    return false;
  };
  try {
    await cp(path, join(scratch, "pack"), { recursive: true });
    await extractPack(join(scratch, "pack"), join(scratch, "unused"), { transformEntry });
  } finally {
    await rm(scratch, { recursive: true });
  }
  return [...entries.values()].sort((a, b) => Number(a.sort ?? 0) - Number(b.sort ?? 0));
}

export async function loadSystem(folder: string): Promise<System> {
  const manifest = JSON.parse(await readFile(join(folder, "system.json"), "utf8")) as Manifest;
  const packs: System["packs"] = {};
  for (const { name, path } of manifest.packs) packs[name] = await readPack(join(folder, path));
  return { folder, manifest, packs };
}

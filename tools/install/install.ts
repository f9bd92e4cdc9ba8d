import { cp, lstat, mkdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { readBuild, readManifest } from "../build/manifest.ts";
import { look } from "./look.ts";
import { abandonedStagings, makeStaging } from "./staging.ts";

export interface Installed {
  folder: string;
  version: string;
  /** The version that was there before. */
  replaced: string | null;
  /** Folders with what could not be deleted of old copies. */
  leftovers: string[];
}

/** A running Foundry touches its lock every few seconds. One that crashed leaves it to grow old. */
const LOCK_LIFE_MS = 30_000;

/** Foundry holds the compendium databases open, and reads manifests when it starts. */
async function refuseIfRunning(dataFolder: string): Promise<void> {
  const lock = await look(join(dataFolder, "Config", "options.json.lock"));
  if (lock && Date.now() - lock.mtimeMs < LOCK_LIFE_MS) {
    throw new Error(`Foundry VTT is running and has locked ${dataFolder}. Close it and try again.`);
  }
}

/** Names the copy in `folder`, or throws if it is something that its owner would not want replaced. */
async function oldCopy(folder: string, id: string): Promise<string | null> {
  const found = await lstat(folder).catch(() => null);
  if (!found) return null;
  // Only the link goes, so whatever it leads to is safe.
  if (found.isSymbolicLink()) return "a link";
  if (!found.isDirectory()) throw new Error(`${folder} is a file, not a copy of the system. Move it away first.`);
  if (await look(join(folder, ".git"))) {
    throw new Error(`${folder} is a git checkout, which installing would erase. Move it away first.`);
  }
  if (await look(join(folder, `${id}.lock`))) {
    throw new Error(`${folder} is locked against updates. Unlock it on Foundry's Game Systems tab first.`);
  }
  const old = await readManifest(folder).catch(() => null);
  if (old?.id && old.id !== id) throw new Error(`${folder} holds another system, "${old.id}". Move it away first.`);
  return old?.version ?? "a damaged copy";
}

/** Returns the folders that could not be deleted. */
async function remove(folders: string[]): Promise<string[]> {
  const results = await Promise.allSettled(folders.map((folder) => rm(folder, { recursive: true, force: true })));
  return folders.filter((_, index) => results[index]!.status === "rejected");
}

/** Copies the built system in `build` to `Data/systems`. An older copy stays in place until the new one is whole. */
export async function install(build: string, dataFolder: string): Promise<Installed> {
  const { id, version } = await readBuild(build);
  const systems = join(dataFolder, "Data", "systems");
  const folder = join(systems, id);
  await refuseIfRunning(dataFolder);
  const replaced = await oldCopy(folder, id);

  await mkdir(systems, { recursive: true });
  const abandoned = await abandonedStagings(systems, id);
  const staging = await makeStaging(systems, id);
  const [fresh, old] = [join(staging, "new"), join(staging, "old")];

  try {
    await cp(build, fresh, { recursive: true, dereference: true });
    if (replaced) await rename(folder, old);
    await rename(fresh, folder);
  } catch (error) {
    // If this fails too, its error names where the old copy is, and nothing is deleted.
    if (await lstat(old).catch(() => null)) await rename(old, folder);
    await remove([staging]);
    throw error;
  }
  return { folder, version, replaced, leftovers: await remove([staging, ...abandoned]) };
}

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";

/** The part of `system.json` that the tools read. */
export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules: string[];
  styles: { src: string }[];
  languages: { path: string }[];
  packs: { path: string }[];
  license: string;
}

export async function readManifest(folder: string): Promise<Manifest> {
  return JSON.parse(await readFile(join(folder, "system.json"), "utf8")) as Manifest;
}

/** Reads the manifest of a built system, having checked that every file it names is there. */
export async function readBuild(folder: string): Promise<Manifest> {
  const requireFile = (path: string): void => {
    if (existsSync(join(folder, path))) return;
    throw new Error(`The system in ${folder} is incomplete: it lacks ${path}. Build or download it again.`);
  };
  requireFile("system.json");
  const manifest = await readManifest(folder);
  const { esmodules, styles, languages, packs, license } = manifest;
  const listed = [...languages, ...packs].map(({ path }) => path);
  [...esmodules, ...styles.map(({ src }) => src), ...listed, license].forEach(requireFile);
  return manifest;
}

import { cp, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Plugin } from "vite";
import { buildPacks } from "./packs.ts";

const COPIED = ["system.json", "LICENSE", "templates", "assets"];

/** Foundry loads one file per language; the sources are split by topic. */
async function joinLanguage(language: string, outDir: string): Promise<void> {
  const strings: Record<string, object> = {};
  for (const file of await readdir(join("lang", language))) {
    const topic = JSON.parse(await readFile(join("lang", language, file), "utf8")) as Record<string, object>;
    for (const [root, entries] of Object.entries(topic)) strings[root] = { ...strings[root], ...entries };
  }
  await mkdir(join(outDir, "lang"), { recursive: true });
  await writeFile(join(outDir, "lang", `${language}.json`), JSON.stringify(strings));
}

/** Adds everything but the script and the styles to the build. */
export function systemFiles(): Plugin {
  return {
    name: "fourfold-system-files",
    apply: "build",
    async writeBundle({ dir = "dist" }): Promise<void> {
      for (const path of COPIED) await cp(path, join(dir, path), { recursive: true });
      for (const language of await readdir("lang")) await joinLanguage(language, dir);
      await buildPacks(dir);
    },
  };
}

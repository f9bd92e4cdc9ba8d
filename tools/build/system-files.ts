import { cp, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Plugin } from "vite";
import { buildPacks } from "./packs.ts";
import { joinTopics, type Strings } from "./topics.ts";

const COPIED = ["system.json", "LICENSE", "templates", "assets"];

/** Foundry loads one file per language; the sources are split by topic. */
async function joinLanguage(language: string, outDir: string): Promise<void> {
  const topics: Strings[] = [];
  for (const file of await readdir(join("lang", language))) {
    topics.push(JSON.parse(await readFile(join("lang", language, file), "utf8")) as Strings);
  }
  await mkdir(join(outDir, "lang"), { recursive: true });
  await writeFile(join(outDir, "lang", `${language}.json`), JSON.stringify(joinTopics(topics)));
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

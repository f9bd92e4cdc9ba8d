import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, readFile, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { precompile } from "./templates.ts";

const SOURCES = fileURLToPath(new URL("..", import.meta.url));
export const ROOT = join(SOURCES, "../..");
const CACHE = join(ROOT, ".sandbox/client");

async function fingerprint(): Promise<string> {
  const hash = createHash("sha1").update(await readFile(join(ROOT, "package-lock.json")));
  for (const file of (await readdir(SOURCES, { recursive: true })).sort()) {
    if (/\.\w+$/.test(file)) hash.update(await readFile(join(SOURCES, file)));
  }
  return hash.digest("hex").slice(0, 12);
}

/** Compiles the text in each call of `view`, unless it has a `${}` or an escape. */
function precompileViews(code: string): string {
  return code.replaceAll(/(?<=\bview\(\s*)`([^`$\\]*)`/g, (_, source: string) => precompile(source));
}

async function buildClient(): Promise<string> {
  const folder = join(CACHE, await fingerprint());
  if (existsSync(folder)) return folder;
  await mkdir(CACHE, { recursive: true });
  const outDir = await mkdtemp(`${folder}-`);
  const root = join(SOURCES, "client");
  const { build } = await import("vite");
  await build({
    configFile: false,
    root,
    logLevel: "error",
    plugins: [
      { name: "precompile-views", enforce: "pre", transform: { filter: { code: "view(" }, handler: precompileViews } },
    ],
    build: {
      outDir,
      target: "esnext",
      minify: false,
      modulePreload: false,
      rolldownOptions: { input: [join(root, "index.html"), join(root, "game.html")], output: { keepNames: true } },
    },
  });
  // Another test worker may have finished the same build first.
  await rename(outDir, folder).catch(() => rm(outDir, { recursive: true }));
  return folder;
}

let building: Promise<string> | undefined;

/** Builds the browser's half of the sandbox, unless these sources have been built before. Returns its folder. */
export function bundleClient(): Promise<string> {
  return (building ??= buildClient());
}

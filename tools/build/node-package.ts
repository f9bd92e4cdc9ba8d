import { execFile } from "node:child_process";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { build, type BuildOptions, type Plugin } from "vite";

export const TSC = join(dirname(createRequire(import.meta.url).resolve("typescript/package.json")), "bin", "tsc");

async function bundle(entry: string, outDir: string, file: string, options: BuildOptions = {}): Promise<void> {
  const rolldownOptions = { output: { entryFileNames: file } };
  const lib = { entry, formats: ["es" as const] };
  await build({
    configFile: false,
    logLevel: "warn",
    build: { lib, outDir, rolldownOptions, emptyOutDir: false, minify: false, target: "node20", ...options },
  });
}

async function declareRules(outDir: string): Promise<void> {
  await promisify(execFile)(process.execPath, [TSC, "-p", "src/rules", "--noCheck", "--outDir", outDir]);
}

/** Adds what the npm package offers outside Foundry: the rules as a typed module, and the `fourfold` command. */
export function nodePackage(): Plugin {
  return {
    name: "fourfold-node-package",
    apply: "build",
    async writeBundle({ dir = "dist" }): Promise<void> {
      await Promise.all([
        declareRules(join(dir, "types")),
        bundle("src/rules/index.ts", dir, "rules.js"),
        bundle("tools/install/main.ts", join(dir, "..", "bin"), "fourfold.js", { ssr: true }),
      ]);
    },
  };
}

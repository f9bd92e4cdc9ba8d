/** These read dist/ and bin/, so `npm run build` comes first. */
import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { cpSync, existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import pkg from "../../package.json" with { type: "json" };
import { TSC } from "../../tools/build/node-package.ts";
import { readBuild, readManifest } from "../../tools/build/manifest.ts";
import { contents, filesIn, smallSystem, tempFolder, under, write } from "./folders.ts";
import { manifestSchema } from "./manifest-schema.ts";

function node(cwd, ...args) {
  return spawnSync(process.execPath, args, { cwd, encoding: "utf8" });
}

/** A project with only the package's published files in it, and none of our dependencies. */
function consumer(files = {}) {
  const folder = tempFolder(files);
  for (const path of ["package.json", ...pkg.files]) {
    cpSync(path, join(folder, "node_modules/fourfold", path), { recursive: true });
  }
  return folder;
}

describe("the built system", () => {
  test("has a manifest that fits the schema", async () => {
    expect(manifestSchema.safeParse(await readManifest("dist")).error?.issues).toBeUndefined();
  });

  test("has every file that its manifest names, and the version of the package", async () => {
    const lock = JSON.parse(readFileSync("package-lock.json", "utf8"));
    expect([(await readBuild("dist")).version, lock.version]).toEqual([pkg.version, pkg.version]);
  });

  test("carries the notices of the libraries in its script", () => {
    expect(readFileSync("dist/LIBRARIES.md", "utf8")).toMatch(
      /## idiomorph.*## papaparse.*Copyright.*## valibot.*Copyright/s,
    );
  });

  test("has each pack once, and in a folder", async () => {
    const { id, packs, packFolders } = await readManifest("dist");
    const inside = (folder) => [...folder.packs, ...(folder.folders ?? []).flatMap(inside)];
    const names = new Set(packs.map(({ name }) => name));
    expect(new Set(packFolders.flatMap(inside))).toEqual(names);
    expect(packs.map(({ system, path }) => [system, path])).toEqual([...names].map((name) => [id, `packs/${name}`]));
  });

  test("has every file that it names by its full path", () => {
    const named = filesIn("dist").flatMap(
      (file) => readFileSync(join("dist", file), "latin1").match(/(?<=systems\/fourfold\/)[\w/-]+\.(hbs|svg)\b/g) ?? [],
    );
    expect(named.filter((path) => !existsSync(join("dist", path)))).toEqual([]);
  });
});

describe("the package", () => {
  test("exports the rules as one file that needs nothing else", () => {
    const script = `import * as rules from "./rules.mjs";
      console.log(Object.keys(rules).join(), rules.lots.odds({ attribute: 4, difficulty: 4 }).success);`;
    const folder = tempFolder({ "main.mjs": script, "rules.mjs": readFileSync("dist/rules.js", "utf8") });
    expect(node(folder, "main.mjs").stdout).toBe("grit,lots,pool,task 0.875\n");
  });

  test("can be imported by name, with types that catch a mistake", () => {
    const folder = consumer({
      "main.mts": `import { lots, pool } from "fourfold";
        const lot: lots.Lot | null = lots.resolve({ weal: 4, woe: 4 }).lot;
        // @ts-expect-error
        () => pool.suggest({ rank: 1, focus: 2, burden: 1 });
        console.log(lot);`,
    });
    expect(node(folder, TSC, "--strict", "--module", "nodenext", "main.mts")).toMatchObject({ stdout: "", status: 0 });
    expect(node(folder, "main.mjs").stdout).toBe("crit\n");
  });
});

describe("the fourfold command", () => {
  const run = (folder, ...args) => node(folder, join("node_modules/fourfold", pkg.bin.fourfold), ...args);

  test("installs the whole build and says what to do next", () => {
    const folder = consumer({ "vtt/Data/": "" });
    const installed = join(folder, "vtt/Data/systems/fourfold");
    const { stdout, stderr, status } = run(folder, "install", "--data", "vtt");
    expect({ stderr, status }).toEqual({ stderr: "", status: 0 });
    expect(stdout).toContain(`Installed Fourfold ${pkg.version} in ${installed}.\nNext:`);
    expect(contents(installed)).toEqual(contents("dist"));
  });

  test.each([
    [[], "Usage: fourfold install"],
    [["instal"], 'Unknown command "instal"'],
    [["install", "vtt"], "Usage: fourfold install"],
    [["install", "--dta", "vtt"], "--dta"],
    [["install", "--data"], "--data"],
    [["install", "--data", "nowhere"], "nowhere does not exist"],
  ])("fails on %j with a message and no stack", (args, message) => {
    const { stderr, status } = run(consumer(), ...args);
    expect(status).toBe(1);
    expect(stderr).toContain(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  test("prints its version and its help", () => {
    const folder = consumer();
    expect(run(folder, "--version")).toMatchObject({ stdout: `${pkg.version}\n`, status: 0 });
    expect(run(folder, "--help")).toMatchObject({ stdout: expect.stringContaining("--data DIR"), status: 0 });
  });
});

test("the size report fails on a budget that is missed, and says which", () => {
  const folder = tempFolder(under("dist", smallSystem("1.0.0")));
  const size = () => node(folder, createRequire(import.meta.url).resolve("tsx/cli"), resolve("tools/size.ts"));
  expect(size().status).toBe(0);
  write(folder, { "dist/main.css": randomBytes(13_000).toString("hex") });
  const { stdout, status } = size();
  expect(status).toBe(1);
  expect(stdout).toMatch(/^Script.* 140 kB +ok\nStyles.* 12 kB +OVER.*\nRelease.* 1500 kB +ok$/m);
});

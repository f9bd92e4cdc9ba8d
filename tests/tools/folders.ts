import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, sep } from "node:path";
import { onTestFinished } from "vitest";

/** Writes files by their paths. A path that ends in a slash is an empty folder. */
export function write(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    const isFolder = path.endsWith("/");
    mkdirSync(join(folder, isFolder ? path : dirname(path)), { recursive: true });
    if (!isFolder) writeFileSync(join(folder, path), typeof content === "string" ? content : JSON.stringify(content));
  }
}

/** A folder that lasts as long as the test. */
export function tempFolder(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "fourfold test é ")));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  write(folder, files);
  return folder;
}

/** The paths of the files in a folder and all below it. */
export function filesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, "/"))
    .sort((a, b) => a.localeCompare(b));
}

export function contents(folder) {
  return Object.fromEntries(filesIn(folder).map((path) => [path, readFileSync(join(folder, path), "latin1")]));
}

export function under(prefix, files) {
  return Object.fromEntries(Object.entries(files).map(([path, content]) => [`${prefix}/${path}`, content]));
}

/** The files of a very small built system. */
export function smallSystem(version) {
  const paths = { esmodules: ["main.mjs"], styles: [{ src: "main.css" }], packs: [{ path: "packs/gear" }] };
  const manifest = { id: "fourfold", title: "Fourfold", version, license: "LICENSE", languages: [], ...paths };
  return {
    "system.json": JSON.stringify(manifest),
    "main.mjs": `// ${version}`,
    "main.css": "",
    LICENSE: "MIT",
    [`packs/gear/${version}.ldb`]: "gear",
  };
}

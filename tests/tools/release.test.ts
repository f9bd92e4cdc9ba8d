import { existsSync, readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { install } from "../../tools/install/install.ts";
import { release } from "../../tools/release/release.ts";
import { contents, filesIn, smallSystem, tempFolder, under, write } from "./folders.ts";

const HOST = "https://example.com/games";
const REPOSITORY = "https://github.com/OWNER/NAME";
const WORKFLOW = {
  GITHUB_SERVER_URL: "https://github.com",
  GITHUB_REPOSITORY: "OWNER/NAME",
  GITHUB_REF_TYPE: "tag",
  GITHUB_REF_NAME: "v1.2.0",
};
const ON_HOST = { manifest: `${HOST}/system.json`, download: `${HOST}/fourfold-1.2.0.zip` };
const ON_GITHUB = {
  manifest: `${REPOSITORY}/releases/latest/download/system.json`,
  download: `${REPOSITORY}/releases/download/v1.2.0/fourfold-1.2.0.zip`,
};

function project(version = "1.2.0") {
  return tempFolder({ "package.json": { version }, ...under("dist", smallSystem(version)) });
}

function released(folder) {
  const text = readFileSync(join(folder, "release/system.json"), "utf8");
  const manifest = JSON.parse(text);
  const zip = readFileSync(join(folder, "release", manifest.download.split("/").at(-1)));
  const files = Object.fromEntries(Object.entries(unzipSync(zip)).map(([path, bytes]) => [path, strFromU8(bytes)]));
  return { text, manifest, zip, files };
}

test.each([
  [undefined, WORKFLOW, ON_GITHUB],
  [undefined, { ...WORKFLOW, GITHUB_REF_TYPE: "branch", GITHUB_REF_NAME: "main" }, ON_GITHUB],
  [REPOSITORY, {}, ON_GITHUB],
  [`${REPOSITORY}.git`, {}, ON_GITHUB],
  [`${REPOSITORY}/releases/`, {}, ON_GITHUB],
  [HOST, WORKFLOW, ON_HOST],
  [` ${HOST}/ `, {}, ON_HOST],
  [`${HOST}/system.json`, {}, ON_HOST],
])("the manifest takes its addresses from %j or the workflow", async (url, env, addresses) => {
  const folder = project();
  expect(await release(folder, url, env)).toContain(addresses.manifest);
  expect(released(folder).manifest).toMatchObject({ version: "1.2.0", ...addresses });
});

test("the zip holds the build at its root, with the published manifest", async () => {
  const folder = project();
  write(folder, { "release/fourfold-1.1.0.zip": "" });
  await release(folder, HOST, {});
  const { text, files } = released(folder);
  expect(files).toEqual({ ...smallSystem("1.2.0"), "system.json": text });
  expect(filesIn(join(folder, "release"))).toEqual(["fourfold-1.2.0.zip", "system.json"]);
  expect(contents(join(folder, "dist"))).toEqual(smallSystem("1.2.0"));
});

test("the same files make the same zip, whatever their dates", async () => {
  const folders = [project(), project()];
  utimesSync(join(folders[0], "dist/main.mjs"), 0, 0);
  for (const folder of folders) await release(folder, HOST, {});
  expect(released(folders[0]).zip).toEqual(released(folders[1]).zip);
});

test.each([
  [undefined, {}, "where it will be published"],
  [
    undefined,
    { ...WORKFLOW, GITHUB_REF_NAME: "v1.3.0" },
    "The tag v1.3.0 does not match the version: it must be v1.2.0",
  ],
  ["example.com/games", {}, "not an http or https URL"],
  ["ftp://example.com", {}, "not an http or https URL"],
  ["https://me:secret@example.com", {}, "cannot have a login"],
  [`${HOST}?v=1`, {}, "a query"],
  ["https://github.com/OWNER", {}, "names no repository"],
])("a mistake with %j makes no release", async (url, env, cause) => {
  const folder = project();
  await expect(release(folder, url, env)).rejects.toThrow(cause);
  expect(existsSync(join(folder, "release"))).toBe(false);
});

test("the package and the manifest must agree on the version", async () => {
  const folder = project();
  write(folder, { "package.json": { version: "1.3.0" } });
  await expect(release(folder, HOST, {})).rejects.toThrow(
    "package.json has the version 1.3.0 and system.json has 1.2.0",
  );
});

test("each release installs over the last, and the world is untouched", async () => {
  const world = { "Data/worlds/ours/data/actors/000003.log": "the party" };
  const data = tempFolder(world);
  for (const version of ["1.2.0", "1.3.0"]) {
    const folder = project(version);
    await release(folder, HOST, {});
    const { files, manifest } = released(folder);
    expect(manifest).toMatchObject({ version, manifest: ON_HOST.manifest });
    await install(tempFolder(files), data);
    expect(contents(data)).toEqual({ ...world, ...under("Data/systems/fourfold", files) });
  }
});

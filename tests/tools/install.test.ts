import { spawnSync } from "node:child_process";
import { chmodSync, readdirSync, symlinkSync, utimesSync } from "node:fs";
import { cp, rename, rm } from "node:fs/promises";
import { basename, join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { explain } from "../../tools/install/explain.ts";
import { install } from "../../tools/install/install.ts";
import { makeStaging } from "../../tools/install/staging.ts";
import { contents, smallSystem, tempFolder, under } from "./folders.ts";

// The real calls, unless a test makes one fail.
vi.mock("node:fs/promises", { spy: true });
const real = await vi.importActual("node:fs/promises");
afterEach(() => vi.resetAllMocks());

const TARGET = "Data/systems/fourfold";
const OTHERS = { "Data/worlds/ours/world.json": "{}", "Data/systems/other/system.json": "{}" };
const OLD = under(TARGET, smallSystem("1.0.0"));
const NEW = smallSystem("2.0.0");

function failure(code) {
  return Object.assign(new Error(code), { code });
}

async function expectRefusal(data, cause, build = tempFolder(NEW)) {
  const state = () => [contents(data), new Set(readdirSync(data, { recursive: true }))];
  const before = state();
  expect(await install(build, data).then(() => "installed", explain)).toContain(cause);
  expect(state()).toEqual(before);
}

test("a first install makes the systems folder", async () => {
  const data = tempFolder({ "Data/": "" });
  const installed = await install(tempFolder(NEW), data);
  expect(installed).toEqual({ folder: join(data, TARGET), version: "2.0.0", replaced: null, leftovers: [] });
  expect(contents(data)).toEqual(under(TARGET, NEW));
});

test.each([
  ["1.0.0", OLD],
  ["a damaged copy", { [`${TARGET}/system.json`]: "{" }],
])("an update leaves nothing of %s, and touches nothing else", async (replaced, old) => {
  const data = tempFolder({ ...OTHERS, ...old });
  expect(await install(tempFolder(NEW), data)).toMatchObject({ replaced });
  expect(contents(data)).toEqual({ ...OTHERS, ...under(TARGET, NEW) });
  expect(readdirSync(join(data, "Data/systems"))).toEqual(["fourfold", "other"]);
});

test("a link is replaced, and what it led to is kept", async () => {
  const [data, linked] = [tempFolder(OTHERS), tempFolder(smallSystem("1.0.0"))];
  symlinkSync(linked, join(data, TARGET), "junction");
  await install(tempFolder(NEW), data);
  expect(contents(join(data, TARGET))).toEqual(NEW);
  expect(contents(linked)).toEqual(smallSystem("1.0.0"));
});

test.each([
  ["is a git checkout", { ...OLD, [`${TARGET}/.git/HEAD`]: "" }],
  ["is locked against updates", { ...OLD, [`${TARGET}/fourfold.lock`]: "" }],
  ["holds another system", { [`${TARGET}/system.json`]: { id: "other" } }],
  ["is a file", { [TARGET]: "" }],
  ["file is in the way", { "Data/systems": "" }],
])("nothing changes when it says: %s", (cause, files) => expectRefusal(tempFolder(files), cause));

test.each(["system.json", "main.mjs", "packs/gear"])("a build without %s is refused", async (path) => {
  const build = tempFolder(NEW);
  await rm(join(build, path), { recursive: true });
  await expectRefusal(tempFolder(OLD), `it lacks ${path}`, build);
});

test("a running Foundry stops the install, and a lock left by a crash does not", async () => {
  const data = tempFolder({ ...OLD, "Config/options.json.lock/": "" });
  await expectRefusal(data, "Foundry VTT is running");
  utimesSync(join(data, "Config/options.json.lock"), 0, 0);
  expect(await install(tempFolder(NEW), data)).toMatchObject({ replaced: "1.0.0" });
});

test("the old copy survives a disk that fills up halfway", async () => {
  cp.mockImplementationOnce(async (from, to) => {
    await real.cp(join(from, "system.json"), join(to, "system.json"));
    throw failure("ENOSPC");
  });
  await expectRefusal(tempFolder(OLD), "The disk is full");
});

test("the old copy survives being in use", async () => {
  rename.mockRejectedValueOnce(failure("EBUSY"));
  await expectRefusal(tempFolder(OLD), "locked by another program");
});

test("the old copy is put back if the new one cannot take its place", async () => {
  rename.mockImplementationOnce(real.rename).mockRejectedValueOnce(failure("EPERM"));
  await expectRefusal(tempFolder(OLD), "Permission was denied");
});

test("an old copy that cannot be deleted is reported, and the install stands", async () => {
  const data = tempFolder(OLD);
  rm.mockRejectedValueOnce(failure("EBUSY"));
  const { leftovers } = await install(tempFolder(NEW), data);
  expect(leftovers.map(contents)).toEqual([under("old", smallSystem("1.0.0"))]);
  expect(contents(join(data, TARGET))).toEqual(NEW);
});

/** Runs an installer that is killed between its two renames, when the old copy is only in its staging folder. */
function killInstaller(data) {
  const script = `
    import fs from "node:fs/promises";
    import { syncBuiltinESMExports } from "node:module";
    const { rename } = fs;
    fs.rename = (from, to) => rename(from, to).then(() => process.kill(process.pid, "SIGKILL"));
    syncBuiltinESMExports();
    const { install } = await import("./tools/install/install.ts");
    await install(...process.argv.slice(1));`;
  spawnSync(process.execPath, ["--import=tsx", "--input-type=module", "--eval", script, tempFolder(NEW), data]);
}

test("what a killed installer left is kept while it is the only copy, and cleared by the next install", async () => {
  const data = tempFolder(OLD);
  killInstaller(data);
  expect(readdirSync(join(data, "Data/systems"))).toEqual([expect.stringMatching(/^\.fourfold-/)]);
  cp.mockRejectedValueOnce(failure("ENOSPC"));
  await expectRefusal(data, "The disk is full");
  await install(tempFolder(NEW), data);
  expect(readdirSync(join(data, "Data/systems"))).toEqual(["fourfold"]);
});

test("a folder that an installer may be using, or that none made, is left alone", async () => {
  const [stale, elsewhere, backup] = [".fourfold-a1B2c3", ".fourfold-elsewhere-99999999-a1B2c3", ".fourfold-backup"];
  const files = { [`${stale}/new/a`]: "", [`${elsewhere}/new/a`]: "", [`${backup}/system.json`]: "{}" };
  const data = tempFolder(under("Data/systems", files));
  const systems = join(data, "Data/systems");
  const running = basename(await makeStaging(systems, "fourfold"));
  for (const name of [stale, backup, running]) utimesSync(join(systems, name), 0, 0);
  await install(tempFolder(NEW), data);
  expect(new Set(readdirSync(systems))).toEqual(new Set([elsewhere, backup, running, "fourfold"]));
});

test.skipIf(process.platform === "win32")("a read-only folder is named as the cause", async () => {
  const [data, build] = [tempFolder(OLD), tempFolder(NEW)];
  const user = process.geteuid();
  for (const folder of [data, build, join(data, "Data/systems")]) chmodSync(folder, 0o555);
  // Permissions do not bind root.
  process.seteuid(user || "nobody");
  try {
    await expectRefusal(data, "the folder is read-only", build);
  } finally {
    process.seteuid(user);
    for (const folder of [data, build, join(data, "Data/systems")]) chmodSync(folder, 0o755);
  }
});

import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findDataFolder } from "../../tools/install/data-folder.ts";
import { tempFolder, write } from "./folders.ts";

const USUAL = ".local/share/FoundryVTT";

function linux(files) {
  return { platform: "linux", home: tempFolder(files), env: {} };
}

describe("with no folder named", () => {
  test.each([
    ["win32", "AppData/Local/FoundryVTT"],
    ["darwin", "Library/Application Support/FoundryVTT"],
    ["linux", USUAL],
    ["linux", "FoundryVTT"],
  ])("on %s it finds ~/%s", async (platform, place) => {
    const home = tempFolder({ [`${place}/Data/`]: "" });
    expect(await findDataFolder(undefined, { platform, home, env: {} })).toBe(join(home, place));
  });

  test.each([
    ["win32", "LOCALAPPDATA", "other"],
    ["linux", "XDG_DATA_HOME", "other"],
    ["linux", "FOUNDRY_VTT_DATA_PATH", "other/FoundryVTT"],
  ])("on %s it heeds %s", async (platform, variable, value) => {
    const { home } = linux({ "other/FoundryVTT/Data/": "", [`${USUAL}/Data/`]: "" });
    const env = { [variable]: join(home, value) };
    expect(await findDataFolder(undefined, { platform, home, env })).toBe(join(home, "other/FoundryVTT"));
  });

  test("it follows the configuration to moved data, and never falls back on what was left behind", async () => {
    const machine = linux({ [`${USUAL}/Data/`]: "" });
    const moved = tempFolder();
    write(machine.home, { [`${USUAL}/Config/options.json`]: `\uFEFF${JSON.stringify({ dataPath: moved })}` });
    await expect(findDataFolder(undefined, machine)).rejects.toThrow(`puts Foundry's data in ${moved}`);
    write(moved, { "Data/": "" });
    expect(await findDataFolder(undefined, machine)).toBe(moved);
  });

  test("a configuration with no data path leaves the data where it is", async () => {
    const machine = linux({ [`${USUAL}/Data/`]: "", [`${USUAL}/Config/options.json`]: { dataPath: null } });
    expect(await findDataFolder(undefined, machine)).toBe(join(machine.home, USUAL));
  });

  test("a damaged configuration is named", async () => {
    const machine = linux({ [`${USUAL}/Data/`]: "", [`${USUAL}/Config/options.json`]: "{" });
    await expect(findDataFolder(undefined, machine)).rejects.toThrow("options.json is not valid JSON");
  });

  test("finding nothing, it says where it looked and what to do", async () => {
    const machine = { ...linux({}), platform: "darwin" };
    await expect(findDataFolder(undefined, machine)).rejects.toThrow(/not found in .*Application Support.*--data/);
  });
});

describe("with a folder named", () => {
  test.each(["~/vtt", "~/vtt/", ' "~/vtt" ', "~/vtt/Data", "~/vtt/Data/systems/"])("%j will do", async (typed) => {
    const machine = linux({ "vtt/Data/systems/": "", [`${USUAL}/Data/`]: "" });
    machine.env.FOUNDRY_VTT_DATA_PATH = join(machine.home, USUAL);
    expect(await findDataFolder(typed, machine)).toBe(join(machine.home, "vtt"));
  });

  test("its configuration counts only if it holds no Data itself", async () => {
    const moved = tempFolder({ "Data/": "" });
    const machine = linux({ "Config/options.json": { dataPath: moved } });
    expect(await findDataFolder("~", machine)).toBe(moved);
    write(machine.home, { "Data/": "" });
    expect(await findDataFolder("~", machine)).toBe(machine.home);
  });

  test.each([
    ["~/missing", "does not exist"],
    ["~/program/main.js", "is a file, not a folder"],
    ["~/program", "has no Data folder in it"],
    ["", "is blank"],
  ])("%j is refused: it %s", async (typed, cause) => {
    const machine = linux({ "program/main.js": "", [`${USUAL}/Data/`]: "" });
    await expect(findDataFolder(typed, machine)).rejects.toThrow(cause);
  });
});

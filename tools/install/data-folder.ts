import { readFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { look } from "./look.ts";

export interface Machine {
  platform: NodeJS.Platform;
  home: string;
  env: NodeJS.ProcessEnv;
}

const ADVICE =
  "Pass --data with the User Data Path from Foundry's configuration: the folder that holds Config and Data.";

/** Where Foundry keeps user data unless told otherwise, in the order in which it tries them. */
function usualPlaces({ platform, home, env }: Machine): string[] {
  if (platform === "win32") return [join(env.LOCALAPPDATA || join(home, "AppData", "Local"), "FoundryVTT")];
  if (platform === "darwin") return [join(home, "Library", "Application Support", "FoundryVTT")];
  const parents = [env.XDG_DATA_HOME || [], join(home, ".local", "share"), home, "/local"].flat();
  return [...new Set(parents)].map((parent) => join(parent, "FoundryVTT"));
}

async function holdsData(folder: string): Promise<boolean> {
  return (await look(join(folder, "Data")))?.isDirectory() ?? false;
}

/** The folder to which the user has moved their data in Foundry's configuration, if they have. */
async function configuredPath(folder: string): Promise<string | null> {
  const file = join(folder, "Config", "options.json");
  if (!(await look(file))) return null;
  // Trimming also drops the byte order mark that Windows editors add.
  const text = (await readFile(file, "utf8")).trim();
  let dataPath: unknown;
  try {
    ({ dataPath } = JSON.parse(text) as { dataPath?: unknown });
  } catch {
    throw new Error(`${file} is not valid JSON. ${ADVICE}`);
  }
  if (typeof dataPath !== "string" || !dataPath) return null;
  const moved = resolve(folder, dataPath);
  if (await holdsData(moved)) return moved;
  throw new Error(`${file} puts Foundry's data in ${moved}, but there is no Data folder there. ${ADVICE}`);
}

/** Undoes what shells leave in a path: stray spaces and quotes, and an unexpanded `~`. */
function tidy(typed: string, home: string): string {
  const path = typed.trim().replace(/^"|"$/g, "");
  if (!path) throw new Error(`The folder's name is blank. ${ADVICE}`);
  return resolve(path.replace(/^~(?=$|[\\/])/, () => home));
}

/** A named folder that holds Data is taken at its word: a container's `options.json` gives a path inside the container. */
async function checkNamed(folder: string): Promise<string> {
  const found = await look(folder);
  if (!found) throw new Error(`${folder} does not exist. ${ADVICE}`);
  if (!found.isDirectory()) throw new Error(`${folder} is a file, not a folder. ${ADVICE}`);
  if (await holdsData(folder)) return folder;
  const data = basename(folder) === "systems" ? dirname(folder) : folder;
  if (basename(data) === "Data") return dirname(data);
  const moved = await configuredPath(folder);
  if (moved) return moved;
  throw new Error(`${folder} is not Foundry's data folder: it has no Data folder in it. ${ADVICE}`);
}

/** The folder that holds Foundry's `Data`. `typed` may also name that `Data`, or its `systems`. */
export async function findDataFolder(typed: string | undefined, machine: Machine): Promise<string> {
  const named = typed ?? (machine.env.FOUNDRY_VTT_DATA_PATH || undefined);
  if (named !== undefined) return checkNamed(tidy(named, machine.home));
  const places = usualPlaces(machine);
  for (const place of places) {
    const moved = await configuredPath(place);
    if (moved) return moved;
    if (await holdsData(place)) return place;
  }
  throw new Error(
    `Foundry's data folder was not found in ${places.join(" or ")}. Foundry makes it when first started. ${ADVICE}`,
  );
}

/** The folder in which an installer keeps the `new` copy until it is whole, and then the `old` one until it is deleted. */
import { lstat, mkdtemp, readdir } from "node:fs/promises";
import { hostname } from "node:os";
import { join } from "node:path";

/** An install takes seconds. */
const LONGEST_INSTALL_MS = 10 * 60_000;

/** A data folder may be shared with another machine, whose process ids mean nothing here. */
function thisMachine(): string {
  return hostname().replaceAll(/\W/g, "");
}

/** Beside the target, because a rename cannot cross disks. It has no manifest of its own, so it is no system. */
export function makeStaging(systems: string, id: string): Promise<string> {
  return mkdtemp(join(systems, `.${id}-${thisMachine()}-${process.pid}-`));
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ESRCH";
  }
}

async function isAbandoned(systems: string, name: string, id: string): Promise<boolean> {
  const named = new RegExp(`^\\.${id}-(?:(\\w*)-(\\d+)-)?\\w{6}$`).exec(name);
  if (!named) return false;
  const [, machine, pid] = named;
  const folder = join(systems, name);
  // One that cannot be read, or has just gone, is left alone.
  const found = await Promise.all([lstat(folder), readdir(folder)]).catch(() => null);
  if (!found) return false;
  const [stats, inside] = found;
  if (!stats.isDirectory() || inside.some((entry) => entry !== "new" && entry !== "old")) return false;
  return machine === thisMachine() ? !isRunning(Number(pid)) : Date.now() - stats.mtimeMs > LONGEST_INSTALL_MS;
}

/** Those of installers that were killed. One may hold the only copy of the system, until another is in place. */
export async function abandonedStagings(systems: string, id: string): Promise<string[]> {
  const folders: string[] = [];
  for (const name of await readdir(systems)) {
    if (await isAbandoned(systems, name, id)) folders.push(join(systems, name));
  }
  return folders;
}

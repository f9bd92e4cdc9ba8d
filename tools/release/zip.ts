import { readdir, readFile, stat } from "node:fs/promises";
import { join, sep } from "node:path";
import { zipSync } from "fflate";

/** A fixed date, so that the same files make the same zip. The format has none before 1980. */
const MTIME = "2000-01-01T00:00:00";

/** Zips a folder's contents, with `replacements` in place of the files of those names. */
export async function zipFolder(folder: string, replacements: Record<string, Uint8Array> = {}): Promise<Uint8Array> {
  const files: Record<string, Uint8Array> = {};
  for (const path of (await readdir(folder, { recursive: true })).sort()) {
    const file = join(folder, path);
    if ((await stat(file)).isFile()) files[path.replaceAll(sep, "/")] = await readFile(file);
  }
  return zipSync({ ...files, ...replacements }, { level: 9, mtime: MTIME });
}

import type { Stats } from "node:fs";
import { stat } from "node:fs/promises";

/** Null if nothing is there. Unlike `existsSync`, a path that may not be read is an error and not an absence. */
export async function look(path: string): Promise<Stats | null> {
  try {
    return await stat(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT" || code === "ENOTDIR") return null;
    throw error;
  }
}

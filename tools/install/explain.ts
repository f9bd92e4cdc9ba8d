const DENIED =
  "Permission was denied: the folder is read-only, belongs to another user, or is locked by a program such as Foundry VTT.";

const CAUSES: Record<string, string> = {
  EACCES: DENIED,
  // Windows also reports a folder with an open file in it this way.
  EPERM: DENIED,
  EBUSY: "The folder is locked by another program. Close Foundry VTT and try again.",
  EROFS: "The disk is read-only.",
  ENOSPC: "The disk is full.",
  EDQUOT: "Your disk quota is used up.",
  EEXIST: "A file is in the way of a folder.",
};

/** Puts a file system error into plain words, followed by its own, which name the path. */
export function explain(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ? `${CAUSES[code]}\n${message}` : message;
}

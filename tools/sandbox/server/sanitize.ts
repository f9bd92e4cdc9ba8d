import sanitizeHtml from "sanitize-html";
import { ALLOWED_ATTRIBUTES, ALLOWED_TAGS } from "../shared/html.ts";
import { type Data, isPlainObject } from "../shared/objects.ts";
import type { DocumentName, Manifest } from "../shared/protocol.ts";

const CORE_FIELDS: Partial<Record<DocumentName, string[]>> = {
  ActiveEffect: ["description"],
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
};

function cleanPath(data: unknown, [step, ...rest]: string[]): void {
  if (!isPlainObject(data)) return;
  for (const [key, value] of Object.entries(data)) {
    if (step !== "*" && step !== key) continue;
    if (rest.length > 0) cleanPath(value, rest);
    else if (typeof value === "string") {
      data[key] = sanitizeHtml(value, { allowedTags: ALLOWED_TAGS, allowedAttributes: { "*": ALLOWED_ATTRIBUTES } });
    }
  }
}

/** Within `system`, only the paths that the manifest lists are cleaned. */
export function sanitize(manifest: Manifest, documentName: DocumentName, type: unknown, data: Data): void {
  const listed = manifest.documentTypes[documentName]?.[String(type)]?.htmlFields ?? [];
  const paths = [...(CORE_FIELDS[documentName] ?? []), ...listed.map((path) => `system.${path}`)];
  for (const path of paths) cleanPath(data, path.split("."));
}

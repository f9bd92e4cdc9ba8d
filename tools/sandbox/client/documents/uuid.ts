import type { Data } from "../../shared/objects.ts";
import type { DocumentName } from "../../shared/protocol.ts";
import { game } from "../game/globals.ts";
import type { CompendiumCollection } from "./compendium.ts";
import type { Document } from "./document.ts";

interface Parsed {
  pack: CompendiumCollection | undefined;
  type: string;
  id: string;
  embedded: string;
}

function parse(uuid: string): Parsed {
  const [, pack, type = "", id = "", embedded = ""] =
    /^(?:Compendium\.([\w-]+\.[\w-]+)\.)?(\w+)\.(\w+)(.*)/.exec(uuid) ?? [];
  return { pack: game.packs.get(pack), type: pack && !game.packs.has(pack) ? "" : type, id, embedded };
}

function descend(root: Document | null | undefined, path: string): Document | null {
  let document = root;
  for (const [, name, id] of path.matchAll(/(\w+)\.(\w+)/g)) {
    document = document?.getEmbeddedDocument(name as DocumentName, id);
  }
  return document ?? null;
}

/** For a pack it gives an index entry, unless the document has been loaded. */
export function fromUuidSync(uuid: string | null | undefined, { strict = true } = {}): Document | Data | null {
  const { pack, type, id, embedded } = parse(uuid ?? "");
  if (!pack) return descend(game.collections.get(type)?.get(id), embedded);
  if (!embedded) return pack.get(id) ?? pack.index.get(id) ?? null;
  if (!strict) return null;
  throw new Error(`fromUuidSync was invoked on UUID '${uuid}' which references an embedded document in a pack.`);
}

export async function fromUuid(
  uuid?: string | null,
  { relative }: { relative?: Document } = {},
): Promise<Document | null> {
  if (relative && uuid?.startsWith(".")) return fromUuid(relative.uuid.replace(/\.\w+$/, uuid));
  const { pack, id, embedded } = parse(uuid ?? "");
  return pack ? descend(await pack.getDocument(id), embedded) : (fromUuidSync(uuid) as Document | null);
}

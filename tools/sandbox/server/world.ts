import { type Delta, withDelta, withItemsMerged, writeToDelta } from "../shared/delta.ts";
import { applyChanges, type Data, deepClone, mapValues, randomID } from "../shared/objects.ts";
import { COLLECTIONS, type DocumentName, EMBEDDED, OWNERSHIP } from "../shared/protocol.ts";
import type { Manifest, Source, WorldData, Write, Written } from "../shared/protocol.ts";
import { isAllowed } from "./permissions.ts";
import { sanitize } from "./sanitize.ts";

type Shelf = Map<string, Source>;

const OWNED_BY_CREATOR = new Set<DocumentName>(["Actor", "Item", "JournalEntry", "Macro"]);

function shelve(sources: unknown): Shelf {
  return new Map(((sources ?? []) as Source[]).map((source) => [source._id, source]));
}

function take(shelf: Shelf, documentName: string, id: unknown): Source {
  const source = shelf.get(String(id));
  if (!source) throw new Error(`${documentName} "${String(id)}" does not exist!`);
  return source;
}

function identifyChildren(documentName: DocumentName, source: Data): void {
  for (const embedded of EMBEDDED[documentName] ?? []) {
    for (const child of (source[COLLECTIONS[embedded]] ?? []) as Data[]) {
      child._id ??= randomID();
      identifyChildren(embedded, child);
    }
  }
}

/** The stored documents. Like Foundry's server, it checks permissions and never runs the system's data models. */
export class World {
  readonly #shelves: Record<string, Shelf>;
  readonly #manifest: Manifest;

  constructor(manifest: Manifest, data: WorldData) {
    this.#manifest = manifest;
    this.#shelves = mapValues(data, shelve);
  }

  toJSON(): WorldData {
    return mapValues(this.#shelves, (shelf) => [...shelf.values()]);
  }

  all(documentName: DocumentName): Source[] {
    return [...this.#shelf(documentName).values()];
  }

  user(name: unknown): Source {
    const user = this.all("User").find((source) => source.name === name);
    if (!user) throw new Error(`This world has no user named "${String(name)}".`);
    return user;
  }

  /** Stores all of a write or none of it, and returns what every client is told. */
  write(userId: string, write: Write): Written {
    const { action, documentName, parentUuid } = write;
    const user = take(this.#shelf("User"), "User", userId);
    const { parent, token, actor } = this.#resolve(parentUuid);
    const shelf = parent ? shelve(this.#children(parent, documentName)) : this.#shelf(documentName);

    const data = write.data.map((sent) => {
      const change = action === "create" ? this.#complete(sent, write, userId) : (sent as Source);
      const target = action === "create" ? change : take(shelf, documentName, change._id);
      if (action === "create" && parent && shelf.has(change._id)) {
        const where = `${parentUuid?.split(".").at(-2)} [${parent._id}] ${COLLECTIONS[documentName]}`;
        throw new Error(`The _id [${change._id}] already exists within the parent collection: ${where}`);
      }
      // Only a copy of the parent's children, so a second use of the id in this write is refused too.
      if (action === "create" && parent) shelf.set(change._id, change);
      const owned =
        this.#shelf("Actor").get(String(target.actorId)) ?? (documentName === "Actor" ? target : (actor ?? parent));
      if (!isAllowed(documentName, { user, action, target, change, owned: owned ?? target })) {
        throw new Error(`User ${String(user.name)} lacks permission to ${action} ${documentName} [${target._id}]`);
      }
      sanitize(this.#manifest, documentName, target.type, change);
      change._stats = { ...(change._stats as Data), modifiedTime: Date.now(), lastModifiedBy: userId };
      return change;
    });

    const written = { ...write, data, userId };
    if (token) writeToDelta((token.delta ??= {}) as Delta, this.#baseOf(token), written);
    else {
      for (const change of data) {
        if (action === "delete") shelf.delete(change._id);
        else if (action === "create") shelf.set(change._id, deepClone(change));
        else {
          const stored = take(shelf, documentName, change._id);
          applyChanges(stored, withItemsMerged(stored, change));
        }
      }
      if (parent) parent[COLLECTIONS[documentName]] = [...shelf.values()];
    }
    return written;
  }

  #shelf(documentName: string): Shelf {
    return (this.#shelves[documentName] ??= new Map());
  }

  #baseOf(token: Source): Source {
    return take(this.#shelf("Actor"), "Actor", token.actorId);
  }

  #children(parent: Source, documentName: DocumentName): unknown {
    if (documentName !== "Actor") return parent[COLLECTIONS[documentName]];
    return [withDelta(this.#baseOf(parent), (parent.delta ?? {}) as Delta)];
  }

  #resolve(uuid: string | null): { parent?: Source; token?: Source; actor?: Source } {
    let parent: Source | undefined;
    let token: Source | undefined;
    let actor: Source | undefined;
    for (const [, name = "", id] of uuid?.matchAll(/(\w+)\.(\w+)/g) ?? []) {
      parent = take(parent ? shelve(this.#children(parent, name as DocumentName)) : this.#shelf(name), name, id);
      if (name === "Token") token = parent;
      if (name === "Actor") actor = parent;
    }
    return { parent, token, actor };
  }

  #complete(sent: Data, { documentName, options }: Write, userId: string): Source {
    const source: Source = { ...sent, _id: options.keepId && typeof sent._id === "string" ? sent._id : randomID() };
    identifyChildren(documentName, source);
    if (OWNED_BY_CREATOR.has(documentName)) {
      source.ownership = { default: OWNERSHIP.NONE, [userId]: OWNERSHIP.OWNER, ...(source.ownership as Data) };
    }
    source._stats = { ...(source._stats as Data), createdTime: Date.now() };
    if (documentName === "ChatMessage") source.timestamp ??= Date.now();
    return source;
  }
}

import { type Data, deepClone, duplicate, expandObject, isEmpty } from "../../shared/objects.ts";
import { type Action, COLLECTIONS, type DocumentName, type Source, type Written } from "../../shared/protocol.ts";
import { DataModel, expandChanges } from "../data/model.ts";
import { request } from "../game/connection.ts";
import { CONFIG, game, isV14, ui } from "../game/globals.ts";
import { guarded, Hooks } from "../game/hooks.ts";
import type { Collection } from "./collection.ts";
import type { Document } from "./document.ts";
import { fromUuidSync } from "./uuid.ts";

export type Operation = Data & { parent?: Document | null; pack?: string | null };

const TITLES = { create: "Create", update: "Update", delete: "Delete" } as const;

function collectionOf(name: DocumentName, parent?: Document | null): Collection<Document> {
  return parent ? parent.getEmbeddedCollection(name) : (game.collections.get(name) as Collection<Document>);
}

/** Invalid data is reported and left out. The caller is not told. */
function unlessInvalid<Result>(check: () => Result): Result | undefined {
  try {
    return check();
  } catch (error) {
    return void ui.notifications.error(error as Error);
  }
}

async function send(
  action: Action,
  documentName: DocumentName,
  data: Data[],
  operation: Operation,
): Promise<Document[]> {
  const { parent, pack, ...options } = operation;
  if (pack ?? parent?.pack) throw new Error(`You may not ${action} documents in a locked compendium.`);
  if (data.length === 0) return [];
  return request(
    "write",
    duplicate({ action, documentName, parentUuid: parent?.uuid ?? null, data, options }),
    receive,
  );
}

export async function createDocuments(name: DocumentName, data: Data[], operation: Operation): Promise<Document[]> {
  const options = { render: true, renderSheet: false, ...operation };
  const sources: Data[] = [];
  for (const entry of data) {
    const given = entry instanceof DataModel ? entry.toObject() : expandObject(entry);
    if (!operation.keepId) delete given._id;
    const document = unlessInvalid(
      () => new CONFIG[name].documentClass(deepClone(given), { parent: operation.parent }),
    );
    if (!document) continue;
    // Builds differ on whether this has every default filled in, so each generation does it one way.
    const seen = isV14() && name !== "ChatMessage" ? document.toObject() : given;
    if ((await document._preCreate(seen, options, game.user)) === false) continue;
    if (Hooks.call(`preCreate${name}`, document, seen, options, game.userId)) sources.push(document.toObject());
  }
  return send("create", name, sources, options);
}

export async function updateDocuments(name: DocumentName, updates: Data[], operation: Operation): Promise<Document[]> {
  const options = { diff: true, recursive: true, render: true, ...operation };
  const diffs: Data[] = [];
  for (const update of updates) {
    const document = collectionOf(name, operation.parent).get(update._id, { strict: true }) as Document;
    const changes = expandChanges(update);
    if ((await document._preUpdate(changes, options, game.user)) === false) continue;
    if (!Hooks.call(`preUpdate${name}`, document, changes, options, game.userId)) continue;
    const diff = unlessInvalid(() => document._applyChanges(changes, { ...options, dryRun: true }));
    // A change to `system` travels with the type, which says what model it is for.
    if (!isEmpty(diff)) diffs.push({ ...diff, _id: document.id, ...(diff?.system ? { type: document.type } : {}) });
  }
  return send("update", name, diffs, options);
}

export async function deleteDocuments(name: DocumentName, ids: string[], operation: Operation): Promise<Document[]> {
  const options = { render: true, ...operation };
  const collection = collectionOf(name, operation.parent);
  const doomed: Document[] = [];
  for (const _id of operation.deleteAll ? [...collection.keys()] : ids) {
    const document = collection.get(_id, { strict: true }) as Document;
    if ((await document._preDelete(options, game.user)) === false) continue;
    if (Hooks.call(`preDelete${name}`, document, options, game.userId)) doomed.push(document);
  }
  if ((await CONFIG[name].documentClass._preDeleteOperation(doomed, options, game.user)) === false) return [];
  const data = doomed.map(({ id }) => ({ _id: id }));
  return send("delete", name, data, options);
}

function store({ action, documentName }: Written, change: Source, parent: Document | null): Document | undefined {
  const collection = collectionOf(documentName, parent);
  const siblings = parent?._source[COLLECTIONS[documentName]] as Data[] | undefined;
  if (action === "create") {
    const created = new CONFIG[documentName].documentClass(deepClone(change), { parent });
    collection.set(change._id, created);
    siblings?.push(created._source);
    return created;
  }
  const document = collection.get(change._id);
  if (action === "update") document?._applyChanges(change);
  else if (document) {
    collection.delete(change._id);
    siblings?.splice(siblings.indexOf(document._source), 1);
  }
  return document;
}

function lineage(document: Document | null): Document[] {
  return document ? [document, ...lineage(document.parent)] : [];
}

/** Applies a stored write, on every client: first all the data, then each `_on` method and hook. */
export function receive(written: Written): Document[] {
  const { action, documentName, userId } = written;
  const parent = fromUuidSync(written.parentUuid) as Document | null;
  // A parent that was set aside as invalid has nowhere to put its children.
  if (written.parentUuid && !parent) return [];
  const stored = written.data.flatMap((change) => {
    const document = guarded(() => store(written, change, parent)) as Document | undefined;
    return document ? [{ document, change }] : [];
  });
  const documents = stored.map(({ document }) => document);
  parent?.reset();
  for (const document of parent ? [parent] : documents) document._afterWrite(written);

  const options: Operation = { ...written.options, action, parent };
  for (const { document, change } of stored) {
    guarded(() =>
      action === "delete"
        ? document._onDelete(options, userId)
        : document[`_on${TITLES[action]}`](change, options, userId),
    );
    Hooks.callAll(`${action}${documentName}`, document, ...(action === "update" ? [change] : []), options, userId);
  }

  const data = action === "delete" ? written.data.map(({ _id }) => _id) : written.data;
  const collection = COLLECTIONS[documentName];
  for (const ancestor of lineage(parent)) {
    guarded(() =>
      ancestor[`_on${TITLES[action]}DescendantDocuments`](parent, collection, documents, data, options, userId),
    );
  }
  if (!parent && options.render !== false) game.collections.get(documentName)?.render();
  return documents;
}

import { type Check, find, opened, same } from "./probe.ts";

interface Packed {
  uuid: string;
  sheet: unknown;
  items?: { size: number };
  _source: { items?: unknown[] };
}

/** Foundry sets an invalid document aside, and an actor's invalid item too. */
async function packs(): Promise<void> {
  for (const { name } of game.system.packs) {
    const pack = game.packs.get(`fourfold.${name}`, { strict: true });
    const documents = (await pack.getDocuments()) as Packed[];
    same(`${name}: index.size > 0`, pack.index.size > 0, true);
    same(`${name}: getDocuments().length`, documents.length, pack.index.size);
    for (const { uuid, items, _source } of documents) same(`${uuid}: items.size`, items?.size, _source.items?.length);
  }
}

/** The names of a class and of those that it extends. */
function ancestry(Class: { name: string } | null): string[] {
  return Class ? [Class.name, ...ancestry(Object.getPrototypeOf(Class) as typeof Class)] : [];
}

async function rules(): Promise<void> {
  // Without these two, a page's table of contents shows players the number in a heading's link.
  same("FourfoldPage", ancestry(CONFIG.JournalEntryPage.documentClass).includes("FourfoldPage"), true);
  same("_makeHeadingNode", "_makeHeadingNode" in JournalEntryPage, true);
  const [journal] = (await game.packs.get("fourfold.rules", { strict: true }).getDocuments()) as Packed[];
  const pageId = "pageTask00000000";
  await find(await opened(journal?.sheet, { pageId }), `article[data-page-id="${pageId}"]`);
}

export const PACK_CHECKS: Check[] = [
  { name: "selfCheck.checks.packs", run: packs },
  { name: "selfCheck.checks.rules", run: rules },
];

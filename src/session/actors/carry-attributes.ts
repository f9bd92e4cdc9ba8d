/** Carries an edit of the world's attributes to the actors and tokens that exist. */
import { type AttributeChange, changesToHeld, type HeldAttribute } from "../../engine/text/attribute-changes.ts";
import { isSameName, type ListedAttribute, type ListEdit } from "../../engine/text/attribute-list.ts";
import { plainLines } from "../../host/plain-text.ts";
import { descriptionHTML, listedItemData } from "../../models/attribute-lists.ts";
import { attributesOf, isNpc, ratingOf } from "../../models/items.ts";

type AnyActor = Actor.Implementation;

export interface ActorChanges {
  actor: AnyActor;
  held: HeldAttribute[];
  changes: AttributeChange[];
}

function heldAttribute({ id, name, system }: Item.OfType<"attribute">): HeldAttribute {
  // A picture with no words is still someone's own description.
  const description =
    plainLines(system.description, { secrets: true }) || system.description.replaceAll(/<\/?(p|br)>|\s/g, "");
  return { id: id ?? "", name, description, attacks: system.attacks };
}

/** The ids of the items that an unlinked token has changed or added. It has all the others from its actor. */
function ownItemIds(token: TokenDocument.Implementation): string[] {
  const delta = token._source.delta as { items?: { _id: string }[] } | null;
  return token.actorLink ? [] : (delta?.items ?? []).map(({ _id }) => _id);
}

function tokenActorsWithOwnItems(): AnyActor[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  return tokens.filter((token) => ownItemIds(token).length).flatMap(({ actor }) => actor ?? []);
}

/** A token is listed only for what will not reach it through its actor. */
export function changesToActors(procedure: string, edit: ListEdit): ActorChanges[] {
  const actors: AnyActor[] = [...game.actors.contents, ...tokenActorsWithOwnItems()];
  return actors.map((actor) => {
    const held = attributesOf(actor, procedure).map(heldAttribute);
    const own = actor.token && ownItemIds(actor.token);
    const changes = changesToHeld(edit, held)
      .filter((change) => !own || own.includes(change.held?.id ?? ""))
      // Most NPCs do without most attributes, and are offered only the new ones.
      .filter((change) => !isNpc(actor) || change.kind !== "add" || change.isNew);
    return { actor, held, changes };
  });
}

async function writeToActor(
  procedure: string,
  list: ListedAttribute[],
  { actor, held, changes }: ActorChanges,
): Promise<void> {
  const sortAt = (place: number): number => (place + 1) * CONST.SORT_INTEGER_DENSITY;
  const end = Math.max(0, ...attributesOf(actor, procedure).map(({ sort }) => sort));
  const firstSort = changes.some(({ kind }) => kind === "order") ? 0 : end;
  const updates = new Map<string, object>();
  const update = ({ id }: HeldAttribute, data: object): unknown =>
    updates.set(id, foundry.utils.mergeObject(updates.get(id) ?? { _id: id }, data));
  const [added, removed]: [Item.CreateData[], string[]] = [[], []];
  for (const { kind, listed, held: one } of changes) {
    if (kind === "add") {
      // An NPC goes on rolling what it rolled without the attribute.
      const rating = isNpc(actor) ? ratingOf(actor, procedure, null) : listed.rating;
      added.push(listedItemData(procedure, { ...listed, rating }, firstSort + sortAt(list.indexOf(listed))));
    } else if (kind === "order")
      update(one, { sort: sortAt(listed ? list.indexOf(listed) : list.length + held.indexOf(one)) });
    else if (kind === "rename") update(one, { name: listed.name });
    else if (kind === "describe") update(one, { system: { description: descriptionHTML(listed.description) } });
    else if (kind === "attacks") update(one, { system: { attacks: listed.attacks } });
    else removed.push(one.id);
  }
  for (const id of removed) updates.delete(id);
  if (removed.length) await actor.deleteEmbeddedDocuments("Item", removed);
  if (updates.size) await actor.updateEmbeddedDocuments("Item", [...updates.values()]);
  if (added.length) await actor.createEmbeddedDocuments("Item", added);
}

/** A token that had an attribute of its own keeps that one, and not the one that its actor has just been given. */
async function dropInheritedTwins(procedure: string, { actor, held }: ActorChanges): Promise<void> {
  const current = actor.token?.actor;
  if (!current) return;
  const { had = [], gained = [] } = Object.groupBy(attributesOf(current, procedure), (item) =>
    held.some(({ id }) => id === item.id) ? "had" : "gained",
  );
  const twins = gained.filter((item) => had.some(({ name }) => isSameName(name, item.name))).map(({ id }) => id ?? "");
  if (twins.length) await current.deleteEmbeddedDocuments("Item", twins);
}

export async function carryAttributes(procedure: string, list: ListedAttribute[], all: ActorChanges[]): Promise<void> {
  const { tokens = [], actors = [] } = Object.groupBy(all, ({ actor }) => (actor.isToken ? "tokens" : "actors"));
  // Tokens first, while they still are what their changes were worked out for.
  for (const one of tokens) await writeToActor(procedure, list, one);
  await Promise.all(actors.map((one) => writeToActor(procedure, list, one)));
  for (const one of tokens) await dropInheritedTwins(procedure, one);
}

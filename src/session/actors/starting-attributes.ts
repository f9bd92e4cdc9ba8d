import { fixedId } from "../../engine/fixed-id.ts";
import { attempt } from "../../host/text.ts";
import { startingItemData } from "../../models/attribute-lists.ts";
import { attributesOf } from "../../models/items.ts";
import { attributeProcedureIds, inUse } from "../../models/procedures.ts";
import { characters } from "./actors.ts";

/** The same on every client, unless the actor has since made something else of the item with that id. */
function idFor(actor: Actor.Implementation, { system }: Item.CreateData): string {
  const { procedure, listed } = system as { procedure: string; listed: string };
  let id = fixedId(procedure, listed);
  while (actor.items.has(id)) id = fixedId(id);
  return id;
}

/**
 * Adds attributes from the world's list. Two who do this at once make each of them once, and neither is refused: an item
 * in an update of its actor is created if it is missing, and otherwise changed. A token's actor may not allow that.
 */
export async function addAttributes(actor: Actor.Implementation, data: Item.CreateData[]): Promise<void> {
  const items = data.map((item) => ({ ...item, _id: idFor(actor, item) }));
  if (!items.length) return;
  if (actor.isToken) await actor.createEmbeddedDocuments("Item", items, { keepId: true });
  else await actor.update({ items });
}

/** Gives the world's attributes to an actor who has none for this game. */
export async function giveStartingAttributes(actor: Actor.Implementation, procedure: string): Promise<void> {
  if (!attributesOf(actor, procedure).length) await addAttributes(actor, startingItemData(procedure));
}

/** A game that is switched on brings its attributes to the characters that the world already has. */
export function watchGameSwitches(): void {
  let on: string[] = [];
  const look = (): string[] => (on = attributeProcedureIds().filter(inUse));
  Hooks.once("ready", () => {
    look();
    Hooks.on("fourfold.settings", () => {
      const before = on;
      const added = look().filter((procedure) => !before.includes(procedure));
      if (!game.user.isActiveGM) return;
      for (const procedure of added)
        for (const actor of characters()) void attempt(() => giveStartingAttributes(actor, procedure));
    });
  });
}

import { fixedId } from "../../engine/fixed-id.ts";
import { repeatOnRace } from "../../host/races.ts";
import { attempt } from "../../host/text.ts";
import { type ListedItemData, startingItemData } from "../../models/attribute-lists.ts";
import { attributeCalled, attributesOf } from "../../models/items.ts";
import { attributeGamesInUse } from "../../models/procedures.ts";
import { characters } from "./actors.ts";

/** The same on every client, unless the actor has since made something else of the item with that id. */
function idFor(actor: Actor.Implementation, { system }: ListedItemData): string {
  let id = fixedId(system.procedure, system.listed);
  while (actor.items.has(id)) id = fixedId(id);
  return id;
}

/** Adds those of these attributes from the world's list that the actor lacks. Two who do so at once make each of them once. */
export async function addAttributes(actor: Actor.Implementation, data: ListedItemData[]): Promise<void> {
  await repeatOnRace(async () => {
    const missing = data.filter(({ name, system }) => !attributeCalled(actor, system.procedure, name));
    const items = missing.map((item) => ({ ...item, _id: idFor(actor, item) }));
    if (items.length) await actor.createEmbeddedDocuments("Item", items, { keepId: true });
  });
}

/** Gives the world's attributes to an actor who has none for this game. */
export async function giveStartingAttributes(actor: Actor.Implementation, procedure: string): Promise<void> {
  if (!attributesOf(actor, procedure).length) await addAttributes(actor, startingItemData(procedure));
}

/** A game that is switched on brings its attributes to the characters that the world already has. */
export function watchGameSwitches(): void {
  Hooks.once("ready", () => {
    let on = attributeGamesInUse();
    Hooks.on("fourfold.settings", () => {
      const added = attributeGamesInUse().filter((procedure) => !on.includes(procedure));
      on = attributeGamesInUse();
      if (!game.user.isActiveGM) return;
      for (const procedure of added)
        for (const actor of characters()) void attempt(() => giveStartingAttributes(actor, procedure));
    });
  });
}

import { attempt } from "../../host/text.ts";
import { startingItemData } from "../../models/attribute-lists.ts";
import { attributesOf } from "../../models/items.ts";
import { attributeProcedureIds, inUse } from "../../models/procedures.ts";
import { characters } from "./actors.ts";

/** Gives the world's attributes to an actor who has none for this game. */
export async function giveStartingAttributes(actor: Actor.Implementation, procedure: string): Promise<void> {
  if (attributesOf(actor, procedure).length) return;
  const items = startingItemData(procedure).map((item, index) => {
    // With fixed ids, Foundry refuses the second of two who do this at once.
    const id = (procedure + String(index).padStart(16, "0").slice(procedure.length)).slice(-16);
    return { ...item, _id: actor.items.has(id) ? foundry.utils.randomID() : id };
  });
  if (items.length) await actor.createEmbeddedDocuments("Item", items, { keepId: true });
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

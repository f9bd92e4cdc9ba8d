import type { Consequence } from "../../engine/record/consequence.ts";
import { documentAt } from "../../host/documents.ts";
import { isItem } from "../../models/items.ts";
import type { ConsequenceHandler } from "../../session/consequences/consequence-handler.ts";

async function markGear(consequences: Consequence[], unassessed: boolean): Promise<void> {
  for (const { target } of consequences) {
    const gear = documentAt(target);
    if (gear instanceof Item && isItem(gear, "gear")) await gear.update({ system: { unassessed } });
  }
}

/** An exact answer tells the owner what their gear is. */
export const KNOWN_GEAR_HANDLER: ConsequenceHandler = {
  apply: (_card, consequences) => markGear(consequences, false),
  takeBack: (_card, consequences) => markGear(consequences, true),
};

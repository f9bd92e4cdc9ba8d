import { STRANGER } from "../../play/concealment.ts";
import type { Setup } from "../../play/record.ts";
import { begin } from "../../play/replay.ts";
import { viewOf } from "../../play/view.ts";
import { cardElement, drawCard } from "./draw.ts";

/** A card that is not yet posted, as the player of its first seat will see it. */
export async function previewHTML(setup: Setup): Promise<string> {
  const viewer = { ...STRANGER, owns: (actor: string): boolean => actor === setup.seats[0]?.actor };
  const innerHTML = await drawCard(viewOf(begin(setup), viewer, {}, false).view);
  return Object.assign(cardElement(), { innerHTML, inert: true }).outerHTML;
}

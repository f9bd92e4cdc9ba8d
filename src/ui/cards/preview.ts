import { begin } from "../../engine/record/replay.ts";
import type { Setup } from "../../engine/record/setup.ts";
import { STRANGER } from "../../engine/record/viewer.ts";
import { viewOf } from "../../engine/view/card-view.ts";
import { cardElement, drawCard } from "./draw.ts";

/** A card that is not yet posted, as the player of its first seat will see it. */
export async function previewHTML(setup: Setup): Promise<string> {
  const viewer = { ...STRANGER, owns: (actor: string): boolean => actor === setup.seats[0]?.actor };
  const innerHTML = await drawCard(viewOf(begin(setup), viewer, {}).view);
  return Object.assign(cardElement(), { innerHTML, inert: true }).outerHTML;
}

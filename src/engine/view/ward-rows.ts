import { offersBeforeWards } from "../record/conditions.ts";
import { byGM } from "../record/move-parts.ts";
import type { ViewerContext } from "../record/rules.ts";
import { unseenOn } from "../record/unseen.ts";
import { isWarded, wardAgainst } from "../record/wards.ts";
import { type Phrase, phrase, verbatim } from "../text/phrase.ts";
import type { Button } from "./controls.ts";
import { SeatBuilder } from "./seat-builder.ts";

/** A hit on someone who has a ward says so, to those who may know of the ward. */
export function wardRows(
  builder: SeatBuilder,
  context: ViewerContext,
): { name: Phrase; status: Phrase; buttons: Button[] }[] {
  const { record, index, knows } = context;
  if (!record.setup.wards.length) return [];
  return offersBeforeWards(context).flatMap((offer) => {
    const ward = offer.isKnown(knows) && wardAgainst(context, offer);
    if (!ward) return [];
    const isSecret = ward.concealed || unseenOn(record.setup).has(ward.actor);
    if (isSecret && !byGM(context) && record.rulings.state.revealed !== "all") return [];
    const on = isWarded(context, offer);
    const words = { rank: ward.rank, name: offer.concerns[0]!.name };
    const label = phrase(on ? "effects.ward.putBack" : "effects.ward.takeOff", words);
    const toggle = (): Button =>
      builder.ruling(`ward.${offer.id}`, label, {
        kind: "ward",
        data: { seat: index, offer: offer.key, on: !on },
      });
    return {
      name: verbatim(ward.name),
      status: phrase(on ? "effects.ward.tookOff" : "effects.ward.wards", words),
      buttons: byGM(context) ? [toggle()] : [],
    };
  });
}

import { t } from "../host/text.ts";
import { isItem, ratingOf } from "../models/items.ts";
import { Problem } from "../play/phrase.ts";
import { setupOf } from "../play/record.ts";
import { readText } from "../play/typed.ts";
import { requireAttribute, requireOwner, seatFor } from "./cast.ts";
import type { AssessOrder } from "./orders.ts";
import { post, requireInUse } from "./post.ts";

interface Target {
  name: string;
  tier: number | null;
  living: boolean;
  qualities: string;
  gear: string | null;
}

function targetOf({ target, attribute }: AssessOrder): Target {
  const thing = { tier: null, living: false, qualities: "", gear: null };
  if (typeof target === "string") return { ...thing, name: target };
  if (!(target instanceof Item)) {
    return {
      ...thing,
      name: target.name,
      living: true,
      tier: ratingOf(target.actor, "lots", target.attribute ?? attribute),
    };
  }
  if (!isItem(target, "gear")) throw new Problem("assess.notGear");
  const { tier, qualities } = target.system;
  return { ...thing, name: target.name, tier, qualities: readText(qualities), gear: target.uuid };
}

/** The GM must answer and the player must hear, so a card that either could not read goes to both. */
export async function assess(order: AssessOrder): Promise<ChatMessage.Implementation> {
  const { actor, attribute, commitment, minutes } = order;
  requireInUse("lots");
  requireOwner(actor);
  requireAttribute([actor], "lots", attribute);
  const { name, tier, ...target } = targetOf(order);
  const setup = setupOf({
    kind: "assess",
    title: readText(t("assess.title", { name })),
    conceal: "difficulty",
    difficulty: tier,
    seats: [{ ...seatFor(actor, "lots", attribute), user: game.user.id }],
    terms: { commitment, minutes, ...target },
  });
  return post({ setup, visibility: order.visibility === "public" ? "public" : "gm" });
}

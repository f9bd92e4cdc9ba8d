import { type Character, setupOf } from "../../engine/record/setup.ts";
import { readText } from "../../engine/text/typed.ts";
import type { Visibility } from "../../host/visibility.ts";
import { ratingOf } from "../../models/items.ts";
import { worldText } from "../../models/world-words.ts";
import { requireAttribute, requireOwner, seatFor } from "../../session/actors/actors.ts";
import type { Opponent, RequestOrder } from "../../session/posting/orders.ts";
import { post, requireInUse } from "../../session/posting/post.ts";
import { inSeatOrder, postRequest, requireAttributes } from "../../session/posting/request.ts";
import type { Findings } from "./link.ts";
import { type Assess, USUAL_APPROACH } from "./record/types.ts";

export interface AssessOrder extends Pick<Assess["details"], "commitment" | "minutes"> {
  actor: Actor.Implementation;
  attribute: string;
  /** A token, a piece of gear, or the name of something that the GM gives a Tier on the spot. */
  target: Opponent | Item.OfType<"gear"> | string;
  visibility: Visibility;
}

const THING = { living: false, qualities: "", gear: null, unassessed: false };

type Target = Omit<Assess["details"], "commitment" | "minutes"> & {
  name: string;
  opponent?: Character;
  tier?: number | null;
};

function targetOf({ target, attribute }: AssessOrder): Target {
  if (typeof target === "string") return { ...THING, name: target };
  const name = readText(target.name);
  if (!(target instanceof Item)) {
    const { actor } = target;
    return {
      ...THING,
      name,
      opponent: { uuid: actor.uuid!, name },
      living: true,
      tier: ratingOf(actor, "lots", attribute),
    };
  }
  const { tier, qualities, unassessed } = target.system;
  return { ...THING, name, tier, qualities: readText(qualities), gear: target.uuid, unassessed };
}

/** The GM must answer and the player must hear, so a card that either could not read goes to both. */
export async function postAssessment(order: AssessOrder): Promise<ChatMessage.Implementation> {
  const { actor, attribute, commitment, minutes } = order;
  requireInUse("assess");
  requireOwner(actor);
  requireAttribute([actor], "lots", attribute);
  const { name, opponent = null, tier = null, ...target } = targetOf(order);
  const setup = setupOf<Assess["details"]>({
    kind: "assess",
    title: readText(worldText("assess.title", { name })),
    opponent,
    conceal: "difficulty",
    difficulty: tier,
    seats: [{ ...seatFor(actor, "lots", attribute), user: game.user.id }],
    details: { commitment, minutes, ...target },
  });
  return post({ setup, visibility: order.visibility === "public" ? "public" : "gm" });
}

/** One card, on which each player says how they go about it and the GM then answers them. */
export function askForAssessment(order: RequestOrder<Findings>): Promise<ChatMessage.Implementation> {
  const { attributes, title: thing = "", difficulty, note = "", choices } = order;
  requireInUse("assess");
  const asked = inSeatOrder(order.actors);
  requireAttributes(asked, { procedure: "lots", attributes });
  const setup = setupOf<Assess["details"]>({
    kind: "assess",
    asked: true,
    title: readText(worldText("assess.title", { name: thing })),
    note,
    conceal: "difficulty",
    difficulty,
    seats: asked.map((actor) => seatFor(actor, "lots", attributes[0]!)),
    details: { ...USUAL_APPROACH, ...THING, ...choices },
  });
  return postRequest(setup, order);
}

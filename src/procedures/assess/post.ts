import { type Character, setupOf } from "../../engine/record/setup.ts";
import { Problem } from "../../engine/text/phrase.ts";
import { readText } from "../../engine/text/typed.ts";
import type { Visibility } from "../../host/visibility.ts";
import { isItem, ratingOf } from "../../models/items.ts";
import { worldText } from "../../models/world-words.ts";
import { requireAttribute, requireOwner, seatFor } from "../../session/actors/actors.ts";
import type { Opponent } from "../../session/posting/orders.ts";
import { post, requireInUse } from "../../session/posting/post.ts";
import { inSeatOrder, postRequest } from "../../session/posting/request.ts";
import { type Assess, USUAL_APPROACH } from "./record/types.ts";

export interface AssessOrder extends Pick<Assess["details"], "commitment" | "minutes"> {
  actor: Actor.Implementation;
  attribute: string;
  /** A token, a piece of gear, or the name of something that the GM gives a Tier on the spot. */
  target: Opponent | Item.Implementation | string;
  visibility: Visibility;
}

interface Target {
  name: string;
  opponent: Character | null;
  tier: number | null;
  living: boolean;
  qualities: string;
  gear: string | null;
  unassessed: boolean;
}

function targetOf({ target, attribute }: AssessOrder): Target {
  const thing = { opponent: null, tier: null, living: false, qualities: "", gear: null, unassessed: false };
  if (typeof target === "string") return { ...thing, name: target };
  if (!(target instanceof Item)) {
    return {
      ...thing,
      name: readText(target.name),
      opponent: { uuid: target.actor.uuid!, name: readText(target.name) },
      living: true,
      tier: ratingOf(target.actor, "lots", target.attribute ?? attribute),
    };
  }
  if (!isItem(target, "gear")) throw new Problem("assess.notGear");
  const { tier, qualities } = target.system;
  return {
    ...thing,
    name: target.name,
    tier,
    qualities: readText(qualities),
    gear: target.uuid,
    unassessed: target.system.unassessed,
  };
}

/** The GM must answer and the player must hear, so a card that either could not read goes to both. */
export async function postAssessment(order: AssessOrder): Promise<ChatMessage.Implementation> {
  const { actor, attribute, commitment, minutes } = order;
  requireInUse("assess");
  requireOwner(actor);
  requireAttribute([actor], "lots", attribute);
  const { name, opponent, tier, ...target } = targetOf(order);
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

interface AssessRequest {
  actors: Actor.Implementation[];
  attribute: string;
  thing: string;
  tier: number | null;
  qualities?: string;
  living?: boolean;
  note?: string;
  whisper?: boolean;
}

/** One card, on which each player says how they go about it and the GM then answers them. */
export function askForAssessment(order: AssessRequest): Promise<ChatMessage.Implementation> {
  const { actors, attribute, thing, tier, qualities = "", living = false, note = "", whisper } = order;
  const asked = inSeatOrder(actors);
  requireAttribute(asked, "lots", attribute);
  const setup = setupOf<Assess["details"]>({
    kind: "assess",
    asked: true,
    title: readText(worldText("assess.title", { name: thing })),
    note,
    conceal: "difficulty",
    difficulty: tier,
    seats: asked.map((actor) => seatFor(actor, "lots", attribute)),
    details: { ...USUAL_APPROACH, living, qualities, gear: null, unassessed: false },
  });
  return postRequest(setup, asked, whisper ? "asked" : "table");
}

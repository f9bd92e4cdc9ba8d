/** Posts a card that others must answer: a contest, or an attack that its target defends against. */
import { Problem } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { actorByUuid, owns } from "../actors/actors.ts";
import type { RollOrder } from "./orders.ts";
import { post, type Posting } from "./post.ts";

type Readers = Pick<Posting, "visibility" | "whisper">;

async function askWhoReads(answering: User.Implementation[]): Promise<Readers> {
  const names = answering.map(({ name }) => name).join(t("input.comma")) || t("card.gm");
  const answer: unknown = await foundry.applications.api.DialogV2.wait({
    window: { title: t("session.whoReads.title") },
    position: { width: 400 },
    content: `<p>${foundry.utils.escapeHTML(t("session.whoReads.question", { names }))}</p>`,
    buttons: [
      { action: "private", label: "FOURFOLD.session.whoReads.private", default: true },
      { action: "public", label: "FOURFOLD.session.whoReads.public" },
    ],
    modal: true,
  });
  if (answer === "public") return { visibility: "public" };
  if (answer !== "private") throw new Problem("session.whoReads.unanswered");
  const readers = game.users.filter((user) => user.isGM || user.isSelf || answering.includes(user));
  return { visibility: "gm", whisper: readers.map(({ id }) => id) };
}

/** The order's own visibility, unless someone who must answer could not then read the card: that asks, or refuses. */
function readersOf(order: RollOrder, { setup }: Pick<Posting, "setup">): Readers | Promise<Readers> {
  const { traceless, insisted, actor } = order;
  const visibility = traceless && order.visibility !== "self" ? "gm" : order.visibility;
  if (visibility === "public") return { visibility };
  const others = setup.seats.map((seat) => actorByUuid(seat.actor)).filter((other) => other !== actor);
  const answering = game.users.filter((user) => !user.isGM && !user.isSelf && others.some((one) => owns(user, one)));
  if (!answering.length && (game.user.isGM || visibility !== "self")) return { visibility };
  if (traceless || insisted) throw new Problem("session.onlyPublic");
  return askWhoReads(answering);
}

/** A private one is always traceless. */
export async function postForAnswers(
  order: RollOrder,
  posting: Omit<Posting, keyof Readers>,
): Promise<ChatMessage.Implementation> {
  const readers = await readersOf(order, posting);
  return post({ ...posting, ...readers, setup: { ...posting.setup, traceless: readers.visibility !== "public" } });
}

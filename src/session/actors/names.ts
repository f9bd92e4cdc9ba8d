/** Whoever has a token goes by that token's name, which may be a disguise. */
import { LIMITS } from "../../engine/limits.ts";
import type { Seat, Setup } from "../../engine/record/setup.ts";
import type { Visibility } from "../../host/visibility.ts";
import { isNpc } from "../../models/items.ts";

type AnyActor = Actor.Implementation;
type Placed = TokenDocument.Implementation;

/** Those that the players can see come first. */
function tokensOn(scene: Scene.Implementation | null | undefined, actor: AnyActor): Placed[] {
  if (actor.token) return [actor.token];
  const linked = scene?.tokens.filter((token) => token.actorLink && token.actorId === actor.id) ?? [];
  return linked.toSorted((a, b) => Number(a.hidden) - Number(b.hidden) || (a.id ?? "").localeCompare(b.id ?? ""));
}

/** The selected ones first, then those on the scene that this user is viewing, then those on the players'. */
function tokensOf(actor: AnyActor): Placed[] {
  const selected = (canvas.tokens?.controlled ?? []).filter((token) => token.actor === actor);
  return [
    ...selected.map(({ document }) => document),
    ...tokensOn(game.scenes.current, actor),
    ...tokensOn(game.scenes.active, actor),
  ];
}

function nameOf(actor: AnyActor, [token]: Placed[]): string {
  return token?.name || (isNpc(actor) && actor.prototypeToken.name) || actor.name;
}

export function knownName(actor: AnyActor): string {
  return nameOf(actor, tokensOf(actor));
}

/** The same on every client, whatever each has selected or is viewing. */
export function publicName(actor: AnyActor): string {
  return nameOf(actor, tokensOn(game.scenes.active, actor));
}

/** The picture of the token that goes by this name. One that is a video has none to put on a card. */
export function pictureOf(actor: AnyActor, name: string): string {
  const token = tokensOf(actor).find((one) => one.name === name) ?? actor.prototypeToken;
  const src = token.texture.src ?? "";
  return /\.(apng|avif|bmp|gif|jpe?g|png|svg|webp)(\?|$)/i.test(src) && !src.includes("*") && src.length <= LIMITS.text
    ? src
    : "";
}

/** The one order of seats and targets. The order in which they were chosen could tell how, and so why. */
export function inNameOrder<Named extends { name: string; actor: AnyActor }>(list: Named[]): Named[] {
  return list.toSorted(
    (a, b) =>
      a.name.localeCompare(b.name, "en", { numeric: true }) || (a.actor.uuid ?? "").localeCompare(b.actor.uuid ?? ""),
  );
}

function presenceOf({
  actor: uuid,
  name,
}: Pick<Seat, "actor" | "name">): { actor: AnyActor; token?: Placed; disguised: boolean } | null {
  const found: unknown = uuid && foundry.utils.fromUuidSync(uuid, { strict: false });
  if (!(found instanceof Actor)) return null;
  const actor = found as AnyActor;
  const token = tokensOf(actor).find((one) => one.name === name);
  // Players know a character's usual token. Of an NPC they know only the picture that is on the map.
  const pictures = [actor.img, !isNpc(actor) && actor.prototypeToken.texture.src];
  const ownPicture = !token || pictures.includes(token.texture.src);
  const ownName = name === actor.name || name.replace(/ \(\d+\)$/, "") === actor.name;
  return { actor, token, disguised: !ownName || !ownPicture };
}

/** Whether the seat's actor has a name or a portrait that the table has not been shown. */
export function isDisguised(seat: Seat): boolean {
  return presenceOf(seat)?.disguised ?? false;
}

/** Whether it is an NPC whose token of this name is hidden from the players. */
export function isUnseen(seat: Pick<Seat, "actor" | "name">): boolean {
  const presence = presenceOf(seat);
  return !!presence?.token?.hidden && isNpc(presence.actor);
}

/** Modules look up a speaker's actor and token, to show a portrait or point at the map. */
export function speakerFor(
  { seats: [seat], asked, opponent }: Setup,
  visibility: Visibility = "gm",
): ChatMessage.CreateData["speaker"] {
  if (asked || !seat) return { alias: opponent?.name ?? game.user.name };
  const presence = presenceOf(seat);
  if (!presence || presence.disguised) return { alias: seat.name };
  const { actor, token } = presence;
  if (visibility !== "public" || !token || token.hidden)
    return { alias: seat.name, actor: seat.player ? actor.id : null };
  return { alias: seat.name, actor: actor.id, scene: token.parent?.id, token: token.id };
}

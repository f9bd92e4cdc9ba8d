/** Who someone is to the table. Whoever has a token goes by that token, which may be a disguise or out of sight. */
import { LIMITS } from "../../engine/limits.ts";
import type { Seat, Setup } from "../../engine/record/setup.ts";
import { documentAt } from "../../host/documents.ts";
import type { Visibility } from "../../host/visibility.ts";
import { isNpc } from "../../models/items.ts";

type AnyActor = Actor.Implementation;
type Placed = TokenDocument.Implementation;

/** The number that Foundry gives each token of a kind, as in "Ghoul (2)". */
export const TOKEN_NUMBER = / \(\d+\)$/;

export interface Appearance {
  name: string;
  /** Blank if it has none that a card can show. */
  img: string;
  /** An NPC that the players cannot see. Neither it nor its conditions and Effects may be named to them. */
  unseen: boolean;
  /** The actor has a name or a portrait that the table has not been shown. */
  disguised: boolean;
  /** The token that is this actor, if there is one. */
  token?: Placed;
}

/** Whether a token has this whole name, its number aside. Any other name is a disguise. */
export function goesBy(tokenName: string, name: string): boolean {
  return tokenName === name || tokenName.replace(TOKEN_NUMBER, "") === name;
}

/** Linked or not. `getDependentTokens` would also list deleted tokens and previews. */
export function placedTokens(actor: AnyActor, scenes: Scene.Implementation[] = game.scenes.contents): Placed[] {
  if (actor.token) return [actor.token];
  return actor.pack ? [] : scenes.flatMap(({ tokens }) => tokens.filter(({ actorId }) => actorId === actor.id));
}

function isOutOfSight(actor: AnyActor, token?: Placed): boolean {
  return !!token?.hidden || (token?.actor ?? actor).statuses.has(CONFIG.specialStatusEffects.INVISIBLE);
}

/** Whether the token is an unlinked copy of this actor of the Actors tab, and so only looks as it does. */
function isCopyOf(actor: AnyActor, token: Placed): boolean {
  return !actor.isToken && !token.actorLink;
}

function nameOn(actor: AnyActor, token?: Placed): string {
  const shown = token && isCopyOf(actor, token) ? token.name.replace(TOKEN_NUMBER, "") : token?.name;
  return shown || (isNpc(actor) && actor.prototypeToken.name) || actor.name;
}

/**
 * The likeliest to stand for it comes first: its own tokens before copies, and those in sight before the rest. After that,
 * of its own tokens a disguised one, which is the safer guess, and of copies one that has the usual name.
 */
function tokensOn(scenes: Scene.Implementation[], actor: AnyActor): Placed[] {
  const doubts = (token: Placed): number[] => {
    const isCopy = isCopyOf(actor, token);
    const isUnusual = isCopy ? nameOn(actor, token) !== nameOn(actor) : token.name === actor.name;
    return [isCopy, isOutOfSight(actor, token), isUnusual].map(Number);
  };
  const order = (token: Placed): string => `${doubts(token).join("")} ${token.uuid}`;
  const tokens = placedTokens(actor, scenes).filter((token) => isNpc(actor) || !isCopyOf(actor, token));
  return tokens.toSorted((a, b) => order(a).localeCompare(order(b), "en"));
}

/** The same on every client: those on the players' scene, and then those on any. */
function publicTokensOf(actor: AnyActor): Placed[] {
  const { active, contents } = game.scenes;
  return [...tokensOn(active ? [active] : [], actor), ...tokensOn(contents, actor)];
}

/** For this user: those that they have selected, those on the scene that they are viewing, and then the rest. */
function tokensOf(actor: AnyActor): Placed[] {
  const selected = (canvas.tokens?.controlled ?? []).filter((token) => token.actor === actor);
  const { current } = game.scenes;
  return [
    ...selected.map(({ document }) => document),
    ...tokensOn(current ? [current] : [], actor),
    ...publicTokensOf(actor),
  ];
}

/** A video, or a name with a wildcard, is no picture to put on a card. */
function pictureIn(src: string): string {
  const isImage = /\.(apng|avif|bmp|gif|jpe?g|png|svg|webp)(\?|$)/i.test(src) && !src.includes("*");
  return isImage && src.length <= LIMITS.text ? src : "";
}

/** Who this actor is to the table now. Of several tokens, one that is `called` so counts first. */
export function appearanceOf(actor: AnyActor, called?: string): Appearance {
  const tokens = tokensOf(actor);
  const token = tokens.find((one) => nameOn(actor, one) === called) ?? tokens[0];
  const name = nameOn(actor, token);
  const src = (token ?? actor.prototypeToken).texture.src;
  // Players know a character's usual token. Of an NPC they know only the picture that is on the map.
  const hasOwnPicture = !token || [actor.img, !isNpc(actor) && actor.prototypeToken.texture.src].includes(src);
  return {
    name,
    img: pictureIn(src ?? ""),
    unseen: isNpc(actor) && isOutOfSight(actor, token),
    disguised: !goesBy(name, actor.name) || !hasOwnPicture,
    token: token && !isCopyOf(actor, token) ? token : undefined,
  };
}

/** For this user's own screen. What players will read goes through `asShownToPlayers`. */
export function knownName(actor: AnyActor): string {
  return appearanceOf(actor).name;
}

/** The same on every client, whatever each has selected or is viewing. */
export function publicName(actor: AnyActor): string {
  return nameOn(actor, publicTokensOf(actor)[0]);
}

/** Whether the token that gives it its `publicName` is there for the players to see. */
export function isInSight(actor: AnyActor): boolean {
  const [token] = publicTokensOf(actor);
  return !!token && !isOutOfSight(actor, token);
}

/** Null if the actor has been deleted. */
export function appearanceAt(uuid: string | null, called: string): (Appearance & { actor: AnyActor }) | null {
  const found = documentAt(uuid);
  if (!(found instanceof Actor)) return null;
  const actor = found as AnyActor;
  return { ...appearanceOf(actor, called), actor };
}

/** In this user's language, with "Guard 2" before "Guard 10". */
export function byName<Named extends { name: string }>(list: Named[]): Named[] {
  const { compare } = new Intl.Collator(game.i18n.lang, { numeric: true });
  return list.toSorted((a, b) => compare(a.name, b.name));
}

/** The one order of seats and targets, on every client. The order in which a GM chose them could give away a bluff. */
export function inNameOrder<Named extends { name: string; actor: AnyActor }>(list: Named[]): Named[] {
  // The unseen come last, or their place would tell how their names begin.
  const unseen = new Set(list.filter(({ actor, name }) => appearanceOf(actor, name).unseen));
  return list.toSorted(
    (a, b) =>
      Number(unseen.has(a)) - Number(unseen.has(b)) ||
      a.name.localeCompare(b.name, "en", { numeric: true }) ||
      (a.actor.uuid ?? "").localeCompare(b.actor.uuid ?? ""),
  );
}

/** Whether showing the seat's actor would give away a name or a portrait that the seat does not show. */
export function isDisguised({ actor, name }: Seat): boolean {
  const appearance = appearanceAt(actor, name);
  return !!appearance && (appearance.disguised || appearance.name !== name);
}

/** Modules look up a speaker's actor and token, to show a portrait or point at the map. */
export function speakerFor(
  { seats: [seat], asked, opponent }: Setup,
  visibility: Visibility = "gm",
  author = game.user.name,
): ChatMessage.CreateData["speaker"] {
  const nobody = { actor: null, scene: null, token: null };
  if (asked || !seat) return { ...nobody, alias: opponent?.name ?? author };
  const named = { ...nobody, alias: seat.name };
  const appearance = appearanceAt(seat.actor, seat.name);
  if (!appearance || isDisguised(seat)) return named;
  const { actor, token } = appearance;
  if (visibility !== "public" || !token || isOutOfSight(actor, token))
    return { ...named, actor: seat.player ? actor.id : null };
  return { ...named, actor: actor.id, scene: token.parent?.id, token: token.id };
}

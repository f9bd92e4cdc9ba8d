/** Notes on messages what a write-up could no longer find out: where the table was, what was narration, and who fell. */
import { fixedId } from "../../engine/fixed-id.ts";
import { postedAt } from "../../host/clock.ts";
import { despiteRaces } from "../../host/races.ts";
import { conditionsOf } from "../../models/conditions.ts";
import type { Flags } from "../../models/flags.ts";
import { type Card, isCard, recordByUuid } from "../../models/records.ts";
import { appearanceOf } from "../../session/actors/names.ts";
import { sourceRecordOf } from "../../session/consequences/conditions.ts";

/** A GM may be looking at a scene that is still a secret, and its name for the players is the one in the navigation. */
function sceneOfTable(): string {
  const { viewed, active } = game.scenes;
  const isVisited = game.users.some((user) => !user.isGM && user.active && user.viewedScene === viewed?.id);
  const scene = isVisited ? viewed : active;
  return scene?.navName || scene?.name || "";
}

/** The public cards whose conditions an actor has, oldest first. */
export function cardsThatHit(actor: Actor.Implementation): Card[] {
  const records: ({ system?: unknown } | null)[] = conditionsOf(actor).map((one) => recordByUuid(sourceRecordOf(one)));
  const cards = records.filter(isCard).filter(({ system }) => !system.isHidden);
  return cards.sort((a, b) => postedAt(a) - postedAt(b));
}

/** By the write-up its token may be deleted, or its wounds cleared. */
function noteFall({ parent, statuses }: ActiveEffect.Implementation): void {
  if (!game.user.isActiveGM || !statuses.has(CONFIG.specialStatusEffects.DEFEATED)) return;
  if (!(parent instanceof Actor) || appearanceOf(parent).unseen) return;
  const card = cardsThatHit(parent).at(-1);
  if (card) void despiteRaces(() => card.update({ flags: { fourfold: { felled: { [fixedId(parent.uuid)]: true } } } }));
}

export function watchEvening(): void {
  // Foundry stores what a GM types with no token selected just as it stores their /ooc.
  let isTypedPlainly = false;
  Hooks.on("chatMessage", (_log, text) => {
    isTypedPlainly = !/^(<p[^>]*>)?\s*\//.test(text);
  });
  Hooks.on("preCreateChatMessage", (message) => {
    const fourfold: Partial<Flags["ChatMessage"]> = { scene: sceneOfTable() };
    if (isTypedPlainly && game.user.isGM && message.type === "base") fourfold.narration = true;
    isTypedPlainly = false;
    message.updateSource({ flags: { fourfold } });
  });
  Hooks.on("createActiveEffect", noteFall);
}

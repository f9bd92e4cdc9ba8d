/**
 * Who has acted in each round of Foundry's combat. A card says in which round it was posted, so a roll costs no second
 * write, a secret one tells the players nothing, and deleting the card takes the mark back.
 */
import type { Setup } from "../../engine/record/setup.ts";
import { flagsOf } from "../../models/flags.ts";
import { isCard } from "../../models/records.ts";
import { fightersIn, startedCombats } from "../../session/actors/combats.ts";

/** The setups of the cards, by round and actor, and then by card id. They are as stored, so that none is replayed. */
const cardsByAction = new Map<string, Map<string, Partial<Setup>>>();

/** The combats that the tracker would offer on the scene in view, the active one first. */
function combatsHere(): Combat.Implementation[] {
  const here = game.combats.filter(({ scene }) => !scene || scene === game.scenes.current);
  return here.sort((a, b) => Number(b.active) - Number(a.active));
}

export function runningCombat(): Combat.Implementation | undefined {
  return combatsHere().find(({ started }) => started);
}

export function isFighting(actor: Actor.Implementation): boolean {
  return startedCombats().some((combat) => fightersIn(combat).includes(actor));
}

function roundKey({ id, round }: Combat.Implementation): string {
  return `${id}-${round}`;
}

/** The id of the combat whose rounds were being counted when the message was posted. */
export function combatOf(message: ChatMessage.Implementation): string | undefined {
  const { round } = flagsOf(message);
  return typeof round === "string" ? round.split("-")[0] : undefined;
}

/** A key of a flag may hold no dot. */
function actionKey(round: string, actorUuid: string | null): string {
  return `${round}-${actorUuid?.replaceAll(".", "-")}`;
}

/** To defend, or to answer a request, is not to act. A card that asks for a defence is its opponent's action. */
function note(card: ChatMessage.Implementation, present: boolean): void {
  const { round } = flagsOf(card);
  if (!game.user.isGM || !isCard(card) || typeof round !== "string") return;
  const setup = card.system.setup as Partial<Setup>;
  const actor: unknown = setup.asked ? setup.opponent?.uuid : setup.seats?.[0]?.actor;
  if (typeof actor !== "string") return;
  const key = actionKey(round, actor);
  const cards = cardsByAction.get(key) ?? new Map<string, Partial<Setup>>();
  if (present) cardsByAction.set(key, cards.set(card.id, setup));
  else cards.delete(card.id);
  Hooks.callAll("fourfold.acted");
}

function cardIdsFor(key: string): string[] {
  return [...(cardsByAction.get(key)?.keys() ?? [])];
}

function isAgainst({ opponent, seats = [] }: Partial<Setup>, uuid: string | null): boolean {
  return opponent?.uuid === uuid || seats.some((seat) => (seat.opposition?.opponent.uuid ?? seat.actor) === uuid);
}

/** The UUID of the first character who has rolled against this NPC since rounds began to be counted. */
export function firstAssailantOf({ uuid }: Actor.Implementation): string | null {
  const combat = runningCombat();
  const setups = [...cardsByAction].flatMap(([key, cards]) =>
    combat && key.startsWith(combat.id!) ? [...cards.values()] : [],
  );
  const first = setups.find((setup) => !setup.asked && setup.seats?.[0]?.player && isAgainst(setup, uuid));
  return first?.seats?.[0]?.actor ?? null;
}

export function hasActed(combat: Combat.Implementation, { uuid }: Actor.Implementation): boolean {
  const key = actionKey(roundKey(combat), uuid);
  const mark = flagsOf(combat).acted?.[key];
  return !!mark?.acted || cardIdsFor(key).some((id) => !mark?.passedOver.includes(id));
}

export async function toggleActed(actor: Actor.Implementation): Promise<void> {
  const combat = runningCombat();
  if (!combat) return;
  const key = actionKey(roundKey(combat), actor.uuid);
  const mark = { acted: !hasActed(combat, actor), passedOver: cardIdsFor(key) };
  await combat.update({ flags: { fourfold: { acted: { [key]: mark } } } });
}

/** Nobody need be in the tracker: none of the games has a turn order. */
export async function startRounds(): Promise<void> {
  const combat =
    runningCombat() ??
    combatsHere()[0] ??
    (await Combat.implementation.create({ active: true, scene: game.scenes.current?.id }));
  if (combat && !combat.started) await combat.startCombat();
}

export function watchRounds(): void {
  Hooks.on("preCreateChatMessage", (message) => {
    const combat = runningCombat();
    if (combat && isCard(message)) message.updateSource({ flags: { fourfold: { round: roundKey(combat) } } });
  });
  Hooks.on("createChatMessage", (message) => note(message, true));
  Hooks.on("deleteChatMessage", (message) => note(message, false));
  Hooks.once("ready", () => {
    if (game.combats.size) for (const message of game.messages) note(message, true);
  });
}

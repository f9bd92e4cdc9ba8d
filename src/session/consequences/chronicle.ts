/** Writes the lines that cards put in chronicles. */
import * as v from "valibot";
import type { Chronicle, LineAudience, LineData, StoredLine } from "../../engine/record/chronicle-line.ts";
import { chronicleConsequences } from "../../engine/record/chronicle.ts";
import type { Consequence } from "../../engine/record/consequence.ts";
import { predatesConsequences } from "../../engine/record/consequences.ts";
import { seatContexts } from "../../engine/record/context.ts";
import { flagsOf } from "../../models/flags.ts";
import { isCharacter } from "../../models/items.ts";
import { type Card, isCard, type RecordDocument } from "../../models/records.ts";
import { actorByUuid, characters, owns } from "../actors/actors.ts";
import type { ConsequenceHandler } from "./consequence-handler.ts";

type Character = Actor.OfType<"character">;

/** How many of the latest cards a GM who logs in looks over, for lines whose keeper was cut off. */
const LOOKED_OVER = 20;

interface LineWrite {
  actor: Character;
  key: string;
  /** Blank takes it back. */
  json: string;
}

/** Lines for characters that a keeper does not own wait on the keeper's user, where they outlast the card, for a GM. */
const waitingLineSchema = v.tuple([v.string(), v.string()]);

function linesWaitingOn(user: User.Implementation): LineWrite[] {
  const waiting = flagsOf<{ chronicle: object }>(user).chronicle ?? {};
  return Object.entries(waiting).flatMap(([key, line]) => {
    if (!v.is(waitingLineSchema, line)) return [];
    const actor = actorByUuid(line[0]);
    return isCharacter(actor) ? [{ actor, key, json: line[1] }] : [];
  });
}

function chronicleFrom(lines: LineWrite[]): Chronicle {
  return Object.fromEntries(lines.map(({ key, json }) => [key, json]));
}

/** In flags, because Foundry copies and checks the whole of `system` for every point that is paid. */
function storedChronicle(actor: Character): Chronicle {
  return flagsOf<{ chronicle: Chronicle }>(actor).chronicle ?? {};
}

/** With the lines that still wait for a GM. */
export function chronicleOf(actor: Character): Chronicle {
  const waiting = game.users.contents.flatMap(linesWaitingOn).filter((line) => line.actor === actor);
  return waiting.length ? { ...storedChronicle(actor), ...chronicleFrom(waiting) } : storedChronicle(actor);
}

function storeOn(document: Pick<RecordDocument, "update">, chronicle: object): Promise<unknown> {
  return document.update({ flags: { fourfold: { chronicle } } });
}

async function writeLines(lines: LineWrite[]): Promise<void> {
  for (const [actor, group] of Map.groupBy(lines, (line) => line.actor)) {
    const stored = actor.isOwner ? storedChronicle(actor) : chronicleOf(actor);
    const changed = group.filter(({ key, json }) => (stored[key] ?? "") !== json);
    if (!changed.length) continue;
    const waiting = Object.fromEntries(changed.map(({ key, json }) => [key, [actor.uuid, json]]));
    if (actor.isOwner) await storeOn(actor, chronicleFrom(changed));
    else await storeOn(game.user, waiting);
  }
}

/** For a GM. */
export async function deliverWaitingLines(): Promise<void> {
  for (const user of game.users) {
    const lines = linesWaitingOn(user);
    if (!lines.length) continue;
    await writeLines(lines);
    const delivered = Object.fromEntries(lines.map(({ key }) => [key, null]));
    await storeOn(user, delivered);
  }
}

/** It names the character too, so that a copy of them keeps its lines whatever becomes of the card. */
function keyStart(card: RecordDocument, actor: Character): string {
  return `${card.id}-${actor.id}`;
}

function audienceOf(card: Card, actor: Character): LineAudience {
  const readers = game.users.filter((user) => card.system.isReadBy(user));
  return {
    users: readers.map(({ id }) => id),
    gm: readers.some(({ isGM }) => isGM),
    player: readers.some((user) => !user.isGM && owns(user, actor)),
  };
}

function linesOf(card: RecordDocument, consequences: Consequence<LineData>[]): LineWrite[] {
  return consequences.flatMap(({ target, seat, slot, data }) => {
    const actor = actorByUuid(target);
    if (!isCard(card) || !isCharacter(actor)) return [];
    const line: StoredLine = {
      ...data,
      at: card.timestamp ?? 0,
      ...(card.system.isHidden && { audience: audienceOf(card, actor) }),
    };
    return [{ actor, key: `${keyStart(card, actor)}-${seat}-${slot}`, json: JSON.stringify(line) }];
  });
}

export const CHRONICLE_HANDLER: ConsequenceHandler<LineData> = {
  apply: (card, consequences) => writeLines(linesOf(card, consequences)),
  takeBack: (card, consequences) => writeLines(linesOf(card, consequences).map((line) => ({ ...line, json: "" }))),
};

/** For a GM who has just logged in. */
export async function catchUpChronicles(): Promise<void> {
  await deliverWaitingLines();
  const messages: ChatMessage.Implementation[] = game.messages.contents;
  const latest = messages.filter(isCard).sort((a, b) => (a.timestamp ?? 0) - (b.timestamp ?? 0));
  const cards = latest
    .slice(-LOOKED_OVER)
    .filter(({ system }) => !!system.state && !predatesConsequences(system.state));
  const due = cards.flatMap((card) => linesOf(card, seatContexts(card.system.state!).flatMap(chronicleConsequences)));
  const leftOver = characters().flatMap((actor) => {
    const starts = cards.map((card) => keyStart(card, actor));
    return Object.keys(storedChronicle(actor))
      .filter((key) => starts.some((start) => key.startsWith(start)) && !due.some((line) => line.key === key))
      .map((key) => ({ actor, key, json: "" }));
  });
  await writeLines([...due, ...leftOver]);
}

/** Compares the lines that a card calls for with those in the chronicles. */
import { dequal } from "dequal";
import {
  type Chronicle,
  type LineAudience,
  type LineData,
  readLine,
  type StoredLine,
} from "../../engine/record/chronicle-line.ts";
import { namedIn } from "../../engine/record/consequences.ts";
import { postedAt } from "../../host/clock.ts";
import { flagsOf } from "../../models/flags.ts";
import { isCharacter } from "../../models/items.ts";
import { type Card, isCard } from "../../models/records.ts";
import { actorByUuid, owns } from "../actors/actors.ts";
import type { ConsequenceHandler, DueConsequence } from "./handler.ts";

type Character = Actor.OfType<"character">;

export function chronicleOf(actor: Actor.Implementation): Chronicle {
  return flagsOf(actor).chronicle ?? {};
}

/** A key names the character too, so that a copy of them keeps its lines whatever becomes of the card. */
function keyStart(card: string | null, actor: Character): string {
  return `${card}-${actor.id}-`;
}

export function lineKey(card: string | null, actor: Character, { seat, slot }: { seat: number; slot: number }): string {
  return `${keyStart(card, actor)}${seat}-${slot}`;
}

function audienceOf(card: Card, actor: Character): LineAudience {
  const readers = game.users.filter((user) => card.system.isReadBy(user));
  return {
    users: readers.map(({ id }) => id),
    gm: readers.some(({ isGM }) => isGM),
    player: readers.some((user) => !user.isGM && owns(user, actor)),
  };
}

function changedLines(card: Card, actor: Character, due: DueConsequence<LineData>[]): [string, string][] {
  const stored = chronicleOf(actor);
  const start = keyStart(card.id, actor);
  const wanted = new Map(due.map((one) => [lineKey(card.id, actor, one), one]));
  const written = [...wanted].flatMap(([key, { data, inherited }]): [string, string][] => {
    const audience = card.system.isHidden && audienceOf(card, actor);
    const json = JSON.stringify({ ...data, at: postedAt(card), ...(audience && { audience }) } satisfies StoredLine);
    const isRight = stored[key] ? dequal(readLine(stored[key]), readLine(json)) : inherited;
    return isRight ? [] : [[key, json]];
  });
  const leftOver = Object.keys(stored).filter((key) => key.startsWith(start) && stored[key] && !wanted.has(key));
  return [...written, ...leftOver.map((key): [string, string] => [key, ""])];
}

export const CHRONICLE_HANDLER: ConsequenceHandler<LineData> = {
  isWritten(card, line) {
    const actor = actorByUuid(line.target);
    return isCharacter(actor) && !!chronicleOf(actor)[lineKey(card.id, actor, line)];
  },
  writes: (card, record, due) =>
    namedIn(record).flatMap((uuid) => {
      const actor = actorByUuid(uuid);
      if (!isCard(card) || !isCharacter(actor)) return [];
      const here = due.filter(({ target }) => target === uuid);
      const lines = changedLines(card, actor, here);
      const changes = { flags: { fourfold: { chronicle: Object.fromEntries(lines) } } };
      return lines.length ? [{ allowed: actor.isOwner, run: (options: object) => actor.update(changes, options) }] : [];
    }),
};

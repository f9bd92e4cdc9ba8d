import { outcomeSeen, seatContext, viewerContext } from "../engine/record/context.ts";
import type { Viewer } from "../engine/record/viewer.ts";
import { inUse } from "../models/procedures.ts";
import { holdsRecord, isCard, type RecordDocument } from "../models/records.ts";
import { actorByUuid, characters, owns } from "./actors.ts";

export function recordByUuid(uuid: string): RecordDocument | null {
  const found: unknown = foundry.utils.fromUuidSync(uuid, { strict: false });
  return holdsRecord(found) ? found : null;
}

function outcomeOfRecord(uuid: string, user: User.Implementation): string | null | undefined {
  const document = recordByUuid(uuid);
  if (!document) return undefined;
  const record = document.system.state;
  return record && outcomeSeen(viewerContext(seatContext(record, 0), viewerOf(document, user)));
}

function presenceOf(uuid: string | null): ReturnType<Viewer["presenceOf"]> {
  const actor = actorByUuid(uuid);
  if (uuid !== null && !actor) return "deleted";
  // A character with no player is the GM's to roll.
  const players = game.users.filter((user) => !user.isGM && owns(user, actor));
  return (players.length ? players.some(({ active }) => active) : game.users.activeGM) ? "here" : "offline";
}

/** A user as the reader of a public record. */
export function viewerAs(user: User.Implementation): Viewer {
  const owned = user.isGM ? [] : characters().filter((actor) => owns(user, actor));
  return {
    id: user.id ?? "",
    gm: user.isGM,
    reader: true,
    hidden: false,
    blind: false,
    characters: owned.map(({ uuid, name }) => ({ uuid: uuid!, name })),
    owns: (uuid) => owns(user, actorByUuid(uuid)),
    presenceOf,
    uses: inUse,
    outcomeOfRecord: (uuid) => outcomeOfRecord(uuid, user),
  };
}

export function viewerOf(document: RecordDocument, user: User.Implementation = game.user): Viewer {
  const { whisper, blind } = isCard(document) ? document : { whisper: [], blind: false };
  return {
    ...viewerAs(user),
    reader: document.system.isReadBy(user),
    hidden: document.system.isHidden,
    blind: blind && whisper.length > 0,
    alone: whisper.length === 1 && !game.users.get(whisper[0] ?? "")?.isGM,
  };
}

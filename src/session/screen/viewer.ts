import { finalOutcome, outcomeSeen, seatContext, viewerContext } from "../../engine/record/context.ts";
import { STRANGER, type Viewer } from "../../engine/record/viewer.ts";
import { conditionModifiers } from "../../models/conditions.ts";
import { isCharacter } from "../../models/items.ts";
import { inUse } from "../../models/procedures.ts";
import { isCard, recordByUuid, type RecordDocument } from "../../models/records.ts";
import { actorByUuid, characters, owns } from "../actors/actors.ts";
import { isPattern } from "../consequences/conditions.ts";
import { landingOf } from "../consequences/landing.ts";
import { isUnsettled } from "../consequences/settled.ts";
import { publicName } from "../actors/names.ts";
import { chosenTokens } from "./chosen.ts";
import { shownState } from "./shown.ts";

function outcomeOfRecord(uuid: string, user: User.Implementation): string | null | undefined {
  const document = recordByUuid(uuid);
  if (!document) return undefined;
  const record = shownState(document);
  if (!record) return null;
  const summary = game.messages.get(document.system.summaryCard ?? "");
  // The card that asked for this record has no outcome but this one, so revealing that card reveals it.
  if (isCard(summary) && summary.system.state?.rulings.state.revealed) return finalOutcome(seatContext(record, 0));
  return outcomeSeen(viewerContext(seatContext(record, 0), viewerOf(document, user)));
}

function playersOf(uuid: string | null): User.Implementation[] {
  const actor = actorByUuid(uuid);
  return game.users.filter((user) => !user.isGM && owns(user, actor));
}

function presenceOf(uuid: string | null): ReturnType<Viewer["presenceOf"]> {
  if (uuid !== null && !actorByUuid(uuid)) return "deleted";
  // A character with no player is the GM's to roll.
  const players = playersOf(uuid);
  return (players.length ? players.some(({ active }) => active) : game.users.activeGM) ? "here" : "offline";
}

function portentsOf(uuid: string): number {
  const actor = actorByUuid(uuid);
  return isCharacter(actor) ? actor.system.portents : 0;
}

/** A user as the reader of a public record. */
export function viewerAs(user: User.Implementation): Viewer {
  const owned = user.isGM ? [] : characters().filter((actor) => owns(user, actor));
  return {
    ...STRANGER,
    id: user.id!,
    gm: user.isGM,
    characters: owned.map((actor) => ({ uuid: actor.uuid!, name: publicName(actor) })),
    owns: (uuid) => owns(user, actorByUuid(uuid)),
    hasPlayer: (uuid) => playersOf(uuid).length > 0,
    conditionsOn: (uuid) => conditionModifiers(actorByUuid(uuid)),
    presenceOf,
    uses: inUse,
    chosenTokens: (except) => (user.isSelf ? chosenTokens(except) : []),
    portentsOf,
    isPattern(uuid) {
      const actor = actorByUuid(uuid);
      return !!actor && isPattern(actor);
    },
    outcomeOfRecord: (uuid) => outcomeOfRecord(uuid, user),
  };
}

export function viewerOf(document: RecordDocument, user: User.Implementation = game.user): Viewer {
  const { system } = document;
  return {
    ...viewerAs(user),
    reader: system.isReadBy(user),
    hidden: system.isHidden,
    hasPlayer: (uuid) => playersOf(uuid).some((player) => system.isReadBy(player)),
    blind: isCard(document) && document.blind && system.isHidden,
    noGmReads: system.isHidden && !game.users.some((other) => other.isGM && system.isReadBy(other)),
    settled: !isUnsettled(document),
    landingOf: (condition) => landingOf(document, condition),
  };
}

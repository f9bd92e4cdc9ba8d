import { isRevealOfAll, type StoredMove } from "../../engine/record/move.ts";
import { despiteRaces } from "../../host/races.ts";
import { withOptions } from "../../models/flags.ts";
import { isCard, type RecordDocument } from "../../models/records.ts";
import { audienceChange } from "../consequences/audience.ts";
import { reachedWorld, thisTab } from "../consequences/converge.ts";
import { marksForMove } from "../consequences/settled.ts";
import { awaitsOf } from "./card-flags.ts";

/** Stores an accepted move, and in the same write all that follows from it on the same document. */
export async function writeMove(document: RecordDocument, key: string, move: StoredMove, more?: object): Promise<void> {
  const { state: before, moves, isHidden } = document.system;
  const after = document.system.stateWith({ ...moves, [key]: move });
  if (!before || !after) return;
  const audience = isCard(document) ? audienceChange(document, after, isRevealOfAll(move)) : null;
  const hidden = audience ? audience.readers.whisper.length > 0 : isHidden;
  const keepsReaders = !audience && before.rulings.state.revealed === after.rulings.state.revealed;
  const fourfold = {
    ...marksForMove(document, before, after, {
      hidden,
      keepsReaders,
      isUndo: move.kind === "undo",
      isWritten: (one) => reachedWorld(document, before, one),
    }),
    ...(isCard(document) && { awaits: awaitsOf(after) }),
    ...(audience && { audience: audience.earlier }),
  };
  const changes = {
    system: { moves: { [key]: move } },
    flags: { fourfold },
    ...audience?.readers,
    // Foundry would rattle the first dice again with each notification.
    ...(isCard(document) && document.sound && { sound: null }),
  };
  const options = { ...more, ...withOptions({ fourfoldStores: "move", fourfoldTab: thisTab() }) };
  await despiteRaces(() => document.update(changes, options));
}

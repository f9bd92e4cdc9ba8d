/** What each tab of `World` loads: the real session code, and the hooks that drive it. */
import { CardModel } from "../../../src/models/records.ts";
import { KNOWN_GEAR_HANDLER } from "../../../src/procedures/assess/consequences.ts";
import { GRIT_HANDLERS } from "../../../src/procedures/grit/consequences.ts";
import { TrialCardModel, TrialModel } from "../../../src/procedures/grit/models.ts";
import { watchTrialCards } from "../../../src/procedures/grit/trial-cards.ts";
import { watchConsequences } from "../../../src/documents/consequence-hooks.ts";
import { watchRecords } from "../../../src/documents/record-hooks.ts";
import { procedureModels } from "../../../src/models/procedures.ts";
import { procedureSessions } from "../../../src/session/procedures.ts";
import "../support/kinds.ts";

export { FourfoldActiveEffect } from "../../../src/documents/active-effect.ts";
export { awardAll, buyPortent, newKey, writeEntry } from "../../../src/session/actors/points.ts";
export { sendMove } from "../../../src/session/moves/move-socket.ts";
export { submitMove } from "../../../src/session/moves/submit-move.ts";
export { viewerOf } from "../../../src/session/screen/viewer.ts";
export { awaitedNames, waitingOn } from "../../../src/session/screen/waiting.ts";

export const MODELS = { ChatMessage: { card: CardModel, trial: TrialCardModel }, Item: { trial: TrialModel } };

export function start() {
  const handlers = { pool: {}, lots: {}, task: {}, assess: { knownGear: KNOWN_GEAR_HANDLER }, grit: GRIT_HANDLERS };
  for (const [id, consequenceHandlers] of Object.entries(handlers)) {
    procedureModels.add({ id });
    procedureSessions.add({ id, consequenceHandlers });
  }
  watchTrialCards();
  watchConsequences();
  watchRecords();
}

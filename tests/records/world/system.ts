/** What each tab of `World` loads: the real session code, and the hooks that drive it. */
import "../support/kinds.ts";

export { watchRecords } from "../../../src/documents/record-hooks.ts";
export { CardModel } from "../../../src/models/records.ts";
export { sendMove } from "../../../src/session/moves/move-socket.ts";
export { awardAll, buyPortent, newKey, writeEntry } from "../../../src/session/actors/points.ts";
export { procedureSessions } from "../../../src/session/procedures.ts";
export { submitMove } from "../../../src/session/moves/submit-move.ts";
export { awaitedNames, waitingOn } from "../../../src/session/screen/waiting.ts";

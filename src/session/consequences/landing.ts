import type { Consequence } from "../../engine/record/consequence.ts";
import type { Landing } from "../../engine/record/viewer.ts";
import type { RecordDocument } from "../../models/records.ts";
import { actorByUuid } from "../actors/actors.ts";
import { isPattern, isWritten } from "./conditions.ts";
import { isBeingWritten } from "./duty.ts";
import { asDue, isUnsettled } from "./settled.ts";

/** What has become of a condition. One that landed did so, even if its token has since been deleted. */
export function landingOf(document: RecordDocument, condition: Consequence): Landing {
  const actor = actorByUuid(condition.target);
  const { landed, inherited } = asDue(document, condition);
  if (landed || isWritten(document, condition)) return "landed";
  if (!actor) return inherited ? "landed" : "gone";
  if (!condition.chosen && isPattern(actor)) return "pattern";
  if (inherited || !isUnsettled(document)) return "missed";
  return isBeingWritten(document) && (game.users.activeGM || actor.isOwner) ? "coming" : "waiting";
}

import { seatContext } from "../../engine/record/context.ts";
import { anyKind } from "../../engine/view/record-kind.ts";
import { t } from "../../host/text.ts";
import { isItem, isNpc } from "../../models/items.ts";
import type { RecordDocument } from "../../models/records.ts";
import { requireOwner } from "../../session/actors.ts";
import { requireInUse } from "../../session/post.ts";
import { openDialog } from "../../ui/dialogs/dialog.ts";
import { sourceOf } from "../../ui/dialogs/launch.ts";
import { itemAt } from "../../ui/sheets/item-actions.ts";
import type { Procedure } from "../procedure.ts";
import { assessCall } from "./api.ts";
import { assessDialog } from "./dialog.ts";
import { ASSESS_RECORD } from "./record/kind.ts";
import type { Assess } from "./record/types.ts";

function launchAssess(actor: Actor.Implementation, target: HTMLElement, event: Event): Promise<unknown> {
  requireInUse("assess");
  requireOwner(actor);
  return openDialog(assessDialog(actor, itemAt(actor, target)), sourceOf(event));
}

/** An exact answer tells the owner what their gear is. */
async function markAssessed(document: RecordDocument): Promise<void> {
  const record = document.system.state;
  const context = record && seatContext<Assess>(record, 0);
  const gear: unknown = context?.details.gear && foundry.utils.fromUuidSync(context.details.gear, { strict: false });
  const exact = context?.state.assessment?.answer === "exact";
  if (exact && gear instanceof Item && isItem(gear, "gear")) await gear.update({ system: { unassessed: false } });
}

export const ASSESS: Procedure = {
  id: "assess",
  partOf: "lots",
  records: [anyKind(ASSESS_RECORD)],
  afterMove: markAssessed,
  templates: ["dialog", "sheet-bar"],
  rulesPage: "pageAssess000000",
  actorActions: { assess: launchAssess },
  gearRow: ({ system, actor }) =>
    system.unassessed && !isNpc(actor) ? { action: { id: "assess", label: t("procedures.assess") } } : {},
  api: { calls: { assess: assessCall } },
};

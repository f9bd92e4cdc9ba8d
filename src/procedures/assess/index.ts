import { anyKind } from "../../engine/view/record-kind.ts";
import { t } from "../../host/text.ts";
import { isNpc } from "../../models/items.ts";
import { requireOwner } from "../../session/actors/actors.ts";
import { requireInUse } from "../../session/posting/post.ts";
import { openDialog } from "../../ui/dialogs/dialog.ts";
import { sourceOf } from "../../ui/dialogs/launch.ts";
import { itemAt } from "../../ui/sheets/item-actions.ts";
import type { Procedure } from "../procedure.ts";
import { assessCall } from "./api.ts";
import { KNOWN_GEAR_HANDLER } from "./consequences.ts";
import { assessDialog } from "./dialog.ts";
import { followAssess } from "./follow.ts";
import { ASSESS_LINK } from "./link.ts";
import { ASSESS_RECORD } from "./record/kind.ts";

function launchAssess(actor: Actor.Implementation, target: HTMLElement, event: Event): Promise<unknown> {
  requireInUse("assess");
  requireOwner(actor);
  return openDialog(assessDialog(actor, itemAt(actor, target)), sourceOf(event));
}

export const ASSESS: Procedure = {
  id: "assess",
  storedWords: ["assess.title"],
  partOf: "lots",
  records: [anyKind(ASSESS_RECORD)],
  consequenceHandlers: { knownGear: KNOWN_GEAR_HANDLER },
  templates: ["dialog", "sheet-bar"],
  rulesPage: "pageAssess000000",
  link: { ...ASSESS_LINK, follow: followAssess },
  actorActions: { assess: launchAssess },
  gearRow: ({ system, actor }) =>
    system.unassessed && !isNpc(actor) ? { action: { id: "assess", label: t("procedures.assess") } } : {},
  api: { calls: { assess: assessCall } },
};

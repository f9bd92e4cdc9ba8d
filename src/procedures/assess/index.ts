import { anyKind } from "../../engine/view/record-kind.ts";
import { t } from "../../host/text.ts";
import { isNpc } from "../../models/items.ts";
import { openDialog } from "../../ui/dialogs/dialog.ts";
import { launchRoll } from "../../ui/dialogs/launch.ts";
import { requestFor } from "../../ui/links/orders.ts";
import { itemAt } from "../../ui/sheets/item-actions.ts";
import type { Procedure } from "../procedure.ts";
import { assessCall } from "./api.ts";
import { KNOWN_GEAR_HANDLER } from "./consequences.ts";
import { assessDialog } from "./dialog.ts";
import { ASSESS_LINK } from "./link.ts";
import { askForAssessment } from "./post.ts";
import { ASSESS_RECORD } from "./record/kind.ts";

export const ASSESS: Procedure = {
  id: "assess",
  storedWords: ["assess.title"],
  partOf: "lots",
  records: [anyKind(ASSESS_RECORD)],
  consequenceHandlers: { knownGear: KNOWN_GEAR_HANDLER },
  templates: ["dialog", "sheet-bar"],
  rulesPage: "pageAssess000000",
  // It always opens, since the player must say how they go about it.
  start: (launch, _quick, from) => openDialog(assessDialog(launch), from),
  link: {
    ...ASSESS_LINK,
    follow: (command) => (game.user.isGM ? askForAssessment(requestFor(command)) : undefined),
  },
  actorActions: {
    assess: (actor, target, event) =>
      launchRoll({ procedure: "assess", actor, attribute: null, item: itemAt(actor, target) }, event),
  },
  gearRow: ({ system, actor }) =>
    system.unassessed && !isNpc(actor) ? { action: { id: "assess", label: t("procedures.assess") } } : {},
  api: { calls: { assess: assessCall } },
};

import type { Command } from "../../engine/text/command.ts";
import { Problem } from "../../engine/text/phrase.ts";
import { requireAttribute } from "../../session/actors/actors.ts";
import { requireInUse } from "../../session/posting/post.ts";
import { openDialog } from "../../ui/dialogs/dialog.ts";
import { usualActors } from "../../ui/dialogs/request.ts";
import { launchFor } from "../../ui/links/orders.ts";
import { assessDialog } from "./dialog.ts";
import { askForAssessment } from "./post.ts";

/** How to go about it, and for how long, is always the player's to say: on the GM's card, or in the dialog. */
export function followAssess(command: Command): Promise<unknown> {
  const { names: attributes, title: thing = "" } = command;
  const [attribute = ""] = attributes;
  requireInUse("assess");
  if (game.user.isGM) return askForAssessment({ ...command, attributes, actors: usualActors() });
  if (command.conceal !== "nothing") throw new Problem("dialogs.gmOnly");
  const { actor } = launchFor(command);
  requireAttribute([actor], "lots", attribute);
  return openDialog(assessDialog(actor, undefined, { attribute, thing }), null);
}

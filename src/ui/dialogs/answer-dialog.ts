/** The roll dialog for a seat on a card, which has already fixed the opposition and the visibility. */
import type { Intent, ViewerContext } from "../../engine/record/rules.ts";
import { Problem } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { requireExisting } from "../../session/actors.ts";
import { partialOf } from "../procedures.ts";
import { drawRoll } from "./attribute-dialog.ts";
import type { DialogSpec } from "./dialog.ts";

export interface AnsweredSeat {
  /** The UUID of the card. */
  uuid: string | null;
  actor: Actor.Implementation;
  /** The seat as this user is now shown it. */
  context(): ViewerContext;
  /** Throws if the move does not land. */
  move(intent: Intent): Promise<void>;
}

/** It makes the move itself, so that a refusal leaves it open with its entries. */
export function answerDialog(answered: AnsweredSeat): DialogSpec<void> {
  const { uuid, actor } = answered;
  const { index, record } = answered.context();
  const { rules } = record;
  const { procedure } = rules;

  async function finish(choices: object): Promise<void> {
    const context = answered.context();
    requireExisting(actor);
    const intent = !rules.rollKey(context) && rules.opening?.(context, choices);
    if (!intent) throw new Problem("dialogs.answered", { name: context.seat.name });
    await answered.move(intent);
  }

  return {
    key: [uuid, index],
    title: record.setup.title || t(`procedures.${procedure}`),
    partial: partialOf(procedure, "dialog"),
    draw(form) {
      const card = answered.context();
      const difficulty = card.knows.difficulty && !rules.isContest?.(card.details) ? card.difficulty : "concealed";
      const roller = { actor, attribute: card.seat.attribute, rating: card.rating, card };
      return drawRoll(form, procedure, roller, { difficulty, targets: [] }, finish);
    },
  };
}

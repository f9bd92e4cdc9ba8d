/** The roll dialog for a seat on a card, which has already fixed the opposition and the visibility. */
import { contestOf, answeringWith } from "../../engine/record/context.ts";
import type { Intent, ViewerContext } from "../../engine/record/rules.ts";
import { openingOf } from "../../engine/record/situation.ts";
import { figure, Problem } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { requireExisting } from "../../session/actors/actors.ts";
import { recentCircumstances } from "../../session/posting/recent.ts";
import { partialOf } from "../procedures.ts";
import { drawRoll } from "./attribute-dialog.ts";
import type { DialogSpec } from "./dialog.ts";
import { DialogForm, type OptionList } from "./form.ts";

export interface AnsweredSeat {
  /** The UUID of the card. */
  uuid: string | null;
  actor: Actor.Implementation;
  /** The seat as this user is now shown it. */
  context(): ViewerContext;
  /** Throws if the move does not land. */
  move(intent: Intent): Promise<void>;
}

/** The attribute that a defender answers with. */
function answerField(form: DialogForm, context: ViewerContext): string {
  const { attribute, answers = [] } = context.seat;
  const names = [...new Set([...answers.map((one) => one.attribute), attribute])];
  if (names.length < 2) return attribute;
  const rated = (name: string): string =>
    t("situation.rated", { attribute: name, rating: figure(answeringWith(context, name).rating) });
  const options: OptionList = names.map((name) => [name, rated(name)]);
  return form.choice("answer", "situation.answer", options, attribute);
}

/** It makes the move itself, so that a refusal leaves it open with its entries. */
export function answerDialog(answered: AnsweredSeat): DialogSpec<void> {
  const { uuid, actor } = answered;
  const { index, record } = answered.context();
  const { rules } = record;
  const { procedure } = rules;
  const recent = recentCircumstances();

  async function finish(choices: object): Promise<void> {
    const context = answered.context();
    requireExisting(actor);
    const intent = !rules.rollKey(context) && openingOf(context, choices);
    if (!intent) throw new Problem("dialogs.answered", { name: context.seat.name });
    await answered.move(intent);
  }

  return {
    key: [uuid, index],
    title: record.setup.title || t(`procedures.${procedure}`),
    partial: partialOf(procedure, "dialog"),
    draw(form) {
      const asked = answered.context();
      const card = answeringWith(asked, answerField(form, asked));
      const answer = card === asked ? {} : { answer: card.seat.attribute };
      const difficulty = card.knows.difficulty && !contestOf(card.record) ? card.difficulty : "concealed";
      const roller = { actor, attribute: card.seat.attribute, rating: card.rating, card, recent };
      return drawRoll(form, procedure, roller, { difficulty, targets: [] }, (choices) =>
        finish({ ...choices, ...answer }),
      );
    },
  };
}

/** The dialog for rolling an attribute, around its procedure's part. */
import { figure, Problem } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { findAttribute, isCharacter, ratingOf } from "../../models/items.ts";
import { requireAttribute } from "../../session/actors/actors.ts";
import { knownName } from "../../session/actors/names.ts";
import { recentCircumstances } from "../../session/posting/recent.ts";
import { rollAtTargets } from "../../session/posting/roll.ts";
import { attributeUiOf, type Launch, partialOf } from "../procedures.ts";
import type { Opposition, Roller } from "./dialog-part.ts";
import { type DialogDrawing, type DialogSpec, openDialog } from "./dialog.ts";
import { DialogForm } from "./form.ts";
import { orderFor } from "./launch.ts";
import { oppositionFields, targetsOf } from "./opposition.ts";
import { visibilityField } from "./visibility.ts";

/** `finish` is what its buttons do. */
export function drawRoll<Result>(
  form: DialogForm,
  procedure: string,
  roller: Roller,
  opposition: Opposition,
  finish: (choices: object) => Result | Promise<Result>,
): DialogDrawing<Result> {
  const { actor, attribute, rating } = roller;
  const { difficulty, targets, opponent } = opposition;
  const { view, odds, detail, buttons } = attributeUiOf(procedure).dialogPart(form, roller, opposition);
  const scale = t(`ratings.${procedure}`);
  const heading = {
    badge: figure(rating),
    name: attribute ?? t("dialogs.fallback", { scale }),
    detail: detail ?? t("dialogs.detail", { actor: knownName(actor), scale, rating: figure(rating) }),
  };
  let noOdds = difficulty === "concealed" ? "dialogs.odds.concealed" : `dialogs.${procedure}.unopposed`;
  if (!form.valid) noOdds = "dialogs.odds.unfinished";
  return {
    view: {
      ...view,
      heading,
      procedure,
      difficulty: typeof difficulty === "number" && figure(difficulty),
      odds: form.valid && odds,
      noOdds,
      several: targets.length > 1 && { count: targets.length, strongest: odds && opponent?.name },
    },
    buttons: Object.entries(buttons).map(([label, choices]) => ({ label, run: () => finish(choices) })),
  };
}

function rollDialog(launch: Launch): DialogSpec<unknown> {
  const { procedure, actor, attribute, item, difficulty } = launch;
  const order = orderFor(launch);
  const recent = recentCircumstances();
  return {
    key: [{ ...launch, actor: actor.uuid, item: item?.id }],
    title: t(`procedures.${procedure}`),
    partial: partialOf(procedure, "dialog"),
    draw(form) {
      const opposition = oppositionFields(form, { ...order, actor }, difficulty);
      const against = opposition.opponent ? null : (opposition.difficulty as number | null);
      const roller = { ...launch, rating: ratingOf(actor, procedure, attribute), recent };
      const visibility = visibilityField(form, order.visibility);
      return drawRoll(form, procedure, roller, opposition, (chosen) =>
        rollAtTargets({ ...order, against, choices: { ...launch.choices, ...chosen }, visibility }, opposition.targets),
      );
    },
  };
}

/** The attribute's name as the sheet spells it. Only an NPC can roll one that it lacks. */
function attributeToRoll({ procedure, actor, attribute: name }: Launch): string | null {
  if (name !== null) requireAttribute([actor], procedure, name);
  else if (isCharacter(actor))
    throw new Problem("dialogs.noAttribute", { name: knownName(actor), scale: t(`ratings.${procedure}`) });
  return findAttribute(actor, procedure, name)?.name ?? name;
}

/** The `start` of every procedure that rolls an attribute. */
export function startAttributeRoll(launch: Launch, quick: boolean, from: Element | null): Promise<unknown> {
  const named = { ...launch, attribute: attributeToRoll(launch) };
  if (!quick) return openDialog(rollDialog(named), from);
  const order = orderFor(named);
  return rollAtTargets(order, order.against === null ? targetsOf(launch.actor) : []);
}

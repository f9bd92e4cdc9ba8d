import type { Modifier } from "../../engine/record/modifier.ts";
import { signed } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { itemsOf } from "../../models/items.ts";
import { task } from "../../rules/index.ts";
import { knownName } from "../../session/actors/names.ts";
import type { RequestOrder } from "../../session/posting/orders.ts";
import type { Offer } from "../../ui/dialogs/circumstance-fields.ts";
import type { DialogPart, Opposition, Roller } from "../../ui/dialogs/dialog-part.ts";
import { effectField, effectWords } from "../../ui/dialogs/effect-field.ts";
import { DialogForm } from "../../ui/dialogs/form.ts";
import { modifierFields } from "../../ui/dialogs/modifier-fields.ts";
import { chanceOf } from "../../ui/dialogs/odds.ts";
import { isFighting } from "../../ui/party/rounds.ts";
import type { RequestPreset } from "../../ui/procedures.ts";
import { circumstancesFrom, TASK_CAPPED } from "./post.ts";
import { countedIn, deniedOn, modifierLists } from "./record/state.ts";
import { type Denial, DENIALS, type Task, type TaskContext } from "./record/types.ts";

/** The actor's Advantages, Adversities and tools. Nobody knows yet what unassessed gear is good for. */
function itemOffers(actor: Actor.Implementation): Offer[] {
  const of = (
    { name, system }: Item.OfType<"advantage" | "gear">,
    value: number,
    source: Modifier["source"],
  ): Offer => ({
    modifier: { name, value, source },
    situation: system.situation,
  });
  return [
    ...itemsOf(actor, "advantage").map((item) => of(item, item.system.value, "advantage")),
    ...itemsOf(actor, "gear")
      .filter(({ system }) => !system.unassessed)
      .map((item) => of(item, item.system.circumstance, "tool")),
  ].filter(({ modifier }) => modifier.value !== 0);
}

export function taskRequestFields(
  form: DialogForm,
  { choices }: RequestPreset<Task["choices"]>,
): Pick<RequestOrder<Task["choices"]>, "choices"> {
  return {
    choices: { denied: DENIALS.filter((denial) => form.tick(denial, choices?.denied?.includes(denial))) },
  };
}

export function taskDialogPart(
  form: DialogForm,
  roller: Roller,
  { difficulty, targets, opponent }: Opposition,
): DialogPart<Task["choices"]> {
  const { actor, rating: ability } = roller;
  const card = roller.card as TaskContext | undefined;
  const capped = card?.details.capped ?? TASK_CAPPED.value;
  const given = roller.choices as Task["choices"] | undefined;
  const effect = card ? null : effectField(form, roller);
  const attack = !effect && targets.length > 0 && form.tick("attack", given?.attack);
  // The card will add these, so the odds count them too.
  const theirs = opponent && difficulty !== "concealed" ? circumstancesFrom(opponent.actor) : [];
  const situated = { ...roller, circumstances: [...(roller.circumstances ?? []), ...theirs] };
  const { all, view, ...chosen } = modifierFields(form, situated, { offers: itemOffers(actor), counted: countedIn });
  const choices = { ...chosen.choices, effect, attack };
  const lists = modifierLists(all, capped);
  const { modifier, held } = task.modifier(lists);
  const total = held ? t("dialogs.task.held", { modifier: signed(modifier) }) : signed(modifier);

  const concealed = difficulty === "concealed";
  const level = concealed ? null : difficulty;
  const fighting = isFighting(actor);
  const stated = given?.denied ?? [];
  const denied: Denial[] = card ? deniedOn(card) : [...stated, ...(targets.length ? ["stress" as const] : [])];
  const says = (name: Denial, usual: boolean): boolean =>
    denied.includes(name) ? form.fixedTick(name, name === "stress") : form.tick(name, usual);
  const conditions = { time: says("time", true), tools: says("tools", true), calm: !says("stress", fighting) };
  const eligible = task.automatic({ ability, level, ...conditions });
  const sure = eligible && !concealed;
  const buttons: Record<string, Task["choices"]> = { [sure ? "dialogs.task.anyway" : "dialogs.roll"]: choices };
  if (sure) buttons["dialogs.task.automatic"] = { how: "automatic", effect };
  // With no Task Level, only the GM can say whether dice are needed. On a card, the GM can already rule on that.
  if (eligible && level === null && !card && !game.user.isGM) buttons["dialogs.task.ask"] = { ...choices, how: "ask" };

  let odds;
  let reach = concealed ? "concealed" : "skipped";
  if (level !== null) {
    const { success, extraordinarySuccess, extraordinaryFailure } = task.odds({ ability, level, ...lists });
    reach = level <= ability ? "within" : "beyond";
    odds = [
      chanceOf("success", success, "success"),
      chanceOf("extraordinary", extraordinarySuccess),
      chanceOf("failure", Math.max(1 - success, 0), "failure"),
      chanceOf("extraordinary", extraordinaryFailure),
    ];
  }
  const rated = {
    actor: knownName(actor),
    scale: t("ratings.task"),
    rating: ability,
    level: t(`task.levels.${ability}`),
  };
  return {
    detail: t("dialogs.task.detail", rated),
    view: { modifiers: view, effect: effectWords(effect), total, reach },
    odds,
    buttons,
  };
}

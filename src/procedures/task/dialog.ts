import { LIMITS } from "../../engine/limits.ts";
import { Problem, signed } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { task } from "../../rules/index.ts";
import { knownName } from "../../session/names.ts";
import type { DialogPart, Opposition, Roller } from "../../ui/dialogs/dialog-part.ts";
import { DialogForm } from "../../ui/dialogs/form.ts";
import { chanceOf } from "../../ui/dialogs/odds.ts";
import { TASK_CAPPED } from "./dice.ts";
import { modifierLines } from "./modifier-fields.ts";
import { countedIn, modifierLists } from "./record/state.ts";
import type { Task, TaskContext } from "./record/types.ts";

export function taskDialogPart(
  form: DialogForm,
  roller: Roller,
  { difficulty }: Opposition,
): DialogPart<Task["choices"]> {
  const { actor, rating: ability } = roller;
  const card = roller.card as TaskContext | undefined;
  const capped = card?.details.capped ?? TASK_CAPPED.value;
  const { own, added } = modifierLines(form, actor, card?.state.proposed ?? []);
  const applied = [...own, ...added].filter((line) => line.applied);
  const excess = applied[LIMITS.lines]?.field;
  if (excess) form.refuse(excess.name, new Problem("dialogs.task.tooMany", { limit: LIMITS.lines }));

  const lists = modifierLists(applied, capped);
  const { modifier, held } = task.modifier(lists);
  const counted = countedIn(applied);
  applied.forEach((line, index) => (line.outdone = !counted[index]));

  const concealed = difficulty === "concealed";
  const level = concealed ? null : difficulty;
  const fighting = Boolean(game.combat?.started) && actor.inCombat;
  const conditions = {
    time: form.tick("time", true),
    tools: form.tick("tools", true),
    calm: !form.tick("stress", fighting),
  };
  const modifiers = applied.map(({ name, value, source }) => ({ name, value, source }));
  const eligible = task.automatic({ ability, level, ...conditions });
  const sure = eligible && !concealed;
  const buttons: Record<string, Task["choices"]> = { [sure ? "dialogs.task.anyway" : "dialogs.roll"]: { modifiers } };
  if (sure) buttons["dialogs.task.automatic"] = { how: "automatic" };
  // A seat that is already on a card is already before the GM.
  else if (eligible && !card) buttons["dialogs.task.ask"] = { modifiers, how: "ask" };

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
    view: { own, added, modifier: signed(modifier), held, reach },
    odds,
    buttons,
  };
}

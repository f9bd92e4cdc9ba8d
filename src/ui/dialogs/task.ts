import { setting } from "../../models/settings.ts";
import { LIMITS } from "../../play/limits.ts";
import { Problem, signed } from "../../play/phrase.ts";
import { countedIn, listsOf } from "../../play/task/test.ts";
import type { Choices } from "../../play/terms.ts";
import { task } from "../../rules/index.ts";
import { addedLines, ownLines } from "./modifiers.ts";
import { chance } from "./odds.ts";
import type { Part } from "./part.ts";

export const taskPart: Part<"task"> = (form, roller, { difficulty }) => {
  const { actor, rating: ability, capped = setting("taskCapped") } = roller;
  const [own, added] = [ownLines(form, actor), addedLines(form)];
  const applied = [...own, ...added].filter((line) => line.applied);
  const excess = applied[LIMITS.lines]?.field;
  if (excess) form.refuse(excess.name, new Problem("dialogs.task.tooMany", { limit: LIMITS.lines }));

  const lists = listsOf(applied, capped);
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
  const ways: Record<string, Choices["task"]> = { [sure ? "dialogs.task.anyway" : "dialogs.roll"]: { modifiers } };
  if (sure) ways["dialogs.task.automatic"] = { how: "automatic" };
  // A seat that is already on a card is already before the GM.
  else if (eligible && !roller.seated) ways["dialogs.task.ask"] = { modifiers, how: "ask" };

  let odds;
  let reach = concealed ? "concealed" : "skipped";
  if (level !== null) {
    const { success, extraordinarySuccess, extraordinaryFailure } = task.odds({ ability, level, ...lists });
    reach = level <= ability ? "within" : "beyond";
    odds = [
      chance("success", success, "success"),
      chance("extraordinary", extraordinarySuccess),
      chance("failure", Math.max(1 - success, 0), "failure"),
      chance("extraordinary", extraordinaryFailure),
    ];
  }
  return { view: { own, added, modifier: signed(modifier), held, reach }, odds, ways };
};

import { signed } from "../../engine/text/phrase.ts";
import { anyKind } from "../../engine/view/record-kind.ts";
import { t } from "../../host/text.ts";
import { worldText } from "../../models/world-words.ts";
import { task } from "../../rules/index.ts";
import { startAttributeRoll } from "../../ui/dialogs/attribute-dialog.ts";
import type { Procedure } from "../procedure.ts";
import { readDenials, taskCall } from "./api.ts";
import { taskDialogPart, taskRequestFields } from "./dialog.ts";
import { TASK_LINK } from "./link.ts";
import { rollTask, TASK_CAPPED, taskDetails, usualTaskAnswer } from "./post.ts";
import { TASK_RECORD } from "./record/kind.ts";
import { modifierLists } from "./record/state.ts";
import { DENIALS, type Task, TASK_SCALES } from "./record/types.ts";

const STARTING = ["athletics", "craft", "locks", "lore", "persuasion"];

export const TASK: Procedure<Task["choices"]> = {
  id: "task",
  records: [anyKind(TASK_RECORD)],
  attributes: {
    scales: TASK_SCALES,
    starting: STARTING,
    numbers: { totalFor: (count) => Math.ceil((5 * count) / 2), min: 0, max: 5, price: 1 },
    attacking: () => ["Athletics", worldText("starting.athletics")],
  },
  settings: [TASK_CAPPED],
  dice: {
    Roll: class TaskRoll extends foundry.dice.Roll {},
    denomination: () => "10",
    colours: { task: ["#ffffff", "#1f4f8f"] },
  },
  roll: rollTask,
  usualAnswer: usualTaskAnswer,
  request: {
    concealments: ["nothing", "difficulty", "everything"],
    defaultConcealment: () => "difficulty",
    details: taskDetails,
  },
  templates: ["card", "dialog", "request"],
  terms: ["level", "taskLevel", "effectLevel", "circumstance", "adversity", "extraordinary", "outcomeTest"],
  rulesPage: "pageTask00000000",
  start: startAttributeRoll,
  attributeUi: {
    dialogPart: taskDialogPart,
    chance: ({ rating }, level, modifiers) =>
      task.odds({ ability: rating, level, ...modifierLists(modifiers, TASK_CAPPED.value) }).success,
    levels: {
      name: (level) => t("dialogs.level", { level, name: t(`task.levels.${level}`) }),
      none: () => t("dialogs.task.outcomeTest"),
    },
    hint: () => t("sheet.dice.task"),
    itemFields: { attacks: "tick" },
    caption: ({ rating }) => t(`task.levels.${rating}`),
  },
  requestFields: taskRequestFields,
  link: TASK_LINK,
  itemList: {
    type: "advantage",
    row: ({ system }: Item.OfType<"advantage">) => ({ detail: system.situation, figure: signed(system.value) }),
    picks: Object.entries({ advantage: 1, adversity: -1 }).map(([id, value]) => ({
      id,
      count: 1,
      procedure: "task",
      fits: ({ system }: Item.OfType<"advantage">) => Math.sign(system.value) === value,
      fresh: { value },
    })),
  },
  gearRow: ({ system: { circumstance, situation } }) =>
    circumstance ? { detail: `${t("sheet.tool", { value: signed(circumstance) })} ${situation}` } : {},
  api: { roll: taskCall, request: { names: [...DENIALS], read: readDenials } },
};

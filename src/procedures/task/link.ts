import { type CommandReader, readCheck } from "../../engine/text/command.ts";
import { phrase } from "../../engine/text/phrase.ts";
import { nameKey } from "../../engine/text/typed.ts";
import { TASK_SCALES } from "./record/types.ts";

/** Understood in every language, so that a journal's links outlive a change of it. */
const ENGLISH_LEVELS =
  "untrained neophyte student apprentice journeyman adept master grandmaster paramount legendary".split(" ");

export const readTaskCommand: CommandReader = (command, text, translate) => {
  const translated = ENGLISH_LEVELS.map((_, level) => nameKey(translate(phrase(`task.levels.${level}`))));
  readCheck(command, text, TASK_SCALES.difficulty, [...ENGLISH_LEVELS, ...translated]);
};

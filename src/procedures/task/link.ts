import { readCheck } from "../../engine/text/check-command.ts";
import type { CommandReader } from "../../engine/text/command.ts";
import { phrase } from "../../engine/text/phrase.ts";
import { TASK_SCALES } from "./record/types.ts";

/** Understood in every language, so that a journal's links outlive a change of it. */
const ENGLISH_LEVELS =
  "untrained neophyte student apprentice journeyman adept master grandmaster paramount legendary".split(" ");

export const readTaskCommand: CommandReader = (text, vocabulary) => {
  const translated = ENGLISH_LEVELS.map((_, level) => vocabulary.translate(phrase(`task.levels.${level}`)));
  return readCheck(text, vocabulary, { range: TASK_SCALES.difficulty, levels: [ENGLISH_LEVELS, translated] });
};

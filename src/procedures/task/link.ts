import { readCheck } from "../../engine/text/check-command.ts";
import type { LinkOption } from "../../engine/text/options.ts";
import type { LinkLanguage } from "../../engine/text/parse-command.ts";
import { phrase } from "../../engine/text/phrase.ts";
import { CHECK_OPTIONS } from "../../engine/text/request-options.ts";
import { nameKey } from "../../engine/text/typed.ts";
import { type Denial, DENIALS, type Task, TASK_SCALES } from "./record/types.ts";

/** Understood in every language, so that a journal's links outlive a change of it. */
const ENGLISH_LEVELS =
  "untrained neophyte student apprentice journeyman adept master grandmaster paramount legendary".split(" ");

const KEYWORDS: Record<Denial, string> = { stress: "stress", time: "no time", tools: "no tools" };

function denialOption(denial: Denial): LinkOption<Task["choices"]> {
  return {
    keyword: KEYWORDS[denial],
    read: (_, { choices }) => ({
      choices: { denied: DENIALS.filter((one) => one === denial || choices?.denied?.includes(one)) },
    }),
    write: ({ choices }) => choices?.denied?.includes(denial),
    describe: () => phrase(`situation.denied.${denial}`),
  };
}

const options = [...DENIALS.map(denialOption), ...CHECK_OPTIONS];

export const TASK_LINK: LinkLanguage = {
  options,
  read(reader, vocabulary) {
    const levels = new Map(
      ENGLISH_LEVELS.flatMap((english, level): [string, number][] => [
        [nameKey(vocabulary.translate(phrase(`task.levels.${level}`))), level],
        [english, level],
      ]),
    );
    return readCheck(reader, vocabulary, { range: TASK_SCALES.difficulty, levels, options });
  },
};

import { outcomeSeen } from "../../../engine/record/context.ts";
import type { ViewerContext } from "../../../engine/record/rules.ts";
import { figure, type Phrase, phrase } from "../../../engine/text/phrase.ts";
import { outcomeSentence, type Sentence } from "../../../engine/view/sentence.ts";
import { titleOf } from "../../../engine/view/subtitle.ts";
import { LEVEL } from "../../../rules/checks.ts";
import { effectLevelOf, extraordinaryOf, knowsExtraordinary, testOf } from "./state.ts";
import type { Task } from "./types.ts";

/** Off the ladder a Level is a bare number. */
export function levelWords(level: number): Phrase | string {
  const named = level >= LEVEL.min && level <= LEVEL.max;
  return named ? phrase("task.level", { level, name: phrase(`task.levels.${level}`) }) : figure(level);
}

export function taskSentence(context: ViewerContext<Task>): Sentence | null {
  const { knows, seat, difficulty, state, record, viewer } = context;
  const test = testOf(context);
  const effectLevel = effectLevelOf(context);
  if (!knows.reason || !test || effectLevel === null) return null;
  const level = figure(effectLevel);
  const outcome = outcomeSeen(context);
  const dice = knows.dice ? (test.dice ?? []).map((face) => ({ kind: "task", sides: 10, face })) : [];
  const automatic = knows.dice && !test.dice ? [phrase("sentences.task.automatic")] : [];
  if (!outcome) {
    const words = phrase("sentences.task.reaches", {
      name: seat.name,
      what: titleOf(record, viewer),
      level: levelWords(effectLevel),
    });
    return { words, short: phrase("task.effectLevel", { level }), why: automatic, dice };
  }
  const levels =
    knows.difficulty && difficulty !== null
      ? phrase("sentences.task.against", { level, difficulty })
      : phrase("task.effectLevel", { level });
  const extraordinary = knowsExtraordinary(context) && !!extraordinaryOf(context);
  const told = extraordinary && state.description ? [phrase("sentences.quote", { words: state.description })] : [];
  return {
    words: outcomeSentence(context, outcome),
    why: told.length || automatic.length ? automatic : [levels],
    sequel: told,
    dice,
    event: extraordinary ? { word: phrase("sentences.task.extraordinary"), good: outcome === "success" } : undefined,
  };
}

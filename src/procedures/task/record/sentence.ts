import { figure, type Phrase, phrase } from "../../../engine/text/phrase.ts";
import { outcomeSentence, type Sentence } from "../../../engine/view/sentence.ts";
import { LEVEL } from "../../../rules/checks.ts";
import type { TaskSight } from "./types.ts";

/** Off the ladder a Level is a bare number. */
export function levelWords(level: number): Phrase | string {
  const named = level >= LEVEL.min && level <= LEVEL.max;
  return named ? phrase("task.level", { level, name: phrase(`task.levels.${level}`) }) : figure(level);
}

export function taskSentence(sight: TaskSight): Sentence | null {
  const { name, title, reason, difficulty, outcome } = sight;
  const { effectLevel, test, extraordinary } = sight.facts;
  if (!reason || typeof effectLevel !== "number") return null;
  const level = figure(effectLevel);
  const dice = (test?.dice ?? []).map((face) => ({ kind: "task", sides: 10, face }));
  const automatic = test && !test.dice ? [phrase("sentences.task.automatic")] : [];
  if (!outcome) {
    const words = phrase("sentences.task.reaches", { name, what: title, level: levelWords(effectLevel) });
    return { words, short: phrase("task.effectLevel", { level }), why: automatic, dice };
  }
  const levels =
    typeof difficulty === "number"
      ? phrase("sentences.task.against", { level, difficulty })
      : phrase("task.effectLevel", { level });
  const told = extraordinary?.description ? [phrase("sentences.quote", { words: extraordinary.description })] : [];
  return {
    words: outcomeSentence(sight, outcome),
    why: told.length || automatic.length ? automatic : [levels],
    sequel: told,
    dice,
    event: extraordinary ? { word: phrase("sentences.task.extraordinary"), good: outcome === "success" } : undefined,
  };
}

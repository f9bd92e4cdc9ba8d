import { figure, type Phrase, phrase } from "../../../engine/text/phrase.ts";
import { type AftermathLine, outcomeSentence, type Sentence, withHit } from "../../../engine/view/sentence.ts";
import { LEVEL } from "../../../rules/checks.ts";
import type { TaskSight } from "./types.ts";

/** Off the ladder a Level is a bare number. */
export function levelWords(level: number): Phrase | string {
  const named = level >= LEVEL.min && level <= LEVEL.max;
  return named ? phrase("task.level", { level, name: phrase(`task.levels.${level}`) }) : figure(level);
}

/** What was told of an Extraordinary Result, or who is to tell it. */
function taskAftermath({ name, gm, plays, outcome, facts: { extraordinary } }: TaskSight): AftermathLine[] {
  if (!extraordinary) return [];
  const { cause, describer, description } = extraordinary;
  // Whoever can describe it has a button that says so.
  if (!description && (gm || (plays && describer === "player"))) return [];
  if (!description) return [{ kind: "plain", words: phrase(`task.describer.${describer}`, { name }) }];
  const words = phrase(`sentences.task.told.${cause}`, { name, words: description });
  return [{ kind: outcome === "success" ? "gain" : "cost", words, isQuote: true }];
}

export function taskSentence(sight: TaskSight): Sentence | null {
  const { name, reason, difficulty, outcome } = sight;
  const { effectLevel, test, extraordinary } = sight.facts;
  // The Effect Level is undefined while a modifier that went into it is concealed.
  if (!reason || effectLevel === null || (effectLevel === undefined && !(outcome && sight.hasRolled))) return null;
  const level = effectLevel === undefined ? "" : figure(effectLevel);
  const dice = (test?.dice ?? []).map((face) => ({ kind: "task", sides: 10, face }));
  const automatic = test && !test.dice ? [phrase("sentences.task.automatic")] : [];
  if (!outcome) {
    const words = outcomeSentence(sight, "level", { level });
    return { words, short: phrase("task.effectLevel", { level }), why: automatic, dice };
  }
  const levels =
    typeof difficulty === "number"
      ? phrase("sentences.task.against", { level, difficulty })
      : phrase("task.effectLevel", { level });
  const rival = sight.facts.isAttack && reason.opponent;
  const sentence = {
    words: rival ? phrase(`sentences.task.attack.${outcome}`, { name, rival }) : outcomeSentence(sight, outcome),
    why: automatic.length || !level ? automatic : [levels],
    aftermath: taskAftermath(sight),
    isAttack: sight.facts.isAttack,
    dice,
    event: extraordinary ? { word: phrase("sentences.task.extraordinary"), good: outcome === "success" } : undefined,
  };
  return rival
    ? withHit(
        sentence,
        sight.landings.find(({ isHit }) => isHit),
      )
    : sentence;
}

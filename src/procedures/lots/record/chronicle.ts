import type { ChronicleLine, Tone } from "../../../engine/record/chronicle-line.ts";
import { LIMITS } from "../../../engine/limits.ts";
import { phrase, verbatim } from "../../../engine/text/phrase.ts";
import type { lots } from "../../../rules/index.ts";
import { assessmentChronicleLine } from "../../assess/record/assessment.ts";
import type { KnownResult, LotsSight } from "./types.ts";
import { lotWord } from "./words.ts";

const TONES: Record<lots.Lot, Tone> = {
  crit: "success",
  weal: "success",
  waste: "mixed",
  woe: "failure",
  fumble: "failure",
};

function resultLine(caster: string, { number, actor, name, lot, words, shared }: KnownResult): ChronicleLine {
  return {
    slot: number,
    actor,
    kind: "result",
    heading: shared ? phrase("chronicle.shared", { name, caster }) : lotWord(lot),
    tone: lot ? TONES[lot] : "plain",
    words: [verbatim(words)],
  };
}

export function lotsChronicleLines({ name, actor, facts }: LotsSight): ChronicleLine[] {
  const { written = [], assessments = [] } = facts;
  const accepted = written.filter(({ verdict }) => verdict?.accepted).map((result) => resultLine(name, result));
  // Try again is a new Check, so what an earlier one taught stands.
  const assessed = assessments.flatMap((assessment, attempt) =>
    assessment ? assessmentChronicleLine(assessment, actor, LIMITS.moves + attempt) : [],
  );
  return [...accepted, ...assessed];
}

import type { ChronicleLine } from "../../../engine/record/chronicle-line.ts";
import type { Sight } from "../../../engine/record/sight.ts";
import { phrase } from "../../../engine/text/phrase.ts";
import { assessmentLines } from "./assessment.ts";
import type { Assess, KnownAssessment } from "./types.ts";

export function assessmentChronicleLine(
  assessment: KnownAssessment,
  actor: string | null,
  slot: number,
): ChronicleLine {
  const heading = phrase("chronicle.assessment");
  return { slot, actor, kind: "assessment", heading, tone: "plain", words: assessmentLines(assessment) };
}

export function assessChronicleLines({ actor, facts: { assessment } }: Sight<Assess>): ChronicleLine[] {
  return assessment ? [assessmentChronicleLine(assessment, actor, 0)] : [];
}

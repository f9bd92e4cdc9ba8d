import type { ChronicleLine } from "../../../engine/record/chronicle-line.ts";
import type { ViewerContext } from "../../../engine/record/rules.ts";
import { phrase } from "../../../engine/text/phrase.ts";
import { assessmentLines } from "./assessment.ts";
import type { Assess, Assessment } from "./types.ts";

export function assessmentChronicleLine(assessment: Assessment, actor: string | null, slot: number): ChronicleLine {
  const heading = phrase("chronicle.assessment");
  return { slot, actor, kind: "assessment", heading, tone: "plain", words: assessmentLines(assessment) };
}

export function assessChronicleLines({ state, seat, knows }: ViewerContext<Assess>): ChronicleLine[] {
  return state.assessment && knows.outcome ? [assessmentChronicleLine(state.assessment, seat.actor, 0)] : [];
}

import type { ChronicleLine, Tone } from "../../../engine/record/chronicle-line.ts";
import { LIMITS } from "../../../engine/limits.ts";
import type { ViewerContext } from "../../../engine/record/rules.ts";
import { phrase, verbatim } from "../../../engine/text/phrase.ts";
import type { lots } from "../../../rules/index.ts";
import { assessmentChronicleLine } from "../../assess/record/chronicle.ts";
import type { Lots, LotsContext, LotsState, WrittenResult } from "./types.ts";

const TONES: Record<lots.Lot, Tone> = {
  crit: "success",
  weal: "success",
  waste: "mixed",
  woe: "failure",
  fumble: "failure",
};

function resultLine({ seat }: LotsContext, { number, actor, name, lot, words, shared }: WrittenResult): ChronicleLine {
  return {
    slot: number,
    actor,
    kind: "result",
    heading: shared ? phrase("chronicle.shared", { name, caster: seat.name }) : phrase(`lots.lot.${lot ?? "none"}`),
    tone: lot ? TONES[lot] : "plain",
    words: [verbatim(words)],
  };
}

/** Try again is a new Check, so what an earlier one taught stands. */
function assessedLines({ record, index, state, seat }: LotsContext): ChronicleLine[] {
  const triedAgain = record.seats[index]?.standing.filter(({ move }) => move.kind === "again") ?? [];
  const checks = [...triedAgain.map(({ before }) => before as LotsState), state];
  return checks.flatMap(({ assessment }, attempt) =>
    assessment ? assessmentChronicleLine(assessment, seat.actor, LIMITS.moves + attempt) : [],
  );
}

export function lotsChronicleLines(context: ViewerContext<Lots>): ChronicleLine[] {
  if (!context.knows.dice) return [];
  const accepted = context.state.written.filter(({ verdict }) => verdict?.accepted);
  return [...accepted.map((written) => resultLine(context, written)), ...assessedLines(context)];
}

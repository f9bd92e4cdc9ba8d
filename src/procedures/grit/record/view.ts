import { dequal } from "dequal";
import type { Intent } from "../../../engine/record/rules.ts";
import { figure, percent, type Phrase, phrase, Problem, verbatim } from "../../../engine/text/phrase.ts";
import { readText } from "../../../engine/text/typed.ts";
import { type Button, type FormSpec, wordsIn } from "../../../engine/view/controls.ts";
import { grit } from "../../../rules/index.ts";
import { mustering, type MusterView } from "./muster-view.ts";
import { freeFaces, trialOf } from "./state.ts";
import { type Course, FACES, type Muster, type Trial, type TrialBuilder } from "./types.ts";
import { challengeName } from "./words.ts";

interface TrialBody {
  muster: MusterView;
  grit: string;
  pressure: number;
  /** One cell for each point of Grit, and one for each point of Pressure past it. */
  gauge: { challenge: number; over: boolean; last: boolean }[];
  chance: Phrase | null;
  challenges: {
    label: Phrase;
    face: number | null;
    status: Phrase | null;
    failed: boolean;
    note: string;
    write: Button | null;
  }[];
  risks: { name: string; faces: readonly number[]; passed: boolean; status: Phrase; remove: Button | null }[];
}

function riskForm(builder: TrialBuilder, course: Course, changed: () => Muster | null): FormSpec {
  const free = freeFaces(course);
  const faces = free.filter((face) => builder.drafted(`face.${face}`));
  const name = builder.field("risk", phrase("grit.riskName"), "");
  const choices = FACES.map((face) => {
    const pressed = faces.includes(face);
    const style = { pressed, disabled: !free.includes(face) };
    return builder.choice(`face.${face}`, verbatim(face), { [`face.${face}`]: pressed ? "" : "on" }, style);
  });
  const before = grit.odds(trialOf(course));
  const risks = [...course.risks, { name: "", faces, after: course.dice.length }];
  const after = faces.length ? grit.odds(trialOf({ ...course, risks })) : null;
  const gain = after && { grit: faces.length, from: percent(before.success), to: percent(after.success) };
  const make = (): Intent<Trial> => {
    if (!faces.length) throw new Problem("grit.chooseFaces");
    return { kind: "risk", data: { name: wordsIn(name), faces, muster: changed() } };
  };
  return {
    fields: [name],
    choices,
    row: true,
    notes: gain
      ? [phrase("grit.riskGain", gain), phrase("grit.riskChance", { chance: percent(after.risks.at(-1) ?? 0) })]
      : [phrase("grit.chooseFaces")],
    submit: [builder.moveWithDraft("risk.submit", phrase("grit.takeRisk"), make)],
  };
}

/** A Risk must be taken before the die, so the die waits for one that is half written. */
function hasDraftedRisk(builder: TrialBuilder, course: Course): boolean {
  const started = builder.drafted("risk")?.trim() || freeFaces(course).some((face) => builder.drafted(`face.${face}`));
  return builder.can("risk") && !!started;
}

function noteButton(builder: TrialBuilder, challenge: number, label: Phrase, note: string): Button {
  const question = phrase("grit.note", { challenge: label });
  return builder.form(`note.${challenge}`, question, { icon: "feather" }, () => {
    const words = builder.field(`note.${challenge}`, question, note, "area");
    const make = (): Intent<Trial> => ({ kind: "note", data: { challenge, words: readText(words.value) } });
    return { fields: [words], submit: [builder.move("note.submit", phrase("grit.keep"), make)] };
  });
}

export function trialView(builder: TrialBuilder): TrialBody | null {
  const { sight, buttons } = builder;
  const { course } = sight.facts;
  if (!course) return null;
  const { muster, changed, view } = mustering(builder, course);
  const drafted = { ...course, muster };
  const trial = trialOf(drafted);
  const resolution = grit.resolve(trial);
  const odds = grit.odds(trial);
  const over = !!sight.outcome;
  const labels = grit.CHALLENGES.map((_, index) => challengeName(index));
  builder.subtitle.push(phrase("procedures.grit"));
  if (course.kind) builder.subtitle.push(verbatim(course.kind));
  if (resolution.failedAt) builder.headline = phrase(`grit.failed.${resolution.failedAt}`);
  const ruled = sight.reason?.isOverruled ? sight.outcome : null;
  if (!ruled && resolution.outcome === "success" && resolution.pressure === resolution.grit)
    builder.remarks.push(phrase("grit.tie"));

  const next = labels[trial.dice.length];
  if (next && builder.can("face")) {
    const face = (): Intent<Trial> => {
      if (hasDraftedRisk(builder, course)) throw new Problem("grit.riskUnfinished");
      return { kind: "face", data: { muster: changed() }, diceCounts: [1] };
    };
    const label = phrase("grit.face", { challenge: next });
    buttons.push(builder.moveWithDraft("face", label, face, { primary: true, icon: "dice-d6" }));
  }
  if (builder.can("risk")) {
    const form = (): FormSpec => riskForm(builder, drafted, changed);
    const holdsUp = (): boolean => hasDraftedRisk(builder, course);
    buttons.push(builder.form("risk", phrase("grit.risk"), { icon: "bolt" }, form, holdsUp));
  }
  if (view.editable && !dequal(muster, course.muster)) {
    const keep = (): Intent<Trial> => ({ kind: "muster", data: changed() ?? course.muster });
    buttons.push(builder.moveWithDraft("muster", phrase("grit.keepMuster"), keep));
  }

  // The game asks for a description after each Challenge. Nothing waits for one.
  const last = trial.dice.length - 1;
  const invited = builder.can("note") && !sight.standsIn && !course.notes[last] ? labels[last] : undefined;
  if (invited) buttons.push(noteButton(builder, last, invited, ""));

  const removal = sight.standsIn ? "strike" : "withdraw";
  const cells = trial.dice.flatMap((face, index) =>
    Array.from({ length: face }, (_, cell) => ({ challenge: index + 1, last: cell === face - 1 })),
  );
  return {
    muster: view,
    grit: figure(resolution.grit),
    pressure: resolution.pressure,
    gauge: Array.from({ length: Math.max(resolution.grit, resolution.pressure) }, (_, index) => ({
      ...(cells[index] ?? { challenge: 0, last: false }),
      over: index >= resolution.grit,
    })),
    chance: over ? null : phrase("card.chance", { chance: percent(odds.success) }),
    challenges: labels.map((label, index) => {
      const face = trial.dice[index] ?? null;
      const failed = ruled !== "success" && resolution.failedAt === grit.CHALLENGES[index];
      const status = face === null ? null : phrase(failed ? "grit.broke" : "grit.held");
      const note = course.notes[index] ?? "";
      const write =
        face !== null && label !== invited && builder.can("note") ? noteButton(builder, index, label, note) : null;
      return { label, face, status, failed, note, write };
    }),
    risks: course.risks.slice(0, trial.risks.length).map(({ name, faces, after }, risk) => {
      const passed = resolution.cameToPass.includes(risk);
      const pending = over
        ? phrase("grit.spared")
        : phrase("grit.riskOdds", { chance: percent(odds.risks[risk] ?? 0) });
      const removable = after === course.dice.length && builder.can(removal);
      const label = phrase(`grit.${removal}`, { name });
      const remove = removable
        ? builder.move(`${removal}.${risk}`, label, { kind: removal, data: { risk } }, { icon: "xmark" })
        : null;
      return { name, faces, passed, status: passed ? phrase("grit.cameToPass") : pending, remove };
    }),
  };
}

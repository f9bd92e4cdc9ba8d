import { grit } from "../../rules/index.ts";
import { figure, percent, type Phrase, phrase, Problem, verbatim } from "../phrase.ts";
import type { Intent } from "../procedure.ts";
import { type Button, type FormSpec, wordsIn } from "../scene.ts";
import type { Muster } from "../terms.ts";
import { readText } from "../typed.ts";
import { mustering, type MusterView, type TrialScene } from "./muster-view.ts";
import { FACES, freeFaces, isOver, trialOf } from "./trial.ts";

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

function riskForm(scene: TrialScene, muster: Muster, changed: () => Muster | null): FormSpec {
  const { at } = scene;
  const free = freeFaces(at);
  const faces = free.filter((face) => scene.drafted(`face.${face}`));
  const name = scene.field("risk", phrase("grit.riskName"), "");
  const choices = FACES.map((face) => {
    const pressed = faces.includes(face);
    const look = { pressed, disabled: !free.includes(face) };
    return scene.choice(`face.${face}`, verbatim(face), { [`face.${face}`]: pressed ? "" : "on" }, look);
  });
  const before = grit.odds(trialOf(at, { muster }));
  const risks = [...at.now.risks, { name: "", faces, after: at.now.dice.length }];
  const after = faces.length ? grit.odds(trialOf(at, { muster, risks })) : null;
  const gain = after && { grit: faces.length, from: percent(before.success), to: percent(after.success) };
  const make = (): Intent => {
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
    submit: [scene.move("risk.submit", phrase("grit.takeRisk"), make, { primary: true })],
  };
}

function noteButton(scene: TrialScene, challenge: number, label: Phrase): Button {
  const question = phrase("grit.note", { challenge: label });
  return scene.form(`note.${challenge}`, question, { icon: "feather" }, () => {
    const words = scene.field(`note.${challenge}`, question, scene.at.now.notes[challenge] ?? "", "area");
    const make = (): Intent => ({ kind: "note", data: { challenge, words: readText(words.value) } });
    return { fields: [words], submit: [scene.move("note.submit", phrase("grit.keep"), make, { primary: true })] };
  });
}

export function trialView(scene: TrialScene): TrialBody {
  const { at, buttons } = scene;
  const { muster, changed, view } = mustering(scene);
  const trial = trialOf(at, { muster });
  const resolution = grit.resolve(trial);
  const odds = grit.odds(trial);
  const over = isOver(at);
  const labels = grit.CHALLENGES.map((challenge) => phrase(`grit.challenges.${challenge}`));
  scene.facts.push(phrase("procedures.grit"));
  if (at.terms.kind) scene.facts.push(verbatim(at.terms.kind));
  if (resolution.failedAt) scene.headline = phrase(`grit.failed.${resolution.failedAt}`);
  if (resolution.outcome === "success" && resolution.pressure === resolution.grit)
    scene.remarks.push(phrase("grit.tie"));

  const next = labels[trial.dice.length];
  if (next && scene.can("face")) {
    const face = (): Intent => ({ kind: "face", data: { muster: changed() }, throws: [1] });
    buttons.push(
      scene.move("face", phrase("grit.face", { challenge: next }), face, { primary: true, icon: "dice-d6" }),
    );
  }
  if (scene.can("risk"))
    buttons.push(scene.form("risk", phrase("grit.risk"), { icon: "bolt" }, () => riskForm(scene, muster, changed)));
  if (view.editable && JSON.stringify(muster) !== JSON.stringify(at.now.muster)) {
    buttons.push(
      scene.move("muster", phrase("grit.keepMuster"), () => ({ kind: "muster", data: changed() ?? at.now.muster })),
    );
  }

  const removal = at.proxy ? "strike" : "withdraw";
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
      const failed = resolution.failedAt === grit.CHALLENGES[index];
      const status = face === null ? null : phrase(failed ? "grit.broke" : "grit.held");
      const write = face !== null && scene.can("note") ? noteButton(scene, index, label) : null;
      return { label, face, status, failed, note: at.now.notes[index] ?? "", write };
    }),
    risks: at.now.risks.slice(0, trial.risks.length).map(({ name, faces, after }, risk) => {
      const passed = resolution.cameToPass.includes(risk);
      const pending = over
        ? phrase("grit.spared")
        : phrase("grit.riskOdds", { chance: percent(odds.risks[risk] ?? 0) });
      const removable = after === at.now.dice.length && scene.can(removal);
      const label = phrase(`grit.${removal}`, { name });
      const remove = removable
        ? scene.move(`${removal}.${risk}`, label, { kind: removal, data: { risk } }, { icon: "xmark" })
        : null;
      return { name, faces, passed, status: passed ? phrase("grit.cameToPass") : pending, remove };
    }),
  };
}

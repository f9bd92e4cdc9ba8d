import { LIMITS } from "../limits.ts";
import { type Phrase, phrase, signed, verbatim } from "../phrase.ts";
import { byGM, byPlayer, type Glance, type Procedure, ruleMaker, type Step } from "../procedure.ts";
import { diceShape, rollLine } from "../rolling.ts";
import { SCALES } from "../scales.ts";
import { fields, flag, listOf, nothing, oneOf, text, whole } from "../shape.ts";
import type { Choices, Modifier } from "../terms.ts";
import { effectLevelOf, extraordinaryAt, isWithinAbility, rolledAt, type TaskSeat } from "./test.ts";
import { knowsExtraordinary, taskView } from "./view.ts";

const rule = ruleMaker<"task", TaskSeat>();
const hasModifierFields = fields<Modifier>({
  name: text,
  value: whole({ min: -6, max: 6 }),
  source: oneOf(["circumstance", "advantage"]),
});

function isModifier(one: unknown): one is Modifier {
  return hasModifierFields(one) && one.value !== 0 && (one.source === "circumstance" || Math.abs(one.value) <= 3);
}

function toldLine(
  key: string,
): (glance: Glance<"task", TaskSeat>, data: { words?: string }, step: Step) => Phrase | null {
  return (glance, { words = "" }, { move }) =>
    knowsExtraordinary(glance) ? phrase(key, { who: move.who, words }) : null;
}

export const TASK: Procedure<"task", TaskSeat> = {
  terms: fields({ capped: flag }),
  moves: {
    roll: rule(fields({ dice: diceShape(1, { least: 2, most: 2 }, 10), modifiers: listOf(isModifier, LIMITS.lines) }), {
      open: ({ now }) => !now.test,
      may: byPlayer,
      apply: ({ now }, { dice, modifiers }, key) => ({
        ...now,
        offered: false,
        test: { key, dice: dice.flat(), modifiers },
      }),
      line: rollLine,
    }),
    automatic: rule(nothing, {
      open: (place) => !place.now.test && (place.now.offered || isWithinAbility(place)),
      may: ({ plays, sight, now }) => plays && (sight.difficulty || now.offered),
      apply: ({ now }, _, key) => ({ ...now, offered: false, test: { key, dice: null, modifiers: [] } }),
      // With no dice the Effect Level is the Ability Level, which a veiled seat keeps back.
      line: (glance, data, step) =>
        glance.sight.dice
          ? phrase("task.history.automatic", { who: step.move.who, name: glance.seat.name })
          : rollLine(glance, data, step),
      quiet: ({ sight }) => sight.difficulty,
    }),
    offer: rule(nothing, {
      open: (place) => !place.now.offered && (place.now.test ? !!extraordinaryAt(place) : isWithinAbility(place)),
      may: byGM,
      apply: ({ now }) => ({ ...now, offered: true }),
      line: ({ sight }, _, { move, before }) =>
        sight.reason ? phrase(before.test ? "task.history.announce" : "task.history.offer", { who: move.who }) : null,
    }),
    switch: rule(nothing, {
      open: (place) => !!extraordinaryAt(place) && !place.now.description,
      may: byGM,
      apply: ({ now }) => ({ ...now, switched: !now.switched, vetoed: false }),
      line: toldLine("task.history.switch"),
    }),
    describe: rule(fields({ words: text }), {
      open: (place) => !!extraordinaryAt(place) && !place.now.description,
      may: (glance) =>
        byGM(glance) || (glance.plays && knowsExtraordinary(glance) && extraordinaryAt(glance)?.describer === "player"),
      apply: ({ now }, { words }) => (words.trim() ? { ...now, description: words } : null),
      line: toldLine("task.history.describe"),
      quiet: knowsExtraordinary,
    }),
    veto: rule(nothing, {
      open: (place) => extraordinaryAt(place)?.describer === "player",
      may: byGM,
      apply: ({ now }) => ({ ...now, description: "", vetoed: true }),
      line: toldLine("task.history.veto"),
    }),
  },
  outcomes: ["success", "failure"],
  scales: SCALES.task,
  correction: {
    label: phrase("task.modifier"),
    options({ terms }) {
      const most = terms.capped ? 6 : 9;
      const values = Array.from({ length: 2 * most + 1 }, (_, index) => most - index);
      return values.map((value) => ({ value: String(value), label: verbatim(signed(value)) }));
    },
  },
  veilsDice: true,
  start: () => ({ test: null, offered: false, switched: false, description: "", vetoed: false }),
  opening(_, { modifiers = [], how = "test" }: Choices["task"]) {
    const intents = {
      test: { kind: "roll", data: { modifiers }, throws: [2] },
      automatic: { kind: "automatic" },
      ask: null,
    };
    return intents[how];
  },
  thrown: ({ now }) => now.test?.key ?? "",
  outcome(place) {
    if (!place.now.test || place.difficulty === null) return null;
    return rolledAt(place)?.outcome ?? (isWithinAbility(place) ? "success" : "failure");
  },
  score: effectLevelOf,
  awaiting: ({ now }) => (now.test ? null : { step: phrase("steps.roll") }),
  view: taskView,
};

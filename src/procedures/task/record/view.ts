import { overruling } from "../../../engine/record/context.ts";
import { modifierName } from "../../../engine/record/modifier.ts";
import type { Intent } from "../../../engine/record/rules.ts";
import { expectedModifiers } from "../../../engine/record/situation.ts";
import { figure, type Phrase, phrase, signed } from "../../../engine/text/phrase.ts";
import { wordsIn } from "../../../engine/view/controls.ts";
import { addRollButtons, addRolledUnseen } from "../../../engine/view/roll-buttons.ts";
import { addSubtitle } from "../../../engine/view/subtitle.ts";
import { task } from "../../../rules/index.ts";
import { levelWords } from "./sentence.ts";
import {
  countedIn,
  effectLevelOf,
  extraordinaryOf,
  knowsExtraordinary,
  modifiersAsCorrected,
  resolvedTestOf,
  testOf,
} from "./state.ts";
import type { Task, TaskBuilder } from "./types.ts";

interface TaskBody {
  dice: { face: number | null }[];
  /** From the dice to the Effect Level. */
  way: { modifier: string; total: string; step: Phrase } | null;
  modifiers: { name: Phrase; value: string; counted: boolean }[];
  held: boolean;
  extraordinary: { title: Phrase; who: Phrase; description: string } | null;
}

function extraordinary(builder: TaskBuilder): TaskBody["extraordinary"] {
  const { context } = builder;
  const found = knowsExtraordinary(context) && extraordinaryOf(context);
  if (!found) return null;
  if (builder.can("describe")) {
    const mine = context.viewer.gm === (found.describer === "gm");
    const button = builder.form("describe", phrase("task.describe"), { icon: "feather", primary: mine }, () => {
      const words = builder.field("words", phrase("task.impact"), "", "area");
      const make = (): Intent<Task> => ({ kind: "describe", data: { words: wordsIn(words) } });
      return {
        aboutRoll: true,
        fields: [words],
        submit: [builder.move("describe.submit", phrase("task.tell"), make, { primary: true })],
      };
    });
    (mine ? builder.buttons : builder.tools).push(button);
  }
  builder.offer(phrase(`task.switch.${found.cause}`), { kind: "switch" }, { icon: "right-left" });
  builder.offer(
    phrase("task.veto"),
    { kind: "veto" },
    { icon: "ban" },
    context.state.description ? builder.buttons : builder.tools,
  );
  return {
    title: phrase(`task.extraordinary.${found.cause}`),
    who: phrase(`task.describer.${found.describer}`, { name: context.seat.name }),
    description: context.state.description,
  };
}

function shiftWords(ability: number, shift: number): Phrase {
  if (!shift) return phrase("task.stays", { ability });
  return phrase(shift > 0 ? "task.rises" : "task.drops", { ability, steps: Math.abs(shift) });
}

export function taskView(builder: TaskBuilder): TaskBody | null {
  const { context } = builder;
  const { knows, state, difficulty: level, rating: ability } = context;
  const test = testOf(context);
  const modifiers = expectedModifiers(context);
  const chance =
    test || level === null
      ? null
      : (): number => task.odds({ ability, level, ...modifiersAsCorrected(context, modifiers) }).success;
  addSubtitle(builder, chance, { numberWords: levelWords, ...(knows.dice && { modifiers: [] }) });
  if (knows.reason)
    builder.subtitle.push(...context.details.denied.map((denial) => phrase(`situation.denied.${denial}`)));
  if (knows.reason && level === null) builder.subtitle.push(phrase("task.outcomeTest"));
  addRollButtons(builder);
  // Unless the GM offers it, a player comes to automatic success through the dialog and its four criteria.
  const unasked = !context.record.setup.asked && context.viewer.gm;
  const list = state.offered || unasked ? builder.buttons : builder.tools;
  if (state.offered || context.viewer.gm)
    builder.offer(phrase("task.automatic"), { kind: "automatic" }, { icon: "check" }, list);
  if (context.record.rulings.state.conceal === "difficulty" && level !== null && context.seat.player) {
    const label = phrase(test ? "task.announce" : "task.offer");
    builder.offer(
      label,
      { kind: "offer" },
      { icon: "hand-holding" },
      test || unasked ? builder.buttons : builder.tools,
    );
  }

  const effectLevel = effectLevelOf(context);
  if (effectLevel !== null && (knows.reason || (knows.outcome && level === null))) {
    builder.headline = phrase("task.effectLevel", { level: levelWords(effectLevel) });
  }
  if (!knows.dice) {
    if (test) addRolledUnseen(builder);
    return null;
  }
  if (test && !test.dice) {
    if (!overruling(context)) builder.remarks.push(phrase("task.wasAutomatic"));
    return null;
  }
  if (!test && state.test && knows.reason) builder.remarks.push(phrase("task.needsTest"));
  const rolled = resolvedTestOf(context);
  const counted = countedIn(modifiers);
  const named = modifiers.map((modifier, index) => ({
    name: modifierName(modifier),
    value: signed(modifier.value),
    counted: !context.option && !!counted[index],
  }));
  return {
    dice: (test?.dice ?? [null, null]).map((face) => ({ face })),
    way: rolled && {
      modifier: rolled.modifier ? signed(rolled.modifier) : "",
      total: figure(rolled.total),
      step: shiftWords(ability, rolled.shift),
    },
    modifiers: context.option
      ? [...named, { name: phrase("card.corrected"), value: signed(Number(context.option)), counted: true }]
      : named,
    held: task.modifier(modifiersAsCorrected(context, modifiers)).held,
    extraordinary: extraordinary(builder),
  };
}

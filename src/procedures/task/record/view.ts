import { modifierName } from "../../../engine/record/modifier.ts";
import type { Intent } from "../../../engine/record/rules.ts";
import { figure, type Phrase, phrase, signed } from "../../../engine/text/phrase.ts";
import { wordsIn } from "../../../engine/view/controls.ts";
import { addRollButtons } from "../../../engine/view/roll-buttons.ts";
import { addSubtitle } from "../../../engine/view/subtitle.ts";
import { task } from "../../../rules/index.ts";
import { levelWords } from "./sentence.ts";
import { countedIn } from "./state.ts";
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
  const { sight, buttons, tools } = builder;
  const { gm, name, facts } = sight;
  const found = facts.extraordinary;
  if (!found) return null;
  if (builder.can("describe")) {
    const mine = gm === (found.describer === "gm");
    const button = builder.form("describe", phrase("task.describe"), { icon: "feather", primary: mine }, () => {
      const words = builder.field("words", phrase("task.impact"), "", "area");
      const make = (): Intent<Task> => ({ kind: "describe", data: { words: wordsIn(words) } });
      return { fields: [words], submit: [builder.move("describe.submit", phrase("task.tell"), make)] };
    });
    (mine ? buttons : tools).push(button);
  }
  builder.offer(phrase(`task.switch.${found.cause}`), { kind: "switch" }, { icon: "right-left" });
  builder.offer(phrase("task.veto"), { kind: "veto" }, { icon: "ban" }, found.description ? buttons : tools);
  return {
    title: phrase(`task.extraordinary.${found.cause}`),
    who: phrase(`task.describer.${found.describer}`, { name }),
    description: found.description,
  };
}

function shiftWords(ability: number, shift: number): Phrase {
  if (!shift) return phrase("task.stays", { ability });
  return phrase(shift > 0 ? "task.rises" : "task.drops", { ability, steps: Math.abs(shift) });
}

/** Unless the GM offers it, a player comes to automatic success through the dialog and its four criteria. */
function addOffers(builder: TaskBuilder): void {
  const { sight, buttons, tools } = builder;
  const { gm, asked, player, hasRolled, reason, difficulty } = sight;
  const { isOffered } = sight.facts;
  const unasked = gm && !asked;
  if (isOffered || gm)
    builder.offer(
      phrase("task.automatic"),
      { kind: "automatic" },
      { icon: "check" },
      isOffered || unasked ? buttons : tools,
    );
  if (reason?.conceal !== "difficulty" || difficulty === null || !player) return;
  const label = phrase(hasRolled ? "task.announce" : "task.offer");
  builder.offer(label, { kind: "offer" }, { icon: "hand-holding" }, hasRolled || unasked ? buttons : tools);
}

export function taskView(builder: TaskBuilder): TaskBody | null {
  const { sight, subtitle, remarks } = builder;
  const { reason, rating: ability } = sight;
  const { denied = [], effectLevel, test, working } = sight.facts;
  const lists = working?.lists;
  addSubtitle(builder, {
    chance: lists && ((ability, level) => task.odds({ ability, level, ...lists }).success),
    numberWords: levelWords,
    withoutModifiers: !!lists,
  });
  subtitle.push(...denied.map((denial) => phrase(`situation.denied.${denial}`)));
  if (reason && sight.difficulty === null) subtitle.push(phrase("task.outcomeTest"));
  addRollButtons(builder);
  addOffers(builder);
  if (typeof effectLevel === "number")
    builder.headline = phrase("task.effectLevel", { level: levelWords(effectLevel) });
  if (!reason || !working || ability === null) return null;
  if (test && !test.dice) {
    if (!reason.isOverruled) remarks.push(phrase("task.wasAutomatic"));
    return null;
  }
  if (working.needsTest) remarks.push(phrase("task.needsTest"));
  const dice = (test?.dice ?? [null, null]).map((face) => ({ face }));
  if (!lists) return { dice, way: null, modifiers: [], held: false, extraordinary: extraordinary(builder) };
  const { correction } = working;
  const rolled = test?.dice ? task.resolve({ ability, dice: test.dice, ...lists }) : null;
  const counted = countedIn(reason.modifiers);
  const modifiers = reason.modifiers.map((modifier, index) => ({
    name: modifierName(modifier),
    value: signed(modifier.value),
    counted: correction === null && !!counted[index],
  }));
  if (correction !== null) modifiers.push({ name: phrase("card.corrected"), value: signed(correction), counted: true });
  return {
    dice,
    way: rolled && {
      modifier: rolled.modifier ? signed(rolled.modifier) : "",
      total: figure(rolled.total),
      step: shiftWords(ability, rolled.shift),
    },
    modifiers,
    held: task.modifier(lists).held,
    extraordinary: extraordinary(builder),
  };
}

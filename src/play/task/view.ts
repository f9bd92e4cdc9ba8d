import { LEVEL } from "../../rules/checks.ts";
import { task } from "../../rules/index.ts";
import { addFacts } from "../facts.ts";
import { figure, type Phrase, phrase, signed, verbatim } from "../phrase.ts";
import type { Glance, Intent } from "../procedure.ts";
import { addRollButtons, addRolledUnseen } from "../rolling.ts";
import { type Scene, wordsIn } from "../scene.ts";
import { countedIn, effectLevelOf, extraordinaryAt, listsAt, rolledAt, type TaskSeat } from "./test.ts";

type TaskScene = Scene<"task", TaskSeat>;

interface TaskBody {
  dice: { face: number | null }[];
  /** From the dice to the Effect Level. */
  way: { modifier: string; total: string; step: Phrase } | null;
  modifiers: { name: Phrase; value: string; counted: boolean }[];
  held: boolean;
  extraordinary: { title: Phrase; who: Phrase; description: string } | null;
}

/** Off the ladder a Level is a bare number. */
function levelWords(level: number): Phrase | string {
  const named = level >= LEVEL.min && level <= LEVEL.max;
  return named ? phrase("task.level", { level, name: phrase(`task.levels.${level}`) }) : figure(level);
}

export function knowsExtraordinary({ sight, now }: Glance<"task", TaskSeat>): boolean {
  return sight.dice && (sight.difficulty || (now.offered && !!now.test));
}

function extraordinary(scene: TaskScene): TaskBody["extraordinary"] {
  const { at } = scene;
  const found = knowsExtraordinary(at) && extraordinaryAt(at);
  if (!found) return null;
  if (scene.can("describe")) {
    const mine = at.viewer.gm === (found.describer === "gm");
    const button = scene.form("describe", phrase("task.describe"), { icon: "feather", primary: mine }, () => {
      const words = scene.field("words", phrase("task.impact"), "", "area");
      const make = (): Intent => ({ kind: "describe", data: { words: wordsIn(words) } });
      return { fields: [words], submit: [scene.move("describe.submit", phrase("task.tell"), make, { primary: true })] };
    });
    (mine ? scene.buttons : scene.tools).push(button);
  }
  scene.offer(phrase(`task.switch.${found.cause}`), { kind: "switch" }, { icon: "right-left" });
  scene.offer(phrase("task.veto"), { kind: "veto" }, { icon: "ban" }, at.now.description ? scene.buttons : scene.tools);
  return {
    title: phrase(`task.extraordinary.${found.cause}`),
    who: phrase(`task.describer.${found.describer}`, { name: at.seat.name }),
    description: at.now.description,
  };
}

export function taskView(scene: TaskScene): TaskBody | null {
  const { at } = scene;
  const { sight, now, difficulty: level, rating: ability } = at;
  const chance =
    now.test || level === null ? null : (): number => task.odds({ ability, level, ...listsAt(at) }).success;
  addFacts(scene, ability, chance, levelWords);
  if (sight.reason && level === null) scene.facts.push(phrase("task.outcomeTest"));
  addRollButtons(scene, true);
  // Unless the GM offers it, a player comes to automatic success through the dialog and its four criteria.
  const unasked = !at.state.setup.asked && at.viewer.gm;
  const list = now.offered || unasked ? scene.buttons : scene.tools;
  if (now.offered || at.viewer.gm)
    scene.offer(phrase("task.automatic"), { kind: "automatic" }, { icon: "check" }, list);
  if (at.state.rulings.now.conceal === "difficulty" && level !== null && at.seat.player) {
    const label = phrase(now.test ? "task.announce" : "task.offer");
    scene.offer(label, { kind: "offer" }, { icon: "hand-holding" }, now.test || unasked ? scene.buttons : scene.tools);
  }

  const effectLevel = effectLevelOf(at);
  if (effectLevel !== null && (sight.reason || (sight.outcome && level === null))) {
    scene.headline = phrase("task.effectLevel", { level: levelWords(effectLevel) });
  }
  if (!sight.dice) {
    if (now.test) addRolledUnseen(scene);
    return null;
  }
  if (now.test && !now.test.dice) {
    scene.remarks.push(phrase("task.wasAutomatic"));
    return null;
  }
  const rolled = rolledAt(at);
  const modifiers = now.test?.modifiers ?? [];
  const counted = countedIn(modifiers);
  const named = modifiers.map(({ name, value, source }, index) => ({
    name: name ? verbatim(name) : phrase(`task.sources.${source}`),
    value: signed(value),
    counted: !at.option && !!counted[index],
  }));
  return {
    dice: (now.test?.dice ?? [null, null]).map((face) => ({ face })),
    way: rolled && {
      modifier: rolled.modifier ? signed(rolled.modifier) : "",
      total: figure(rolled.total),
      step: phrase(rolled.shift ? "task.shift" : "task.noShift", { ability, shift: signed(rolled.shift) }),
    },
    modifiers: at.option
      ? [...named, { name: phrase("task.corrected"), value: signed(Number(at.option)), counted: true }]
      : named,
    held: task.modifier(listsAt(at)).held,
    extraordinary: extraordinary(scene),
  };
}

import { t } from "../host/text.ts";
import type { Setup, StoredMove } from "../play/record.ts";
import type { Dice } from "../play/rolling.ts";
import { LotDie, restage } from "./rolls.ts";

/** The part of the Dice So Nice module that we use. */
export interface DiceSoNice {
  addColorset(colorset: object): unknown;
  addDicePreset(preset: object, shape: string): unknown;
  showForRoll(roll: object, user: User.Implementation, synchronize: boolean): Promise<unknown>;
}

const COLOURS = {
  focus: ["#1f1c18", "#ffffff"],
  burden: ["#ffffff", "#111111"],
  weal: ["#1f1c18", "#f3d27a"],
  woe: ["#ffffff", "#46306b"],
  task: ["#ffffff", "#1f4f8f"],
  adversity: ["#ffffff", "#7a2a22"],
};

/** A tab in the background may never finish an animation, and the card must not wait for it. */
const LONGEST_ROLL = 10_000;

export function dressDice(dice3d: DiceSoNice): void {
  for (const [kind, [foreground, background]] of Object.entries(COLOURS)) {
    const look = { foreground, background, edge: background, outline: "none", texture: "none" };
    dice3d.addColorset({
      name: `fourfold-${kind}`,
      description: t(`dice.${kind}`),
      category: game.system.title,
      ...look,
    });
  }
  const labels = Array.from({ length: 12 }, (_, face) => String((face % 4) + 1));
  dice3d.addDicePreset({ type: `d${LotDie.DENOMINATION}`, labels, system: "standard" }, "d12");
}

/** Rolls these moves' dice on this screen alone. Returns when they land, or null if there is nothing to wait for. */
export function showDice(setup: Setup, moves: StoredMove[]): Promise<unknown> | null {
  if (!moves.length) return null;
  const { dice3d } = game as { dice3d?: DiceSoNice };
  if (!dice3d) {
    void foundry.audio.AudioHelper.play({ src: CONFIG.sounds.dice }, false);
    return null;
  }
  const rolling = moves.map(({ data, by }) =>
    dice3d.showForRoll(restage(setup, (data as { dice: Dice }).dice), game.users.get(by) ?? game.user, false),
  );
  return Promise.race([Promise.allSettled(rolling), new Promise((resolve) => setTimeout(resolve, LONGEST_ROLL))]);
}

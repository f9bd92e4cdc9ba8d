import { seatContext, viewerContext } from "../../engine/record/context.ts";
import { t } from "../../host/text.ts";
import type { RecordChange } from "./changes.ts";
import { rollShowing } from "../posting/dice.ts";
import { isRolledOpenly } from "../posting/post.ts";
import { type DiceSoNice, procedureSessions } from "../procedures.ts";
import { viewerOf } from "./viewer.ts";

/** A tab in the background may never finish an animation, and the card must not wait for it. */
const LONGEST_ROLL = 10_000;

export function dressDice(dice3d: DiceSoNice): void {
  for (const { dice } of procedureSessions.all()) {
    for (const [kind, [foreground, background]] of Object.entries(dice?.colours ?? {})) {
      const look = { foreground, background, edge: background, outline: "none", texture: "none" };
      dice3d.addColorset({
        name: `fourfold-${kind}`,
        description: t(`dice.${kind}`),
        category: game.system.title,
        ...look,
      });
    }
    dice?.dress?.(dice3d);
  }
}

/** Rolls the new dice that this user may see, on this screen alone. Returns when they land, or null if there is no wait. */
export function showDice({ document, created, record, steps: all }: RecordChange): Promise<unknown> | null {
  if (!record) return null;
  const viewer = viewerOf(document);
  const steps = all.filter(({ move: { seat }, dice }) => {
    // Foundry shows the dice in a new message's `rolls` itself.
    if (!dice || (created && isRolledOpenly(record, seat))) return false;
    return viewerContext(seatContext(record, seat), viewer).knows.dice;
  });
  if (!steps.length) return null;
  const { dice3d } = game as { dice3d?: DiceSoNice };
  if (!dice3d) {
    void foundry.audio.AudioHelper.play({ src: CONFIG.sounds.dice }, false);
    return null;
  }
  const rolling = steps.map(async ({ dice, move }) =>
    dice3d.showForRoll(rollShowing(record, dice ?? []), game.users.get(move.by) ?? game.user, false),
  );
  const landed = Promise.all(rolling).catch((error: unknown) => console.warn("Fourfold | 3D dice failed.", error));
  return Promise.race([landed, new Promise((resolve) => setTimeout(resolve, LONGEST_ROLL))]);
}

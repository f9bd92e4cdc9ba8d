import { type Phrase, phrase } from "./phrase.ts";
import type { Glance, Step } from "./procedure.ts";
import type { Scene } from "./scene.ts";
import { listOf, type Shape, whole } from "./shape.ts";

/** Faces, in one list for each kind of die. */
export type Dice = number[][];

export function diceShape(kinds: number, each: { least: number; most: number }, sides: number): Shape<Dice> {
  return listOf(listOf(whole({ min: 1, max: sides }), each.most, each.least), kinds, kinds);
}

export function rollLine({ viewer, seat }: Glance, _: unknown, { move }: Step): Phrase | null {
  return viewer.reader ? phrase("history.roll", { who: move.who, name: seat.name }) : null;
}

/** One click rolls with the defaults. The dialog would show the attribute and the dice, so it needs sight of them. */
export function addRollButtons(scene: Scene, withDialog: boolean): void {
  const { at } = scene;
  const intent = scene.can("roll") && at.state.procedure.opening?.(at, {});
  if (!intent) return;
  const primary = !at.proxy;
  const label = primary ? phrase(`card.roll.${at.state.setup.kind}`) : phrase("card.rollFor", { name: at.seat.name });
  scene.buttons.push(scene.move("roll", label, intent, { icon: "dice", primary }));
  if (withDialog && at.sight.dice && at.sight.rating) {
    scene.buttons.push(scene.button("ask", phrase("card.adjust"), { seat: at.index, ask: true }, { icon: "sliders" }));
  }
}

/** What stands in for dice that the viewer may not see. */
export function addRolledUnseen({ at, remarks }: Scene): void {
  if (at.viewer.reader && !at.sight.outcome) remarks.push(phrase("card.rolledUnseen"));
}

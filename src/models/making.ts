/** The house rules for a new character's ratings in each game, and for raising them. */
import { scalesOf, usualNumbersOf } from "./procedures.ts";
import { Setting } from "./setting.ts";

export type CharacterNumber = "total" | "min" | "max" | "dice" | "price";

/** In place of a total: it follows the length of the list. */
export const USUAL_TOTAL = -1;

/** Their labels are under `making.numbers` in the language files. */
export function characterSettings(procedure: string): [name: CharacterNumber, setting: Setting<number>][] {
  const { min, max, dice, price } = usualNumbersOf(procedure);
  const scale = scalesOf(procedure).rating;
  const numbers = [
    ["total", "Total", USUAL_TOTAL, { min: USUAL_TOTAL, max: 999 }],
    ["min", "Lowest", min, scale],
    ["max", "Highest", max, scale],
    ["dice", "Dice", dice?.count, { min: 0, max: 20 }],
    ["price", "Price", price, { min: 1, max: 20 }],
  ] as const;
  return numbers.flatMap(([name, suffix, initial, range]) => {
    const options = { config: false, range: { ...range, step: 1 } };
    return initial === undefined ? [] : [[name, new Setting<number>(procedure + suffix, initial, options)]];
  });
}

/** For a character with this many attributes in the game. */
export function characterNumbers(procedure: string, count: number): Record<CharacterNumber, number> {
  const set = Object.fromEntries(characterSettings(procedure).map(([name, { value }]) => [name, value]));
  const { total = 0, min = 0, max = 0, dice = 0, price = 1 } = set;
  const sum = total === USUAL_TOTAL ? usualNumbersOf(procedure).totalFor(count) : total;
  return { total: sum, min: Math.min(min, max), max: Math.max(min, max), dice, price };
}

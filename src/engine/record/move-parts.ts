/** Parts that many moves' rules share. */
import { type Phrase, phrase } from "../text/phrase.ts";
import type { SeatContext, Step, ViewerContext } from "./rules.ts";
import type { Dice } from "./schemas.ts";

export function always(): boolean {
  return true;
}

export function byPlayer({ plays }: ViewerContext): boolean {
  return plays;
}

export function byGM({ viewer }: ViewerContext): boolean {
  return viewer.gm && viewer.reader;
}

export function hasWords(_context: SeatContext, { words }: { words: string }): boolean {
  return words.trim() !== "";
}

export function diceInData({ dice }: { dice: Dice }): Dice {
  return dice;
}

export function rollLine({ viewer, seat }: ViewerContext, _data: object, { move }: Step): Phrase | null {
  return viewer.reader ? phrase("history.roll", { who: move.who, name: seat.name }) : null;
}

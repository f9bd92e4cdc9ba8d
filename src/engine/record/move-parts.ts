/** Parts that many moves' rules share. */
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

/** A roll with no character bears its user's name, which a line of history should not say twice. */
export function isOwnSeat({ seat }: SeatContext, move: Step["move"]): boolean {
  return move.who === seat.name;
}

export const ROLL_LINE = "history.roll";

export function offersAnswer({ seat }: SeatContext, { answer }: { answer: string }): boolean {
  return !answer || !!seat.answers?.some(({ attribute }) => attribute === answer);
}

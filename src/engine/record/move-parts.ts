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

/** A roll with no character bears its user's name, which a line of history should not say twice. */
export function isOwnSeat({ seat }: SeatContext, move: Step["move"]): boolean {
  return move.who === seat.name;
}

export function rollLine(context: ViewerContext, _data: object, { move }: Step): Phrase | null {
  if (!context.viewer.reader) return null;
  return phrase(isOwnSeat(context, move) ? "history.rollOwn" : "history.roll", {
    who: move.who,
    name: context.seat.name,
  });
}

export function offersAnswer({ seat }: SeatContext, { answer }: { answer: string }): boolean {
  return !answer || !!seat.answers?.some(({ attribute }) => attribute === answer);
}

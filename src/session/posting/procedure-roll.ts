import type { AnyObject, EmptyObject } from "fvtt-types/utils";
import type { Dice } from "../../engine/record/schemas.ts";

/** The part of the Dice So Nice module that we use. */
export interface DiceSoNice {
  addColorset(colorset: object): unknown;
  addDicePreset(preset: object, shape: string): unknown;
  showForRoll(roll: object, user: User.Implementation, synchronize: boolean): Promise<unknown>;
}

/** One term for each kind of die, since a term is the least thing that can have a look of its own. */
export class ProcedureRoll<Data extends AnyObject = EmptyObject> extends foundry.dice.Roll<Data> {
  static KINDS: string[] = [];

  /** A kind with no dice has no term. */
  static of(counts: number[], die: string): ProcedureRoll {
    const kinds = this.KINDS.map((kind, index) => ({ kind, count: counts[index] })).filter(({ count }) => count);
    const roll = new this(kinds.map(({ kind, count }) => `${count}d${die}[${kind}]`).join(" + "));
    for (const [index, term] of roll.dice.entries())
      Object.assign(term.options, { colorset: `fourfold-${kinds[index]?.kind}` });
    return roll;
  }

  /** Appended, because the first class is the one that ordinary chat rolls use. */
  static register(): void {
    CONFIG.Dice.rolls.push(this);
  }

  get faces(): Dice {
    return this.dice.map(({ results }) => results.map(({ result }) => result));
  }
}

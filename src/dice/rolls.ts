import type { AnyObject, EmptyObject } from "fvtt-types/utils";
import type { Setup } from "../play/record.ts";
import type { Dice } from "../play/rolling.ts";
import type { Kind, Terms } from "../play/terms.ts";

/** A d12 numbered 1 to 4 three times. It rolls as a d4; only its shape in 3D differs. */
export class LotDie extends foundry.dice.terms.Die {
  static override DENOMINATION = "l";

  constructor(data: ConstructorParameters<typeof foundry.dice.terms.Die>[0] = {}) {
    super({ ...data, faces: 4 });
  }
}

/** One term for each kind of die, since a term is the least thing that can have a look of its own. */
class KindRoll<Data extends AnyObject = EmptyObject> extends foundry.dice.Roll<Data> {
  static KINDS: string[] = [];

  static of(counts: number[], die: string): KindRoll {
    const roll = new this(counts.map((count, index) => `${count}d${die}[${this.KINDS[index]}]`).join(" + "));
    for (const [index, term] of roll.dice.entries())
      Object.assign(term.options, { colorset: `fourfold-${this.KINDS[index]}` });
    return roll;
  }

  get faces(): Dice {
    return this.dice.map(({ results }) => results.map(({ result }) => result));
  }
}

export class PoolRoll<Data extends AnyObject = EmptyObject> extends KindRoll<Data> {
  static override KINDS = ["focus", "burden"];
}

export class LotsRoll<Data extends AnyObject = EmptyObject> extends KindRoll<Data> {
  static override KINDS = ["weal", "woe"];
}

export class TaskRoll<Data extends AnyObject = EmptyObject> extends KindRoll<Data> {
  static override KINDS = ["task"];
}

export class AdversityRoll<Data extends AnyObject = EmptyObject> extends KindRoll<Data> {
  static override KINDS = ["adversity"];
}

type Maker<K extends Kind> = ((counts: number[], terms: Terms[K]) => KindRoll) | null;

const ROLLS: { [K in Kind]: Maker<K> } = {
  pool: (counts, { sides }) => PoolRoll.of(counts, String(sides)),
  lots: (counts, { d12 }) => LotsRoll.of(counts, d12 ? LotDie.DENOMINATION : "4"),
  task: (counts) => TaskRoll.of(counts, "10"),
  trial: (counts) => AdversityRoll.of(counts, "6"),
  grit: null,
  assess: null,
};

function unrolled<K extends Kind>({ kind, terms }: Setup<K>, counts: number[]): KindRoll {
  const make: Maker<K> = ROLLS[kind];
  if (!make) throw new Error(`A ${kind} card has no dice.`);
  return make(counts, terms);
}

/** Dice that the roller may not see are never theirs to enter by hand. */
export async function throwDice(setup: Setup, counts: number[], seen: boolean): Promise<KindRoll> {
  const roll = unrolled(setup, counts);
  await roll.evaluate({ allowInteractive: seen });
  return roll;
}

/** A roll that shows stored faces, for 3D dice. Its total means nothing. */
export function restage(setup: Setup, dice: Dice): KindRoll {
  const roll = unrolled(
    setup,
    dice.map((faces) => faces.length),
  );
  roll.evaluateSync({ minimize: true });
  for (const [kind, { results }] of roll.dice.entries()) {
    for (const [index, die] of results.entries()) die.result = dice[kind]?.[index] ?? die.result;
  }
  return roll;
}

export function registerRolls(): void {
  // Appended, because the first class is the one that ordinary chat rolls use.
  CONFIG.Dice.rolls.push(PoolRoll, LotsRoll, TaskRoll, AdversityRoll);
  CONFIG.Dice.terms[LotDie.DENOMINATION] = LotDie;
}

import type { ViewerContext } from "../../engine/record/rules.ts";
import type { Circumstance } from "../../engine/situation-types.ts";
import type { Opponent } from "../../session/posting/orders.ts";
import type { ChanceView } from "./odds.ts";

export interface Roller {
  actor: Actor.Implementation;
  attribute: string | null;
  rating: number;
  /** The item that was clicked, if it is not the attribute. */
  item?: Item.Implementation;
  /** The seat that the roll answers. Its card has its own copies of the world's settings. */
  card?: ViewerContext;
  /** What a link has stated. */
  circumstances?: Circumstance[];
  choices?: object;
  /** Circumstances to offer again. */
  recent?: Circumstance[];
}

/** A number to beat, as this user may know it. */
export type KnownDifficulty = number | null | "concealed";

export interface Opposition {
  /** For an opponent, its rating. */
  difficulty: KnownDifficulty;
  /** Everyone who is rolled against. */
  targets: Opponent[];
  /** The target that `difficulty` and the odds are for. */
  opponent?: Opponent;
}

/** What one procedure adds to the roll dialog. */
export interface DialogPart<Choices extends object> {
  view: object;
  /** Under the heading, in place of the actor and the rating. */
  detail?: string;
  /** Left out when there is no number that this user may know. */
  odds?: ChanceView[];
  /** The dialog's buttons by language key, each with what it chooses. */
  buttons: Record<string, Choices>;
}

import type { Audience, Choices, Concealment, ProcedureId, Terms, Visibility } from "../play/terms.ts";

/** A token's actor, under the name that the table knows it by. */
export interface Opponent {
  actor: Actor.Implementation;
  name: string;
  /** Which of its attributes opposes; by default the one named like the roller's. */
  attribute?: string;
}

export interface RollOrder<P extends ProcedureId = ProcedureId> {
  procedure: P;
  /** Only Lots can be cast for nobody. */
  actor: Actor.Implementation | null;
  /** An attribute's name, as typed. */
  attribute: string | null;
  /** A Difficulty, Task Level or opposing Result; or whom it is taken from. */
  against: number | Opponent | null;
  choices: Choices[P];
  visibility: Visibility;
  /** The visibility was asked for by name, and is not just the chat bar's. */
  insisted?: boolean;
  /** A hidden casting that leaves no stub, so nobody can Portent it. */
  traceless?: boolean;
}

export interface RequestOrder {
  procedure: ProcedureId;
  actors: Actor.Implementation[];
  attribute: string | null;
  difficulty: number | null;
  /** Shown to the players: the task of a Test of Grit, otherwise an optional heading. */
  title?: string;
  /** Test of Grit only. */
  kind?: string;
  note?: string;
  conceal?: Concealment;
  audience?: Audience;
}

export interface AssessOrder extends Pick<Terms["assess"], "commitment" | "minutes"> {
  actor: Actor.Implementation;
  attribute: string;
  /** A token, a piece of gear, or the name of something that the GM gives a Tier on the spot. */
  target: Opponent | Item.Implementation | string;
  visibility: Visibility;
}

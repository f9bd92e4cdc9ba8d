import type { RolledEffect } from "../../engine/record/effect.ts";
import type { Circumstance } from "../../engine/record/modifier.ts";
import type { Stakes } from "../../engine/situation-types.ts";
import type { RequestTerms } from "../../engine/text/command.ts";
import type { Visibility } from "../../host/visibility.ts";

/** A token's actor, under the name that the table knows it by. */
export interface Opponent {
  actor: Actor.Implementation;
  name: string;
  /** Which of its attributes opposes; by default the one that the world's list sets against the roller's. */
  attribute?: string;
}

/** What any roll of an attribute can choose. */
export interface AttackChoices {
  effect?: RolledEffect | null;
  /** It is an attack, though it is for no Effect. */
  attack?: boolean;
}

export interface RollOrder<Choices extends object = object> {
  procedure: string;
  /** Null for a roll that is made for nobody. */
  actor: Actor.Implementation | null;
  /** An attribute's name, as typed. */
  attribute: string | null;
  /** A Difficulty, Task Level or opposing Result; or whom it is taken from. */
  against: number | Opponent | null;
  /** The further targets that share the card with `against`. */
  others?: Opponent[];
  choices: Choices;
  visibility: Visibility;
  /** The visibility was asked for by name, and is not just the chat bar's. */
  insisted?: boolean;
  /** A hidden roll that leaves no stub, so nobody can spend a Portent on it. */
  traceless?: boolean;
  /** A heading. */
  title?: string;
  /** The situation, which goes on the card. */
  circumstances?: Circumstance[];
  stakes?: Stakes;
  /** For the GMs alone. */
  note?: string;
}

export interface RequestCircumstance extends Circumstance {
  /** Left out, it is for everyone who is asked. */
  actor?: Actor.Implementation;
}

export interface RequestOrder<Choices extends object = object> extends RequestTerms<Choices> {
  actors: Actor.Implementation[];
  /** Several offer a choice. */
  attributes: string[];
  circumstances?: RequestCircumstance[];
}

/** The words of a journal link or a chat command: `/procedure name number options`. */
import type { Circumstance, Concealment, Stakes } from "../situation-types.ts";
import type { Phrase, Problem } from "./phrase.ts";

export interface LinkCircumstance extends Circumstance {
  /** The one actor that it is for, by name or UUID. */
  only?: string;
}

export const AUDIENCES = ["table", "asked"] as const;

/** What a request and its link say in the same way. */
export interface RequestTerms<Choices extends object = object> {
  procedure: string;
  difficulty: number | null;
  /** A heading, shown to the players. */
  title?: string;
  /** For the GMs alone. */
  note?: string;
  /** Left out, it is what is usual for such a request. */
  conceal?: Concealment;
  audience?: (typeof AUDIENCES)[number];
  stakes?: Stakes;
  /** What only this procedure's requests say. */
  choices?: Partial<Choices>;
}

export interface Command<Choices extends object = object> extends RequestTerms<Choices> {
  /** The attributes on offer, or the task of a Test of Grit. */
  names: string[];
  circumstances?: LinkCircumstance[];
  /** Nobody has the first attribute. An NPC can still roll it, but it may be a slip that holds the number. */
  unknown?: boolean;
  /** The GM's secret casting. */
  secret?: boolean;
  mistake?: Problem;
}

/** What a command is read against. */
export interface Vocabulary {
  procedure: string;
  /** Whether anyone in the world has an attribute of this name for this procedure. */
  isAttribute: (name: string) => boolean;
  translate: (words: Phrase) => string;
}

/** The source of a pattern for any spaces and invisible characters. */
export const GAP = String.raw`[\s\p{Default_Ignorable_Code_Point}]*`;

/** The source of a pattern for how the commands of these procedures start. */
export function commandStart(procedures: string[]): string {
  return `${GAP}/(?:${procedures.join("|")})(?![\\p{L}\\p{N}_-])`;
}

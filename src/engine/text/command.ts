/** The words of a journal link or a chat command: `/procedure name number options`. */
import type { Circumstance, Concealment, Stakes } from "../situation-types.ts";
import { type Phrase, Problem } from "./phrase.ts";

export interface LinkCircumstance extends Circumstance {
  /** The one actor that it is for, by name or UUID. */
  only?: string;
}

export interface Command {
  procedure: string;
  /** An attribute, or the task of a Test of Grit. */
  name: string;
  /** The attributes that may be rolled instead. */
  alternatives?: string[];
  /** Nobody has this attribute. An NPC can still roll it, but it may be a slip that holds the number. */
  unknown: boolean;
  difficulty: number | null;
  /** The GM's secret casting. */
  secret: boolean;
  mistake: Problem | null;
  /** Left out, it is the number and the stakes, if there are any. */
  conceal?: Concealment;
  /** Only the GMs and those asked see the card. */
  whisper?: boolean;
  /** A heading. */
  title?: string;
  /** For the GMs alone. */
  note?: string;
  circumstances?: LinkCircumstance[];
  stakes?: Stakes;
  /** What only this procedure's commands say. */
  choices?: object;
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

export function blankCommand(procedure: string): Command {
  return { procedure, name: "", unknown: false, difficulty: null, secret: false, mistake: null };
}

/** All that we store in flags, and send in the options of a write. A macro or an import can put anything in a flag. */
import type { Chronicle } from "../engine/record/chronicle-line.ts";

export interface MessageAudience {
  whisper: string[];
  blind: boolean;
}

/** On a card, or an item that holds a record. Each list is of `consequenceKey`s. */
export interface RecordFlags {
  /** How the record stood when the world was last in line with it. Missing from one that is older than format 3. */
  settled: string;
  /** What reached the world, whatever has become of it there. */
  landed: string[];
  /** What has stood since before format 3, and so is not made now. */
  inherited: string[];
  /** It has a condition that waits for a GM's Apply. This spares replaying the whole log to find out. */
  unlanded: boolean;
}

/** On a condition that a record made. */
export interface ConditionFlags {
  /** The UUIDs of that record, and of the actor on whom it landed. */
  record: string;
  bearer: string;
  origin: string;
  /** What it was made from, as JSON, which tells a correction from a change by hand. */
  source: string;
  /** Nobody has changed it since. */
  asMade: boolean;
  /** How many reveals of its card had been undone when it landed. Only undoing a later one takes it off. */
  afterReveals?: number;
}

/** A round of a combat, by its id. */
export interface CountedRound {
  combat: string;
  round: number;
}

export interface Flags {
  Actor: {
    /** Not in `system`, because Foundry copies and checks the whole of that for every point that is paid. */
    chronicle: Chronicle;
    /** What cards have put here: true once deleted by hand, or the JSON of an edited one that was taken back. */
    removed: Record<string, boolean | string>;
    /** The Harm at which the GM brought an NPC back into the fight, although it had reached its Out at. */
    standsAt: number | null;
  };
  Item: RecordFlags & {
    /** On an attribute: how many raises its stored rating holds. */
    raises: number;
    /** On an Effect that is a ready condition: the rest of that condition's `system`. */
    condition: { modifier?: number; injury?: boolean };
    /** On an Effect that a new character is not offered. */
    monstrous: boolean;
    /** On gear: whether each card, by id, has made it known. */
    knownBy: Record<string, boolean>;
  };
  ActiveEffect: ConditionFlags & {
    /** Up to when its Duration has run down. */
    counted: CountedRound | null;
  };
  ChatMessage: RecordFlags & {
    /** Whom a card waited for when it had so many moves. It spares replaying the whole log to find out. */
    awaits: { moves: number; actors: string[] } | null;
    /** Its readers before Reveal everything; null once it has been given back to them. */
    audience: MessageAudience | null;
    /** The combat and the round in which it was posted. */
    round: string;
    /** The name of the scene that the players were on. */
    scene: string;
    /** A GM typed it with no command. */
    narration: boolean;
    /** Who went down with this card as their latest wound, by the `fixedId` of their UUID. */
    felled: Record<string, boolean>;
  };
  /** The ids of the tokens that it last attacked. */
  Token: { attacked: string[] };
  Combat: {
    /** What the GM has said by hand, by round and actor, and the ids of the cards that no longer count. */
    acted: Record<string, { acted: boolean; passedOver: string[] }>;
  };
  JournalEntry: { writeUps: "players" | "gm" };
  /** A mark for each record as a write-up found it, and for each message and award that it told. */
  JournalEntryPage: { told: string[]; format: number };
  /** Format 2 left chronicle lines here for a GM to deliver: the character's UUID, and the line. */
  User: { chronicle: Record<string, [string, string] | null> };
}

export type FlagsByDocument = { [Name in keyof Flags]: { fourfold?: Partial<Flags[Name]> } };

export function flagsOf<Own extends object>({ flags }: { flags: { fourfold?: Own } }): Partial<Own> {
  return flags.fourfold ?? {};
}

/** Foundry hands a write's options to every client. */
interface WriteOptions {
  /** What a write to a card stores. A diff's keys are Foundry's to choose. */
  fourfoldStores?: "move" | "flags" | "upgrade";
  /** The tab that wrote, since a user may have two. */
  fourfoldTab?: string;
  /** The UUID of the record whose consequence this write is. */
  fourfoldFor?: string;
  /** It only follows another change to an actor or a combat, and is nobody's own doing. */
  fourfoldFollowing?: boolean;
  /** An item that holds a record is being started, and not dropped or copied. */
  fourfoldStart?: boolean;
  /** By actor: its name before this update. */
  fourfoldFormerNames?: Record<string, string>;
  /** By attribute: the ids of the Effects that named it before this update. */
  fourfoldEffects?: Record<string, (string | null)[]>;
}

/** Our part of a write's options, to read or to change. */
export function optionsOf(options: object): WriteOptions {
  return options;
}

/** Our options, in a form that any of Foundry's writes takes. */
export function withOptions(options: WriteOptions): object {
  return options;
}

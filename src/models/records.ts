import type { StoredRecord } from "../engine/record/format.ts";
import { replay } from "../engine/record/replay.ts";
import type { RecordState } from "../engine/record/rules.ts";
import { documentAt, type Identified } from "../host/documents.ts";
import { tokenActorsWithOwn } from "../host/scenes.ts";
import type { FlagsByDocument, MessageAudience, RecordFlags } from "./flags.ts";

const { fields } = foundry.data;

type Stored<Value> = foundry.data.fields.DataField<{ required: true }, Value, Value, Value>;

export type RecordSchema = { setup: Stored<StoredRecord["setup"]>; moves: Stored<StoredRecord["moves"]> };

/** Plain objects, because the engine checks them: a record that Foundry set aside as invalid could show no notice. */
export function recordSchema(): RecordSchema {
  const stored = <Value>(): Stored<Value> => new fields.ObjectField({ required: true }) as unknown as Stored<Value>;
  return { setup: stored(), moves: stored() };
}

/** Null if the record is damaged. */
export function replayOrWarn(stored: StoredRecord): RecordState | null {
  try {
    return replay(stored);
  } catch (error) {
    console.warn("Fourfold | A record cannot be read.", error);
    return null;
  }
}

const states = new WeakMap<object, RecordState | null>();

/** The data of a document that holds a record: a card, or an item whose record must outlast the chat. */
export abstract class RecordModel<
  Fields extends RecordSchema = RecordSchema,
  Parent extends foundry.abstract.Document.Any = foundry.abstract.Document.Any,
> extends foundry.abstract.TypeDataModel<Fields, Parent> {
  /** Played out on first use after each change. Null if damaged. */
  get state(): RecordState | null {
    if (!states.has(this)) states.set(this, this.stateWith((this as unknown as StoredRecord).moves));
    return states.get(this) ?? null;
  }

  /** As it would be with these moves in place of its own. */
  stateWith(moves: StoredRecord["moves"]): RecordState | null {
    const state = replayOrWarn({ setup: (this as unknown as StoredRecord).setup, moves });
    if (state) this.prepareState?.(state);
    return state;
  }

  /** The one user who writes its moves. */
  abstract get keeper(): User.Implementation | null;

  /** The id of another card that shows this record's outcome. */
  get summaryCard(): string | null {
    return null;
  }

  /** Whether it is kept from any user. */
  abstract get isHidden(): boolean;

  abstract isReadBy(user: User.Implementation): boolean;

  /** Adjusts a state that has just been played out. */
  protected prepareState?(state: RecordState): void;

  override prepareBaseData(): void {
    states.delete(this);
  }
}

/** Foundry's rule for a message with rolls, for any user. */
export function readsMessage(
  { whisper, blind, author }: ChatMessage.Implementation,
  user: User.Implementation,
): boolean {
  return !whisper.length || whisper.includes(user.id!) || (author?.id === user.id && !blind);
}

export class CardModel extends RecordModel<RecordSchema, ChatMessage.Implementation> {
  static override defineSchema(): RecordSchema {
    return recordSchema();
  }

  get keeper(): User.Implementation | null {
    const { author } = this.parent;
    return game.users.activeGM ?? (author?.active ? author : null);
  }

  get isHidden(): boolean {
    return this.parent.whisper.length > 0;
  }

  isReadBy(user: User.Implementation): boolean {
    return readsMessage(this.parent, user);
  }
}

export type Card = ChatMessage.OfType<"card"> & Identified;

interface RecordUpdate extends Partial<MessageAudience> {
  system?: Pick<StoredRecord, "moves">;
  flags?: FlagsByDocument["ChatMessage"];
  sound?: null;
}

export interface RecordDocument extends Identified {
  documentName: string;
  flags: { fourfold?: Partial<RecordFlags> };
  isOwner: boolean;
  system: Pick<
    CardModel,
    "setup" | "moves" | "state" | "stateWith" | "keeper" | "summaryCard" | "isHidden" | "isReadBy"
  >;
  update(changes: RecordUpdate, options?: object): Promise<unknown>;
}

export function isCard(document: { system?: unknown } | null | undefined): document is Card {
  return document?.system instanceof CardModel;
}

export function holdsRecord(document: unknown): document is RecordDocument {
  return (document as { system?: unknown } | null | undefined)?.system instanceof RecordModel;
}

export function recordByUuid(uuid: string | undefined): RecordDocument | null {
  const found = documentAt(uuid);
  return holdsRecord(found) ? found : null;
}

/** Items come first, so that the latest cards are last. */
export function allRecords(): RecordDocument[] {
  const actors: Actor.Implementation[] = [...game.actors, ...tokenActorsWithOwn("items")];
  const documents: unknown[] = [...actors.flatMap(({ items }) => items.contents), ...game.messages];
  return documents.filter(holdsRecord);
}

import type { State } from "../play/procedure.ts";
import type { PlayRecord } from "../play/record.ts";
import { replay } from "../play/replay.ts";
import { VISIBILITIES } from "../play/terms.ts";
import { t, warn } from "../host/text.ts";
import { words, type Words } from "./fields.ts";

const { fields } = foundry.data;

type Stored<Value> = foundry.data.fields.DataField<{ required: true }, Value, Value, Value>;

type RecordSchema = { setup: Stored<PlayRecord["setup"]>; moves: Stored<PlayRecord["moves"]> };

/** Plain objects, because `play/` checks them: a record that Foundry set aside as invalid could show no notice. */
function recordSchema(): RecordSchema {
  const stored = <Value>(): Stored<Value> => new fields.ObjectField({ required: true }) as unknown as Stored<Value>;
  return { setup: stored(), moves: stored() };
}

const states = new WeakMap<PlayRecord, State | null>();

/** Played out on first use after each change, so loading a long chat log costs nothing. Null if damaged. */
export function stateOf(record: PlayRecord): State | null {
  if (!states.has(record)) states.set(record, replay(record));
  return states.get(record) ?? null;
}

export class CardModel extends foundry.abstract.TypeDataModel<RecordSchema, ChatMessage.Implementation> {
  static override defineSchema(): RecordSchema {
    return recordSchema();
  }

  override prepareBaseData(): void {
    states.delete(this);
  }
}

type TrialSchema = RecordSchema & { visibility: Words; request: Words };

export class TrialModel extends foundry.abstract.TypeDataModel<TrialSchema, Item.Implementation> {
  static override defineSchema(): TrialSchema {
    const visibility: Words = new fields.StringField({
      required: true,
      choices: [...VISIBILITIES],
      initial: "public",
    } as { required: true });
    // `request` is the id of the card that asked for it, if one did.
    return { ...recordSchema(), visibility, request: words() };
  }

  override prepareBaseData(): void {
    states.delete(this);
  }

  protected override async _preCreate(
    ...args: Parameters<foundry.abstract.TypeDataModel.Any["_preCreate"]>
  ): Promise<boolean | void> {
    const [, options] = args as unknown as [unknown, { fourfoldStart?: boolean }];
    return options.fourfoldStart ? undefined : refuse("grit.onlyStarted");
  }

  /** Deleting a trial that is going badly must not buy a second try. */
  protected override async _preDelete(): Promise<boolean | void> {
    const barred = !game.user.isGM && (!stateOf(this) || Object.values(this.moves).some(({ kind }) => kind === "face"));
    return barred ? refuse("grit.onlyGMDeletes") : undefined;
  }
}

function refuse(key: string): false {
  warn(t(key));
  return false;
}

/** A chat card that shows a trial. The record is the item's, so clearing the chat loses nothing. */
export class TrialCardModel extends foundry.abstract.TypeDataModel<{ trial: Words }, ChatMessage.Implementation> {
  static override defineSchema(): { trial: Words } {
    return { trial: words() };
  }
}

export type Card = ChatMessage.OfType<"card">;
export type Trial = Item.OfType<"trial">;
export type RecordDocument = Card | Trial;

export function isCard(document: { system?: unknown } | null | undefined): document is Card {
  return document?.system instanceof CardModel;
}

export function isTrial(document: unknown): document is Trial {
  return document instanceof Item && (document as { system: unknown }).system instanceof TrialModel;
}

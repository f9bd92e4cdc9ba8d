import { finalOutcome, seatContext, seatContexts } from "../../engine/record/context.ts";
import type { StoredRecord } from "../../engine/record/format.ts";
import type { RecordState } from "../../engine/record/rules.ts";
import { documentAt } from "../../host/documents.ts";
import { serverDate } from "../../host/clock.ts";
import { t, warn } from "../../host/text.ts";
import { VISIBILITIES, type Visibility } from "../../host/visibility.ts";
import { type Words, words } from "../../models/fields.ts";
import { optionsOf } from "../../models/flags.ts";
import type { HeldItem } from "../../models/items.ts";
import { holdsRecord, isCard, RecordModel, type RecordSchema, recordSchema } from "../../models/records.ts";
import { owns } from "../../session/actors/actors.ts";
import type { Seat } from "../../engine/record/setup.ts";
import { isInSight, publicName } from "../../session/actors/names.ts";
import { noteDeletedByHand } from "../../session/consequences/by-hand.ts";
import { readsTrial } from "./audience.ts";
import type { GritRequest } from "./record/request-kind.ts";

const { fields } = foundry.data;

type Count = foundry.data.fields.NumberField<{ nullable: true; initial: null }>;

type TrialSchema = RecordSchema & {
  visibility: Words;
  request: Words;
  startedByGM: foundry.data.fields.BooleanField<{ nullable: true; initial: null }>;
  endedAt: Count;
  endedAfter: Count;
};

/** Whether a trial is over, by its UUID and number of moves, for those that have not stored it. */
const foundOver = new Map<string, boolean>();

function isOver(record: RecordState | null): boolean {
  return !!record && !!finalOutcome(seatContext(record, 0));
}

function refuse(key: string): false {
  warn(t(key));
  return false;
}

/** A Test of Grit is an item of its character's, so that it outlasts the chat. */
export class TrialModel extends RecordModel<TrialSchema, Item.Implementation> {
  static override defineSchema(): TrialSchema {
    const visibility: Words = new fields.StringField({
      required: true,
      choices: [...VISIBILITIES],
      initial: "public",
    } as { required: true });
    // `request` is the id of the card that asked for it, if one did.
    return {
      ...recordSchema(),
      visibility,
      request: words(),
      startedByGM: new fields.BooleanField({ nullable: true, initial: null }),
      // When it ended, and how many moves it had when that was last so. They spare a sheet from replaying it.
      endedAt: new fields.NumberField({ nullable: true, initial: null }),
      endedAfter: new fields.NumberField({ nullable: true, initial: null }),
    };
  }

  /** Only the character's owners can move, and they may all write to the item. */
  get keeper(): User.Implementation {
    return game.user;
  }

  override get summaryCard(): string {
    return this.request;
  }

  get isHidden(): boolean {
    return this.visibility !== "public" && this.state?.rulings.state.revealed !== "all";
  }

  /** When it ended, 0 if nobody knows; null while it goes on. */
  get end(): number | null {
    const moves = Object.keys(this.moves).length;
    if (this.endedAfter === moves) return this.endedAt;
    // It is unfinished, or from format 1, or two keepers wrote at once.
    const key = `${this.parent.uuid} ${moves}`;
    if (!foundOver.has(key)) foundOver.set(key, isOver(this.state));
    return foundOver.get(key) ? (this.endedAt ?? this.parent._stats.modifiedTime ?? 0) : null;
  }

  get hasRolled(): boolean {
    return !this.state || [...this.state.steps.values()].some(({ dice }) => dice);
  }

  isReadBy(user: User.Implementation): boolean {
    if (!this.isHidden) return true;
    const { actor } = this.parent;
    // A damaged one is shown to its owners, or nobody could delete it.
    if (!this.state) return owns(user, actor);
    const starter = this.state.setup.seats[0]?.user ?? null;
    // Format 1 did not store it.
    const startedByGM = this.startedByGM ?? (!this.request && !!game.users.get(starter ?? "")?.isGM);
    return readsTrial(
      { actor, visibility: this.visibility as Visibility, starter, startedByGM, request: this.request },
      user,
    );
  }

  /** The seat is whoever has the item now, who may be a copy of the character that started it, or renamed. */
  protected override prepareState({ setup }: RecordState): void {
    const { actor } = this.parent;
    if (!actor) return;
    // An NPC keeps its stored name, since a new one may be a secret, unless the trial is private and its token is in sight.
    const mayBeSecret = this.visibility === "public" || !isInSight(actor);
    const keepsName = (seat: Seat): boolean =>
      !!seat.unseen || (!seat.player && seat.actor === actor.uuid && mayBeSecret);
    setup.seats = setup.seats.map((seat) => ({
      ...seat,
      actor: actor.uuid,
      name: keepsName(seat) ? seat.name : publicName(actor),
    }));
  }

  protected override async _preCreate(
    ...args: Parameters<foundry.abstract.TypeDataModel.Any["_preCreate"]>
  ): Promise<boolean | void> {
    return optionsOf(args[1]).fourfoldStart ? undefined : refuse("grit.onlyStarted");
  }

  protected override async _preUpdate(
    ...args: Parameters<foundry.abstract.TypeDataModel.Any["_preUpdate"]>
  ): Promise<boolean | void> {
    const [{ system }] = args as unknown as [{ system?: Partial<StoredRecord> }];
    if (!system?.moves || system.setup) return;
    const moves = { ...this.moves, ...system.moves };
    const over = isOver(this.stateWith(moves));
    const endedAt = over ? (this.end ?? serverDate()) : null;
    Object.assign(system, { endedAt, endedAfter: over ? Object.keys(moves).length : null });
  }

  /** Deleting a trial that is going badly must not buy a second try. */
  protected override async _preDelete(options: object): Promise<boolean | void> {
    if (optionsOf(options).fourfoldFor) return;
    const anyGMReads = game.users.some((user) => user.isGM && this.isReadBy(user));
    if (!game.user.isGM && this.hasRolled && anyGMReads) return refuse("grit.onlyGMDeletes");
    // Unless the deletion is noted, its request would make it again.
    const { actor, id } = this.parent;
    const request = game.messages.get(this.request);
    const asked = isCard(request) && request.system.state ? seatContexts(request.system.state) : [];
    const begun = asked.flatMap(({ state }) => (state as GritRequest["state"]).trial ?? []);
    const made = begun.filter((one) => one.id === id).map((one) => ({ id: one.id, origin: one.move }));
    if (actor) await noteDeletedByHand(actor, made);
  }
}

/** A chat card that shows a trial. The record is the item's, so clearing the chat loses nothing. */
export class TrialCardModel extends foundry.abstract.TypeDataModel<{ trial: Words }, ChatMessage.Implementation> {
  static override defineSchema(): { trial: Words } {
    return { trial: words() };
  }

  /** Foundry's Reveal To Everyone would show the table who is on trial, and nothing of the trial itself. */
  protected override async _preUpdate(
    ...args: Parameters<foundry.abstract.TypeDataModel.Any["_preUpdate"]>
  ): Promise<boolean | void> {
    const [{ whisper }] = args as unknown as [{ whisper?: string[] }];
    const trial = documentAt(this.trial);
    const opens = whisper?.length === 0 && this.parent.whisper.length > 0;
    return opens && holdsRecord(trial) && trial.system.isHidden ? refuse("grit.revealOnCard") : undefined;
  }
}

export type TrialItem = HeldItem<"trial">;

export function isTrial(document: unknown): document is TrialItem {
  return document instanceof Item && document.type === "trial";
}

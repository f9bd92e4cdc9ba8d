import { t, warn } from "../../host/text.ts";
import { VISIBILITIES } from "../../host/visibility.ts";
import { type Words, words } from "../../models/fields.ts";
import { RecordModel, type RecordSchema, recordSchema } from "../../models/records.ts";
import { owns } from "../../session/actors.ts";

const { fields } = foundry.data;

type TrialSchema = RecordSchema & { visibility: Words; request: Words };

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
    return { ...recordSchema(), visibility, request: words() };
  }

  /** Only the character's owners can move, and they may all write to the item. */
  get keeper(): User.Implementation {
    return game.user;
  }

  override get summaryCard(): string {
    return this.request;
  }

  get isHidden(): boolean {
    return this.visibility !== "public";
  }

  isReadBy(user: User.Implementation): boolean {
    return this.visibility === "public" || owns(user, this.parent.actor);
  }

  protected override async _preCreate(
    ...args: Parameters<foundry.abstract.TypeDataModel.Any["_preCreate"]>
  ): Promise<boolean | void> {
    const [, options] = args as unknown as [unknown, { fourfoldStart?: boolean }];
    return options.fourfoldStart ? undefined : refuse("grit.onlyStarted");
  }

  /** Deleting a trial that is going badly must not buy a second try. */
  protected override async _preDelete(): Promise<boolean | void> {
    const barred = !game.user.isGM && (!this.state || [...this.state.steps.values()].some(({ dice }) => dice));
    return barred ? refuse("grit.onlyGMDeletes") : undefined;
  }
}

/** A chat card that shows a trial. The record is the item's, so clearing the chat loses nothing. */
export class TrialCardModel extends foundry.abstract.TypeDataModel<{ trial: Words }, ChatMessage.Implementation> {
  static override defineSchema(): { trial: Words } {
    return { trial: words() };
  }
}

export type TrialItem = Item.OfType<"trial">;

import { t } from "../host/text.ts";
import { isCard, stateOf, TrialCardModel } from "../models/record-models.ts";
import { newerWorld } from "../models/settings.ts";
import { transcriptOf } from "../play/transcript.ts";
import { showsOutsiders } from "../play/view.ts";
import { stateBefore } from "../table/outcomes.ts";
import { reads, trialAt } from "../table/viewer.ts";
import { mountCard, mountNotice } from "../ui/cards/boards.ts";

type OnUpdate = Parameters<ChatMessage["_onUpdate"]>;

/** The keys of the moves that an update has stored. */
export function movesIn(changed: object): string[] {
  return Object.keys((changed as { system?: { moves?: object } }).system?.moves ?? {});
}

function mountTrial(message: FourfoldMessage, uuid: string): Promise<HTMLElement> {
  const trial = trialAt(uuid);
  if (!reads(message, game.user)) return mountNotice(t("card.hidden"));
  return trial ? mountCard(trial) : mountNotice(t("grit.deleted"));
}

export class FourfoldMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  /** Foundry shows a private roll to everyone, masked. That is what a stub needs, and what hides a blind card from its author. */
  override get isRoll(): boolean {
    if (super.isRoll) return true;
    if (!isCard(this) || !this.whisper.length) return false;
    const state = stateOf(this.system);
    return this.blind || (!!state && showsOutsiders(state));
  }

  /** Keeps Foundry's frame and its masking, and fills it from this user's view. */
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const { system } = this as { system: unknown };
    const card = isCard(this) ? mountCard(this) : system instanceof TrialCardModel && mountTrial(this, system.trial);
    if (card) html.querySelector(".message-content")?.replaceChildren(await card);
    return html;
  }

  /** Foundry would write out the dice and their sum, which means nothing here. */
  override export(): string {
    const state = isCard(this) && stateOf(this.system);
    if (!state) return super.export();
    const lines = transcriptOf(state, reads(this, game.user)).map((line) => t(line));
    const alias = reads(this, game.user) ? this.alias : (this.author?.name ?? "");
    return [`[${new Date(this.timestamp ?? 0).toLocaleString()}] ${alias}`, ...lines].join("\n");
  }

  protected override async _preUpdate(...args: Parameters<ChatMessage["_preUpdate"]>): Promise<boolean | void> {
    return isCard(this) && newerWorld() ? false : super._preUpdate(...args);
  }

  /** Foundry redraws a message for everyone on any update, which would tell them of a move that they may not see. */
  protected override _onUpdate(...args: OnUpdate): void {
    const [changed] = args;
    const onlyMoves = Object.keys(changed).every((key) => ["_id", "_stats", "type", "system"].includes(key));
    if (!isCard(this) || !onlyMoves) return super._onUpdate(...args);
    if (reads(this, game.user) || this.rolls.length || this.blind) return;
    const before = stateBefore(this, movesIn(changed));
    if ((!!before && showsOutsiders(before)) !== this.isRoll) super._onUpdate(...args);
  }
}

import { showsOutsiders } from "../engine/view/card-view.ts";
import { transcriptOf } from "../engine/view/transcript.ts";
import { t } from "../host/text.ts";
import { optionsOf } from "../models/flags.ts";
import { isCard, readsMessage } from "../models/records.ts";
import { hasSameFrame, stateSeen } from "../session/screen/changes.ts";
import { mountMessage, recordIn } from "../ui/cards/live-cards.ts";

type OnUpdate = Parameters<ChatMessage["_onUpdate"]>;

/** The messages that this tab knew before the one that is being created. */
const messageIds = new Set<string | null>();

export function watchMessageIds(): void {
  Hooks.once("ready", () => game.messages.forEach(({ id }) => messageIds.add(id)));
  Hooks.on("createChatMessage", ({ id }) => void messageIds.add(id));
  Hooks.on("deleteChatMessage", ({ id }) => void messageIds.delete(id));
}

export class FourfoldMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  /** Foundry shows a private roll to everyone, masked. So a card counts as a roll if it needs a stub, or is blind. */
  override get isRoll(): boolean {
    if (super.isRoll) return true;
    if (!isCard(this) || !this.whisper.length) return false;
    const record = this.system.state;
    return this.blind || (!!record && showsOutsiders(record));
  }

  /** Keeps Foundry's frame and its masking, and fills it from this user's view. */
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const card = await mountMessage(this);
    if (card) html.querySelector(".message-content")?.replaceChildren(card);
    return html;
  }

  /** Foundry would write out the dice and their sum, which means nothing here. */
  override export(): string {
    const system = recordIn(this)?.system;
    if (!system?.state) return super.export();
    const reads = readsMessage(this, game.user);
    const lines = transcriptOf(system.state, reads && system.isReadBy(game.user)).map((line) => t(line));
    const alias = reads ? this.alias : (this.author?.name ?? "");
    return [`[${new Date(this.timestamp ?? 0).toLocaleString()}] ${alias}`, ...lines].join("\n");
  }

  /** Two tabs may post one consequence. Foundry stores the later over the earlier, and would show both. */
  protected override _onCreate(...args: Parameters<ChatMessage["_onCreate"]>): void {
    if (!optionsOf(args[1]).fourfoldFor || !messageIds.has(this.id)) super._onCreate(...args);
  }

  /** Foundry redraws a message for everyone on any update, which would tell them of a move that they may not see. */
  protected override _onUpdate(...args: OnUpdate): void {
    const stores = optionsOf(args[1]).fourfoldStores;
    // Redrawing would also add to the log each old message that it has not yet drawn.
    if (stores === "upgrade") return;
    if (!isCard(this) || !stores || !hasSameFrame(this)) return super._onUpdate(...args);
    if (readsMessage(this, game.user) || this.rolls.length || this.blind) return;
    // For those who cannot read it, Foundry must add or remove the stub if the move has changed whether there is one.
    const before = stateSeen(this);
    if ((!!before && showsOutsiders(before)) !== this.isRoll) super._onUpdate(...args);
  }
}

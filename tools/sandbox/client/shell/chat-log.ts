import type { Data } from "../../shared/objects.ts";
import { ContextMenu } from "../apps/context-menu.ts";
import { DialogV2 } from "../apps/dialog.ts";
import { DOCKED, Panel } from "../apps/panel.ts";
import type { ChatMessage } from "../documents/chat-message.ts";
import { AudioHelper } from "../game/audio.ts";
import { closest, escapeHTML, find, view } from "../game/dom.ts";
import { game, isV14, ui } from "../game/globals.ts";
import { Hooks } from "../game/hooks.ts";
import { currentMode, modeKey, modes } from "../game/modes.ts";
import { probe, Queue } from "../game/probe.ts";
import { uiConfig } from "../game/ui-config.ts";
import { processMessage } from "./chat-commands.ts";
import { chatMenu } from "./chat-menu.ts";

const BATCH_SIZE = 100;
const NOTIFY_MS = 5000;
/** In a window this narrow, as on a laptop, there is no room for notification cards. */
const NARROW_WINDOW = 1512;

const chat = view(`
<div class="chat-body">
  <div class="chat-scroll" tabindex="0" role="log" aria-label="Chat log"><ol class="chat-log plain themed theme-light"></ol></div>
  <div class="chat-controls">
    <div id="roll-privacy" role="group" aria-label="Who sees your rolls">
      {{#each modes}}
      <button type="button" class="icon {{icon}}" data-action="mode" data-mode="{{@key}}" aria-label="{{label}}"
        title="{{label}}"></button>
      {{/each}}
    </div>
    {{#if isGM}}
    <button type="button" class="icon fa-solid fa-trash" data-action="flush" aria-label="Clear Chat Log"
      title="Clear Chat Log"></button>
    {{/if}}
  </div>
  <textarea id="chat-message" class="chat-input" aria-label="Chat message" placeholder="Enter message"></textarea>
</div>`);

function messageOf(element: HTMLElement): ChatMessage | undefined {
  return game.messages.get(element.closest<HTMLElement>("[data-message-id]")?.dataset.messageId);
}

function rowIn(list: HTMLElement, id: string): HTMLElement | null {
  return list.querySelector(`:scope > [data-message-id="${id}"]`);
}

export class ChatLog extends Panel {
  static override DEFAULT_OPTIONS: Data = {
    ...DOCKED,
    id: "chat",
    tag: "section",
    classes: ["sidebar-tab", "chat-sidebar"],
    actions: {
      mode: (_event: Event, { dataset }: HTMLElement) => game.settings.set("core", modeKey(), dataset.mode),
      deleteMessage: (_event: Event, target: HTMLElement) => messageOf(target)?.delete(),
      flush: () =>
        DialogV2.confirm({
          window: { title: "Clear Chat Log" },
          content: "<p>Every message will be deleted for good.</p>",
          yes: { callback: () => game.messages.documentClass.deleteDocuments([], { deleteAll: true }) },
        }),
    },
  };

  readonly #queue = new Queue();
  readonly #body = chat({ modes: modes(), isGM: game.user.isGM });
  readonly #log = find(this.#body, ".chat-log");
  readonly #scroller = find(this.#body, ".chat-scroll");
  readonly #cards = find(document, "#chat-notifications .chat-log");
  /** The messages from before this page loaded that have not been drawn yet, oldest first. */
  readonly #backlog = game.messages.contents;
  #atBottom = true;

  get active(): boolean {
    return ui.sidebar.tabGroups.primary === "chat";
  }

  get isAtBottom(): boolean {
    return this.#atBottom;
  }

  override _renderHTML(): HTMLElement {
    return this.#body;
  }

  override async _onRender(): Promise<void> {
    this.showMode();
  }

  override async _onFirstRender(): Promise<void> {
    const entries = chatMenu();
    Hooks.callAll("getChatMessageContextOptions", this, entries);
    new ContextMenu(this.#log, ".message[data-message-id]", entries);
    this.#cards.onclick = (event) => closest(event, "[data-action=dismissMessage]")?.closest(".message")?.remove();
    find(this.#body, "textarea").addEventListener("keydown", (event) => void this.#onKey(event));
    this.#scroller.addEventListener("scroll", () => {
      const { scrollTop, scrollHeight, clientHeight } = this.#scroller;
      this.#atBottom = scrollHeight - scrollTop - clientHeight < 8;
      if (scrollTop === 0 && !this.#atBottom) void this.renderBatch(BATCH_SIZE);
    });
    await this.renderBatch(BATCH_SIZE);
    await this.scrollBottom();
  }

  showMode(): void {
    for (const button of this.#body.querySelectorAll<HTMLElement>("[data-mode]")) {
      button.ariaPressed = String(button.dataset.mode === currentMode());
    }
  }

  processMessage(message: string): Promise<unknown> {
    return processMessage(message);
  }

  renderBatch(size: number): Promise<void> {
    return this.#queue.add(async () => {
      const isDue = (message: ChatMessage): boolean =>
        game.messages.has(message.id) && message.visible && !message.logged;
      const rows: HTMLElement[] = [];
      for (const message of this.#backlog.splice(-size).filter(isDue)) {
        message.logged = true;
        rows.push(await message.renderHTML());
      }
      this.#log.prepend(...rows);
    });
  }

  postOne(message: ChatMessage, { notify = false } = {}): Promise<void> {
    return this.#queue.add(async () => {
      if (!message.visible) return;
      await this.#insert(message);
      if (this.#atBottom || message.isAuthor) await this.scrollBottom();
      if (notify) this.notify(message, { newMessage: true });
    });
  }

  /** Draws the message from scratch. One that is not in the log is added, however old, and whether or not it is visible. */
  updateMessage(message: ChatMessage, { notify = false } = {}): Promise<void> {
    return this.#queue.add(async () => {
      const row = rowIn(this.#log, message.id);
      if (row) row.replaceWith(await message.renderHTML());
      else await this.#insert(message);
      const card = rowIn(this.#cards, message.id);
      card?.replaceWith(await message.renderHTML({ canDelete: false, canClose: true }));
      if (this.#atBottom) await this.scrollBottom();
      if (notify) this.notify(message);
    });
  }

  deleteMessage(id: string): Promise<void> {
    return this.#queue.add(() => {
      for (const list of [this.#log, this.#cards]) rowIn(list, id)?.remove();
      Object.assign(game.messages.get(id) ?? {}, { logged: false });
    });
  }

  /** Does not ask whether the message is visible. What is not said to be new gets only the pip. */
  notify(message: ChatMessage, { newMessage = false } = {}): void {
    if (message.sound) AudioHelper.play({ src: message.sound });
    if (this.active && !probe.notificationCards) return;
    const isNarrow = innerWidth <= NARROW_WINDOW && !probe.notificationCards;
    if (!newMessage || isNarrow || uiConfig().chatNotifications === "pip") return ui.sidebar.showPip(!this.active);
    void this.#queue.add(async () => {
      this.#cards.append(await message.renderHTML({ canDelete: false, canClose: true }));
      if (!probe.notificationCards) setTimeout(() => rowIn(this.#cards, message.id)?.remove(), NOTIFY_MS);
    });
  }

  async scrollBottom(): Promise<void> {
    this.#scroller.scrollTop = this.#scroller.scrollHeight;
  }

  async #insert(message: ChatMessage): Promise<void> {
    const row = await message.renderHTML();
    let earlier = this.#log.lastElementChild as HTMLElement | null;
    while (earlier && (messageOf(earlier)?.timestamp ?? 0) > message.timestamp) {
      earlier = earlier.previousElementSibling as HTMLElement | null;
    }
    if (earlier) earlier.after(row);
    else this.#log.prepend(row);
    message.logged = true;
  }

  async #onKey(event: KeyboardEvent): Promise<void> {
    const input = event.target as HTMLTextAreaElement;
    const text = input.value.trim();
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    try {
      // Generation 14 types into a rich-text editor, which gives HTML.
      const paragraph = Object.assign(document.createElement("p"), { textContent: text });
      if (text) await this.processMessage(isV14() ? paragraph.outerHTML : text);
      input.value = "";
    } catch (error) {
      ui.notifications.error(escapeHTML((error as Error).message), { console: false });
    }
  }
}

import type { Data } from "../../shared/objects.ts";
import type { AppOptions } from "../apps/application-options.ts";
import { Panel } from "../apps/panel.ts";
import type { ChatMessage } from "../documents/chat-message.ts";

export class ChatPopout extends Panel {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["chat-popout", "themed", "theme-light"],
    position: { width: 300 },
  };

  get message(): ChatMessage {
    return this.options.message as ChatMessage;
  }

  override get title(): string {
    return (this.message._source.title as string | undefined) ?? this.message.alias;
  }

  override _initializeApplicationOptions(given: Data): AppOptions {
    return { ...super._initializeApplicationOptions(given), id: `chat-popout-${(given.message as ChatMessage).id}` };
  }

  override async _renderHTML(): Promise<HTMLElement> {
    const list = Object.assign(document.createElement("ol"), { className: "plain" });
    list.append(await this.message.renderHTML({ canDelete: false }));
    return list;
  }

  override async _onFirstRender(): Promise<void> {
    this.message.apps[this.id] = this;
  }

  override _onClose(): void {
    delete this.message.apps[this.id];
  }
}

import type { Data } from "../../shared/objects.ts";
import { SchemaField } from "../data/containers.ts";
import { BooleanField, HTMLField, NumberField, type Schema, StringField } from "../data/fields.ts";
import { game, ui } from "../game/globals.ts";
import { ChatMessage } from "./chat-message.ts";
import type { Collection } from "./collection.ts";
import { Document } from "./document.ts";
import { EmbeddedCollectionField, ForeignDocumentField, imageField, namedFields, typedFields } from "./fields.ts";
import { canvas } from "./token.ts";

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage" as const;
  declare text: { content: string };

  static _makeHeadingNode(heading: HTMLHeadingElement): { text: string; level: number } {
    return { text: heading.textContent, level: Number(heading.tagName[1]) };
  }

  /** From the text as it was typed. Foundry's is keyed by slug, and nested. */
  get toc(): Record<string, object> {
    const typed = new DOMParser().parseFromString(this.text.content ?? "", "text/html");
    const headings = [...typed.querySelectorAll<HTMLHeadingElement>("h1, h2, h3, h4, h5, h6")];
    const page = this.constructor as typeof JournalEntryPage;
    return Object.fromEntries(headings.map((heading, index) => [index, page._makeHeadingNode(heading)]));
  }

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...namedFields(),
      ...typedFields("JournalEntryPage", "text", "image"),
      src: new StringField({ nullable: true, initial: null }),
      image: new SchemaField({ caption: new StringField() }),
      title: new SchemaField({ show: new BooleanField({ initial: true }), level: new NumberField({ initial: 1 }) }),
      text: new SchemaField({ content: new HTMLField(), format: new NumberField({ initial: 1 }) }),
    };
  }

  override _onClickDocumentLink(): unknown {
    return this.parent?.sheet?.render({ force: true, pageId: this.id });
  }
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry" as const;
  declare pages: Collection<JournalEntryPage>;

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...namedFields(), pages: new EmbeddedCollectionField("JournalEntryPage") };
  }
}

const AsyncFunction = (async () => {}).constructor as new (
  ...code: string[]
) => (...scope: unknown[]) => Promise<unknown>;

export class Macro extends Document {
  static override documentName = "Macro" as const;
  declare command: string;

  static override defineSchema(): Schema {
    return {
      ...super.defineSchema(),
      ...namedFields(),
      type: new StringField({ choices: ["script", "chat"], initial: "chat" }),
      author: new ForeignDocumentField("User", { initial: () => game.userId }),
      img: imageField(() => "icons/svg/dice-target.svg"),
      scope: new StringField({ initial: "global" }),
      command: new StringField({ required: true }),
    };
  }

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }

  get canExecute(): boolean {
    return this.visible;
  }

  async execute(given: Data = {}): Promise<unknown> {
    if (!this.canExecute) return ui.notifications.warn(`You do not have permission to execute this macro.`);
    if (this.type === "chat") return ui.chat.processMessage(this.command);
    const speaker = ChatMessage.getSpeaker();
    const { character } = game.user;
    const token = canvas.tokens.controlled[0] ?? null;
    const scope = { speaker, actor: ChatMessage.getSpeakerActor(speaker), token, character, scope: given, ...given };
    return new AsyncFunction(...Object.keys(scope), `{${this.command}\n}`).apply(this, Object.values(scope));
  }

  override _onClickDocumentLink(): unknown {
    return this.execute();
  }
}

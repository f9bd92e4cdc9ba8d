import type { Data } from "../../shared/objects.ts";
import { ArrayField, SchemaField } from "../data/containers.ts";
import { BooleanField, DocumentIdField, FilePathField, HTMLField, NumberField } from "../data/fields.ts";
import { type Schema, StringField } from "../data/fields.ts";
import { Roll } from "../dice/roll.ts";
import { CONFIG, game, isV14, ui } from "../game/globals.ts";
import { guarded } from "../game/hooks.ts";
import { applyMode, currentMode, modeOption } from "../game/modes.ts";
import { track } from "../game/probe.ts";
import type { Actor } from "./actor.ts";
import type { Operation } from "./backend.ts";
import { Document } from "./document.ts";
import { ForeignDocumentField, typedFields } from "./fields.ts";
import { renderMessage } from "./message-html.ts";
import type { TokenDocument } from "./scene.ts";
import { canvas, Token } from "./token.ts";
import type { User } from "./user.ts";

type Speaker = Record<"scene" | "token" | "actor", string | null> & { alias?: string };

interface SpeakerOptions {
  actor?: Actor | null;
  token?: Token | TokenDocument | null;
  alias?: string;
}

class RollField extends StringField {
  protected override _cleanType(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  protected override _validateType(value: unknown): string | undefined {
    return (JSON.parse(String(value)) as Data).evaluated
      ? undefined
      : "Roll objects added to a message must be evaluated";
  }
}

export class ChatMessage extends Document {
  static override documentName = "ChatMessage" as const;
  declare author: User | null;
  declare timestamp: number;
  declare flavor: string;
  declare content: string;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];
  declare sound: string | null;
  logged = false;

  static override defineSchema(): Schema {
    const [scene, actor, token] = [new DocumentIdField(), new DocumentIdField(), new DocumentIdField()];
    return {
      ...super.defineSchema(),
      ...typedFields("ChatMessage", "base"),
      style: new NumberField({ choices: [0, 1, 2, 3], initial: 0 }),
      author: new ForeignDocumentField("User", { initial: () => game.userId }),
      timestamp: new NumberField({ required: true, initial: () => (isV14() ? null : Date.now()) }),
      title: new StringField(),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: new SchemaField({ scene, actor, token, alias: new StringField() }),
      whisper: new ArrayField(new DocumentIdField()),
      blind: new BooleanField(),
      rolls: new ArrayField(new RollField()),
      sound: new FilePathField(),
    };
  }

  static applyRollMode = applyMode;
  static applyMode = applyMode;

  static getSpeaker({ actor, token, alias }: SpeakerOptions = {}): Speaker {
    const speaking = actor ?? (canvas.tokens.controlled[0] ? null : game.user.character);
    // Given only an actor, Foundry speaks as one of its tokens, even a hidden one.
    const tokens = (speaking?.getActiveTokens() ?? canvas.tokens.controlled) as Token[];
    const found = token ?? tokens.find(({ controlled }) => controlled) ?? tokens[0];
    const document = found instanceof Token ? found.document : found;
    return {
      scene: canvas.scene?.id ?? null,
      token: document?.id ?? null,
      actor: document?.actorId ?? speaking?.id ?? null,
      alias: alias ?? document?.name ?? speaking?.name ?? game.user.name,
    };
  }

  static getSpeakerActor(speaker?: Speaker): Actor | null {
    return (
      game.scenes.get(speaker?.scene)?.tokens.get(speaker?.token)?.actor ?? game.actors.get(speaker?.actor) ?? null
    );
  }

  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    if (wanted === "players") return game.users.players;
    return game.users.filter((user) =>
      ["gm", "dm"].includes(wanted) ? user.isGM : user.name.toLowerCase() === wanted,
    );
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get alias(): string {
    return this.speaker.alias || (this.speakerActor?.name ?? this.author?.name ?? "");
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** Being a GM counts for nothing here. A private roll is visible to all, as a stub. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    if (!this.isRoll && !isV14()) return this.visible;
    return this.whisper.length === 0 || this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  applyRollMode(mode?: string): void {
    this.#applyMode(mode);
  }

  applyMode(mode?: string): void {
    this.#applyMode(mode);
  }

  /** A roll that fails to load is dropped. */
  override prepareDerivedData(): void {
    const rolls = (this._source.rolls as string[]).map((json) => guarded(() => Roll.fromJSON(json)));
    this.rolls = rolls.filter((roll) => roll instanceof Roll);
  }

  getRollData(): unknown {
    return (this.speakerActor ?? this.author?.character)?.getRollData() ?? {};
  }

  renderHTML(options: Data = {}): Promise<HTMLElement> {
    return track(renderMessage(this, options));
  }

  /** Does not ask who may see the message. */
  export(): string {
    const text = new DOMParser().parseFromString(this.content, "text/html").body.textContent.trim();
    const lines = [text, ...this.rolls.map((roll) => `${roll.formula} = ${roll.result} = ${roll.total}`)];
    return [`[${new Date(this.timestamp).toLocaleString("en-US")}] ${this.alias}`, ...lines.filter(Boolean)].join("\n");
  }

  override async _preCreate(data: Data, options: Operation, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const mode = modeOption(options);
    if (this.isRoll && !("sound" in data)) this.updateSource({ sound: CONFIG.sounds.dice });
    if (mode && (this.isRoll || isV14())) this.#applyMode(mode);
    else if (this.isRoll && this.whisper.length === 0 && !/^(public|ic)/.test(currentMode())) {
      throw new Error("Whether a roll with no mode follows the chat bar is not known. Pass the mode.");
    }
  }

  override _onCreate(data: Data, options: Operation, userId: string): void {
    super._onCreate(data, options, userId);
    void ui.chat.postOne(this, { notify: true });
  }

  override _onUpdate(changed: Data, options: Operation, userId: string): void {
    void (this.visible ? ui.chat.updateMessage(this) : ui.chat.deleteMessage(this.id));
    super._onUpdate(changed, options, userId);
  }

  override _onDelete(options: Operation, userId: string): void {
    void ui.chat.deleteMessage(this.id);
    super._onDelete(options, userId);
  }

  #applyMode(mode?: string): void {
    this.updateSource(applyMode({ whisper: this.whisper }, mode));
  }
}

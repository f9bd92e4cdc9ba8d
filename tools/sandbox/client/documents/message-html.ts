import type { Data } from "../../shared/objects.ts";
import { TextEditor } from "../apps/text-editor.ts";
import { escapeHTML, parseElements, view } from "../game/dom.ts";
import { game } from "../game/globals.ts";
import { Hooks } from "../game/hooks.ts";
import type { ChatMessage } from "./chat-message.ts";

interface CardModel {
  renderHTML?: (options: Data) => Promise<HTMLElement>;
  _getHiddenContent?: () => string | Promise<string>;
}

const frame = view(`
<li class="chat-message message flexcol {{cssClass}}" data-message-id="{{message._id}}"
  {{#if borderColor}}style="border-color: {{borderColor}}"{{/if}}>
  <header class="message-header flexrow">
    <h4 class="message-sender">{{alias}}</h4>
    <span class="message-metadata">
      <time class="message-timestamp">{{timeSince message.timestamp}}</time>
      {{#if canDelete}}
      <a class="message-delete" role="button" aria-label="Delete message" data-action="deleteMessage">
        <i class="fa-solid fa-trash" inert></i></a>
      {{/if}}
      {{#if canClose}}
      <a class="message-dismiss" role="button" aria-label="Dismiss" data-action="dismissMessage">
        <i class="fa-solid fa-xmark" inert></i></a>
      {{/if}}
    </span>
    {{#if whisperTo}}<span class="whisper-to">To: {{whisperTo}}</span>{{/if}}
    {{#if message.flavor}}<span class="flavor-text">{{{message.flavor}}}</span>{{/if}}
  </header>
  <div class="message-content">{{{message.content}}}</div>
</li>`);

async function renderRolls(message: ChatMessage, isPrivate: boolean): Promise<string> {
  return (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate, message })))).join("");
}

async function wording(message: ChatMessage): Promise<{ alias: string; flavor: string; content: string }> {
  const { alias, flavor } = message;
  if (message.isContentVisible || !message.visible) {
    const content = await TextEditor.implementation.enrichHTML(message.content, { secrets: game.user.isGM });
    const bare = message.rolls.length > 0 && parseElements(content).length === 0;
    return { alias, flavor, content: bare ? await renderRolls(message, false) : content };
  }
  if (!message.isRoll) {
    return { alias, flavor, content: (await (message.system as CardModel)._getHiddenContent?.()) ?? "<p>???</p>" };
  }
  const author = message.author?.name ?? "";
  const notice = `${escapeHTML(author)} privately rolled some dice`;
  return { alias: author, flavor: notice, content: await renderRolls(message, true) };
}

export async function renderMessage(message: ChatMessage, given: Data): Promise<HTMLElement> {
  const options = { canDelete: game.user.isGM, canClose: false, ...given };
  // A model that draws the whole message skips all of the masking below.
  const whole = await (message.system as CardModel).renderHTML?.(options);
  if (whole) {
    Hooks.callAll("renderChatMessageHTML", message, whole);
    return whole;
  }
  const { alias, ...words } = await wording(message);
  const isWhisper = message.whisper.length > 0;
  const recipients = message.isContentVisible ? message.whisper.map((id) => game.users.get(id)?.name) : [];
  const context = {
    ...options,
    message: { _id: message.id, timestamp: message.timestamp, ...words },
    author: message.author,
    alias,
    isWhisper,
    whisperTo: recipients.filter(Boolean).join(", "),
    cssClass: [isWhisper && "whisper", message.blind && "blind"].filter(Boolean).join(" "),
    borderColor: message._source.style === 1 && message.author?.color,
  };
  const element = frame(context);
  Hooks.callAll("renderChatMessageHTML", message, element, context);
  return element;
}

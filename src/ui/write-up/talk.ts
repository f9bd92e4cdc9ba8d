/** What was said aloud in the chat. */
import { phrase, verbatim } from "../../engine/text/phrase.ts";
import type { Block } from "../../engine/view/story/story.ts";
import { flagsOf } from "../../models/flags.ts";
import { withLabels } from "../links/pages.ts";

/** Blank for a message that is more than words, such as a module's notice. A link leaves only its label. */
function wordsIn(html: string): string {
  const { body } = new DOMParser().parseFromString(html.replaceAll(/<br|<\/(p|li|h\d)>/g, "\n$&"), "text/html");
  if (body.querySelector("div, section, table, button, script, style")) return "";
  return withLabels(body.textContent)
    .replaceAll(/@\w+\[[^[\]]*\](?:\{([^{}]*)\})?/g, "$1")
    .replaceAll(/\n\s*/g, "\n")
    .trim();
}

/** Null for a whisper, a roll and table talk, which includes whatever is all in parentheses. */
export function talkIn(message: ChatMessage.Implementation): Block | null {
  const { type, whisper, blind, rolls, style, speaker, author, content } = message;
  const said = type === "base" && !whisper.length && !blind && !rolls.length && wordsIn(content);
  if (!said || /^\(.*\)$/s.test(said)) return null;
  const { OOC, IC, EMOTE } = CONST.CHAT_MESSAGE_STYLES;
  const words = verbatim(said);
  // An emote's own words say who does it.
  if (style === EMOTE) return { type: "speech", words };
  if (style === IC || (style !== OOC && speaker.actor)) {
    const quoted = /^["“„«]/.test(said) ? words : phrase("writeUp.quoted", { words });
    return { type: "speech", words: phrase("sentences.named", { name: message.alias, words: quoted }) };
  }
  return author?.isGM && (style !== OOC || flagsOf(message).narration) ? { type: "narration", words } : null;
}

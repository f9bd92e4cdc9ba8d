import type { Command } from "../../engine/text/command.ts";
import { type LinkLanguage, parseCommand } from "../../engine/text/parse-command.ts";
import { Problem } from "../../engine/text/phrase.ts";
import { attempt, explain } from "../../host/text.ts";
import { launchRequest, launchRoll } from "../dialogs/launch.ts";
import { type Cause, procedureUis } from "../procedures.ts";
import { launchFor, requestFor } from "./orders.ts";
import { vocabularyOf } from "./vocabulary.ts";

function linkLanguages(): Record<string, LinkLanguage> {
  return Object.fromEntries(procedureUis.all().flatMap(({ id, link }) => (link ? [[id, link]] : [])));
}

export function commandIds(): string[] {
  return Object.keys(linkLanguages());
}

export function readCommand(text: string): Command | null {
  return parseCommand(text, linkLanguages(), vocabularyOf);
}

/** For a GM a command is a request; for a player it is a roll for their own character. */
export function follow(text: string, cause?: Cause): Promise<unknown> {
  return attempt(() => {
    const command = readCommand(text)!;
    const { procedure, mistake } = command;
    // Foundry has emptied the chat box by now, so the message gives the words back.
    if (mistake) throw new Problem("commands.mistake", { text: text.slice(0, 200), mistake: explain(mistake) });
    const followed = procedureUis.get(procedure).link?.follow?.(command);
    if (followed) return followed;
    return game.user.isGM ? launchRequest(requestFor(command), cause) : launchRoll(launchFor(command), cause);
  });
}

/** On 14 the chat box is a rich-text editor, which sends paragraphs. */
function plainText(message: string): string {
  if (!/^<p[ >]/.test(message)) return message;
  const spaced = message.replaceAll(/<\/p>|<br/g, " $&");
  return new DOMParser().parseFromString(spaced, "text/html").body.textContent.trim();
}

export function registerChatCommands(): void {
  Hooks.on("chatMessage", (_log, message) => {
    const text = plainText(message);
    if (!readCommand(text)) return true;
    void follow(text, "typed");
    return false;
  });
}

import { type Command, type CommandReader, parseCommand } from "../../engine/text/command.ts";
import { Problem } from "../../engine/text/phrase.ts";
import { attempt, explain } from "../../host/text.ts";
import { hasAttributes } from "../../models/procedures.ts";
import { requireOwnActor } from "../../session/actors.ts";
import { launchRequest, launchRoll } from "../dialogs/launch.ts";
import { type Cause, procedureUis } from "../procedures.ts";
import { vocabularyOf } from "./vocabulary.ts";

export function commandReaders(): Record<string, CommandReader> {
  return Object.fromEntries(procedureUis.all().flatMap(({ id, link }) => (link ? [[id, link.read]] : [])));
}

export function commandIds(): string[] {
  return Object.keys(commandReaders());
}

export function readCommand(text: string): Command | null {
  return parseCommand(text, commandReaders(), vocabularyOf);
}

/** For a GM a command is a request; for a player it is a roll for their own character. */
export function follow(text: string, cause?: Cause): Promise<unknown> {
  return attempt(() => {
    const command = readCommand(text)!;
    const { procedure, name, difficulty, open, mistake } = command;
    // Foundry has emptied the chat box by now, so the message gives the words back.
    if (mistake) throw new Problem("commands.mistake", { text: text.slice(0, 200), mistake: explain(mistake) });
    const followed = procedureUis.get(procedure).link?.follow?.(command);
    if (followed) return followed;
    const what = hasAttributes(procedure) ? { attribute: name || null } : { attribute: null, title: name };
    if (!game.user.isGM) return launchRoll({ procedure, actor: requireOwnActor(), ...what, difficulty }, cause);
    const conceal = open ? "nothing" : difficulty === null ? undefined : "difficulty";
    return launchRequest({ procedure, ...what, difficulty, conceal }, cause);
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

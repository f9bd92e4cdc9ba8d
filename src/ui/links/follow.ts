import { attempt, explain, t } from "../../host/text.ts";
import { chatVisibility } from "../../host/visibility.ts";
import { type Command, parseCommand } from "../../play/command.ts";
import { Problem } from "../../play/phrase.ts";
import { LEVEL } from "../../rules/checks.ts";
import { ownActor } from "../../table/cast.ts";
import { roll } from "../../table/roll.ts";
import { askNoReason, castInSecret, type Cause, launchRequest, launchRoll } from "../dialogs/launch.ts";

export function readCommand(text: string): Command | null {
  const levels = Array.from({ length: LEVEL.max + 1 }, (_, level) => t(`task.levels.${level}`));
  return parseCommand(text, levels);
}

/** For a GM a command is a request; for a player it is a roll for their own character. */
export function follow(text: string, cause?: Cause): Promise<unknown> {
  return attempt(() => {
    const { procedure, name, difficulty, open, secret, mistake } = readCommand(text)!;
    // Foundry has emptied the chat box by now, so the message gives the words back.
    if (mistake) throw new Problem("commands.mistake", { text: text.slice(0, 200), mistake: explain(mistake) });
    if (secret) return castInSecret();
    const bare = procedure === "lots" && !name;
    const [attribute, task] = procedure === "grit" ? [null, name] : [name || null, undefined];
    if (game.user.isGM) {
      const conceal = open ? "nothing" : difficulty === null ? undefined : "difficulty";
      return bare ? askNoReason() : launchRequest({ procedure, attribute, difficulty, title: task, conceal }, cause);
    }
    const actor = ownActor();
    if (!actor) throw new Problem("commands.noCharacter");
    if (!bare) return launchRoll({ procedure, actor, attribute, difficulty, task }, cause);
    return roll({ procedure, actor, attribute, against: null, choices: {}, visibility: chatVisibility() });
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

import { type MenuEntry, menuEntry } from "../apps/context-menu.ts";
import { ChatMessage } from "../documents/chat-message.ts";
import { game } from "../game/globals.ts";
import { ChatPopout } from "./chat-popout.ts";

function entry(label: string, icon: string, test: (message: ChatMessage) => unknown, act: typeof test): MenuEntry {
  const messageOf = ({ dataset }: HTMLElement): ChatMessage => game.messages.get(dataset.messageId) as ChatMessage;
  return menuEntry(
    label,
    `fa-solid ${icon}`,
    (row) => Boolean(test(messageOf(row))),
    (row) => act(messageOf(row)),
  );
}

function isPrivate({ whisper, blind }: ChatMessage): boolean {
  return whisper.length > 0 || blind;
}

function controls(message: ChatMessage): boolean {
  return (game.user.isGM || message.isAuthor) && message.isContentVisible;
}

export function chatMenu(): MenuEntry[] {
  return [
    entry(
      "Pop Out Message",
      "fa-arrow-up-right-from-square",
      (message) => message.getFlag("core", "canPopout"),
      (message) => new ChatPopout({ message }).render({ force: true }),
    ),
    entry(
      "Reveal To Everyone",
      "fa-eye",
      (message) => isPrivate(message) && controls(message),
      (message) => message.update({ whisper: [], blind: false }),
    ),
    entry(
      "Make Private",
      "fa-eye-slash",
      (message) => !isPrivate(message) && controls(message),
      (message) =>
        message.update({ whisper: ChatMessage.getWhisperRecipients("gm").map(({ id }) => id), blind: false }),
    ),
    entry(
      "Delete",
      "fa-trash",
      (message) => message.canUserModify(game.user, "delete"),
      (message) => message.delete(),
    ),
  ];
}

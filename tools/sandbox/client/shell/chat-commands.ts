import type { Data } from "../../shared/objects.ts";
import { Roll } from "../dice/roll.ts";
import { ChatMessage } from "../documents/chat-message.ts";
import { CONFIG, game, ui } from "../game/globals.ts";
import { Hooks } from "../game/hooks.ts";
import { applyMode, currentMode, modeKey, modeNamed } from "../game/modes.ts";

const ROLL_COMMANDS: Record<string, string> = { pr: "public", gmr: "gm", br: "blind", sr: "self" };
const LONG_NAMES: Record<string, string> = {
  roll: "r",
  publicroll: "pr",
  gmroll: "gmr",
  blindroll: "br",
  selfroll: "sr",
};

const STYLES = { ooc: 1, ic: 2, emote: 3 };

type Speaker = ReturnType<typeof ChatMessage.getSpeaker>;

/** On 13 anyone with a speaker does. On 14 they must also choose that mode. */
function speaksInCharacter({ actor, token }: Speaker): boolean {
  return !!(actor ?? token) && (modeKey() === "rollMode" || currentMode() === "ic");
}

/** Null for a command that is no talk. Out of character, a message has no speaker. */
function talkFor(command: string, content: string, speaker: Speaker): Data | null {
  if (command === "ooc") return { content, style: STYLES.ooc };
  if (command === "ic") return { content, speaker, style: STYLES.ic };
  if (command === "emote") return { content: `${speaker.alias} ${content}`, speaker, style: STYLES.emote };
  const [, name, words] = (command === "w" && /^(\[.*?\]|\S+)\s*(.*)/s.exec(content)) || [];
  if (!name) return null;
  const whisper = ChatMessage.getWhisperRecipients(name.replaceAll(/^\[|\]$/g, "")).map(({ id }) => id);
  if (!whisper.length) throw new Error(`No user is called ${name}.`);
  return { content: words, whisper };
}

export async function processMessage(message: string): Promise<unknown> {
  const speaker = ChatMessage.getSpeaker();
  if (!Hooks.call("chatMessage", ui.chat, message, { user: game.userId, speaker })) return undefined;
  const text = message.replace(/^<p>|<\/p>$/g, "");
  const [, typed, rest = ""] = /^\/(\S+)\s*(.*)/s.exec(text) ?? [];
  const talk = typed
    ? talkFor(typed, rest, speaker)
    : talkFor(speaksInCharacter(speaker) ? "ic" : "ooc", message, speaker);
  if (talk)
    return CONFIG.ChatMessage.documentClass.create(!typed && modeKey() === "messageMode" ? applyMode(talk) : talk);
  const command = LONG_NAMES[typed!] ?? typed!;
  const kind = ROLL_COMMANDS[command];
  if (!kind && command !== "r") throw new Error(`/${typed} is not a valid chat message command.`);
  const [formula = "", flavor] = rest.split("#");
  const rollData = ChatMessage.getSpeakerActor(speaker)?.getRollData() as object | undefined;
  return Roll.create(formula, rollData).toMessage(
    { speaker, flavor },
    { [modeKey()]: kind ? modeNamed(kind) : currentMode() },
  );
}

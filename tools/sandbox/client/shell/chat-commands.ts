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

export async function processMessage(message: string): Promise<unknown> {
  const speaker = ChatMessage.getSpeaker();
  if (!Hooks.call("chatMessage", ui.chat, message, { user: game.userId, speaker })) return undefined;
  const text = message.replace(/^<p>|<\/p>$/g, "");
  const [, typed, rest = ""] = /^\/(\S+)\s*(.*)/s.exec(text) ?? [];
  if (!typed) {
    const data = { content: message, speaker };
    return CONFIG.ChatMessage.documentClass.create(modeKey() === "messageMode" ? applyMode(data) : data);
  }
  const command = LONG_NAMES[typed] ?? typed;
  const kind = ROLL_COMMANDS[command];
  if (!kind && command !== "r") throw new Error(`/${typed} is not a valid chat message command.`);
  const [formula = "", flavor] = rest.split("#");
  const rollData = ChatMessage.getSpeakerActor(speaker)?.getRollData() as object | undefined;
  return Roll.create(formula, rollData).toMessage(
    { speaker, flavor },
    { [modeKey()]: kind ? modeNamed(kind) : currentMode() },
  );
}

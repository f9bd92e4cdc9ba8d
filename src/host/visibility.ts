import { Problem } from "../engine/text/phrase.ts";

export const VISIBILITIES = ["public", "gm", "blind", "self"] as const;

export type Visibility = (typeof VISIBILITIES)[number];

/** One generation's names for a message's visibility. Given the other's, Foundry would post the message in public. */
interface Modes {
  /** Both the client setting and the option of `create`. */
  option: string;
  apply: string;
  keys: Record<Visibility, string>;
}

const ROLL_MODES: Modes = {
  option: "rollMode",
  apply: "applyRollMode",
  keys: { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" },
};

const MESSAGE_MODES: Modes = {
  option: "messageMode",
  apply: "applyMode",
  keys: { public: "public", gm: "gm", blind: "blind", self: "self" },
};

function modes(): Modes {
  return game.release.generation >= 14 ? MESSAGE_MODES : ROLL_MODES;
}

/** The mode chosen in the chat bar. One that a module has added could mean anything, so it is never taken as public. */
export function chatVisibility(): Visibility {
  const { option, keys } = modes();
  const mode = (game.settings as { get(namespace: string, key: string): unknown }).get("core", option);
  if (mode === "ic" && keys === MESSAGE_MODES.keys) return "public";
  const visibility = VISIBILITIES.find((one) => keys[one] === mode);
  if (!visibility) throw new Problem("session.unknownMode", { mode: String(mode) });
  return visibility;
}

/** With "gm", a `whisper` in the data is kept in place of the GMs. */
export async function createMessage(
  data: ChatMessage.CreateData,
  visibility: Visibility,
  options: object = {},
): Promise<ChatMessage.Implementation> {
  const { option, apply, keys } = modes();
  const Message = ChatMessage.implementation;
  // Generation 13 reads the option only for a message with rolls, so the mode goes into the data too.
  (Message as unknown as Record<string, (data: object, mode: string) => void>)[apply]?.(data, keys[visibility]);
  const message = await Message.create(data, { ...options, [option]: keys[visibility] });
  if (!message) throw new Problem("session.notWritten");
  return message;
}

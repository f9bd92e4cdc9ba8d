import type { Data } from "../../shared/objects.ts";
import { game, isV14, type Modes } from "./globals.ts";

const V13_MODES: Modes = {
  publicroll: { label: "Public Roll", icon: "fa-solid fa-globe" },
  gmroll: { label: "Private GM Roll", icon: "fa-solid fa-user-secret" },
  blindroll: { label: "Blind GM Roll", icon: "fa-solid fa-eye-slash" },
  selfroll: { label: "Self Roll", icon: "fa-solid fa-user" },
};

const V14_MODES: Modes = {
  public: { label: "Public as User", icon: "fa-solid fa-globe" },
  gm: { label: "Private to Gamemasters", icon: "fa-solid fa-user-secret" },
  blind: { label: "Blind to Gamemasters", icon: "fa-solid fa-eye-slash" },
  self: { label: "Self Only", icon: "fa-solid fa-user" },
  ic: { label: "Public as Character", icon: "fa-solid fa-hat-wizard" },
};

export function modes(): Modes {
  return isV14() ? V14_MODES : V13_MODES;
}

/** The name of both the client setting and the create option. */
export function modeKey(): "messageMode" | "rollMode" {
  return isV14() ? "messageMode" : "rollMode";
}

export function currentMode(): string {
  return game.settings.get("core", modeKey()) as string;
}

/** Takes `gm` or `gmroll` as the generation names it. */
export function modeNamed(kind: string): string {
  return isV14() ? kind : `${kind}roll`;
}

/** The other generation's option would be ignored or deprecated, and a secret roll could go out in public. */
export function modeOption(options: Data): string | undefined {
  const other = isV14() ? "rollMode" : "messageMode";
  if (options[other]) throw new Error(`The ${other} option is wrong for Foundry ${game.release.generation}.`);
  return options[modeKey()] as string | undefined;
}

export function applyMode(data: Data, wanted?: string): Data {
  let mode = wanted ?? "roll";
  if (isV14() ? !(mode in modes()) : mode === "roll") mode = currentMode();
  if (!(mode in modes())) throw new Error(`"${mode}" is not a roll mode in Foundry 13.`);
  const kind = mode.replace(/roll$/, "");
  if (kind === "self") data.whisper = [game.userId];
  else if (kind === "public" || kind === "ic") data.whisper = [];
  else if (!(data.whisper as string[] | undefined)?.length) {
    data.whisper = game.users.filter((user) => user.isGM).map((user) => user.id);
  }
  data.blind = kind === "blind";
  return data;
}

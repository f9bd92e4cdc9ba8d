import { game } from "./globals.ts";

export const UI_DEFAULTS = {
  colorScheme: { applications: "", interface: "" },
  fontScale: 5,
  chatNotifications: "cards",
};

/** The root's size in pixels for each step of the Font Size setting. */
export const FONT_SIZES = [8, 10, 12, 14, 16, 18, 20, 24, 28, 32];

export function uiConfig(): typeof UI_DEFAULTS {
  return { ...UI_DEFAULTS, ...(game.settings.get("core", "uiConfig") as object) };
}

export function changeUiConfig(changes: Partial<typeof UI_DEFAULTS>): Promise<unknown> {
  return game.settings.set("core", "uiConfig", { ...uiConfig(), ...changes });
}

export function applyUiConfig(): void {
  const { colorScheme, fontScale } = uiConfig();
  const dark = colorScheme.applications
    ? colorScheme.applications === "dark"
    : matchMedia("(prefers-color-scheme: dark)").matches;
  document.body.classList.toggle("theme-dark", dark);
  document.body.classList.toggle("theme-light", !dark);
  document.documentElement.style.fontSize = `${FONT_SIZES[fontScale - 1]}px`;
}

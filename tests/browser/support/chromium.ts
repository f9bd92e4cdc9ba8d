import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, type LaunchOptions } from "@playwright/test";
import { Launcher } from "chrome-launcher";
import { PLAIN_HOST } from "../../../tools/sandbox/server/server.ts";

export const CONTEXT_OPTIONS = { viewport: { width: 1366, height: 768 }, colorScheme: "light" } as const;

/** Debian's Chromium with no toolbar or address bar. Building those is over half the work of opening a window. */
export const HEADLESS_SHELL = "chromium-headless-shell";

/** `CHROME_PATH`, the headless shell, the machine's own Chrome or Chromium, or the one that Playwright downloaded. */
export function findChromium(): string | undefined {
  const shell = process.env.PATH?.split(delimiter)
    .map((folder) => join(folder, HEADLESS_SHELL))
    .find(existsSync);
  if (shell && !process.env.CHROME_PATH) return shell;
  try {
    const installed = Launcher.getFirstInstallation();
    if (installed) return installed;
  } catch {
    // On Linux, finding none is an error.
  }
  return existsSync(chromium.executablePath()) ? chromium.executablePath() : undefined;
}

/** No name resolves but the sandbox's own, so a test cannot reach the network. */
export function launchOptions(...more: string[]): LaunchOptions {
  return {
    executablePath: findChromium(),
    args: [
      `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      "--no-proxy-server",
      "--disable-background-networking",
      // Otherwise the headless shell rounds each letter's width, and text wraps where it would not in Chromium.
      "--font-render-hinting=none",
      ...more,
    ],
  };
}

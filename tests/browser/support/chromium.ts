import { existsSync } from "node:fs";
import { chromium, type LaunchOptions } from "@playwright/test";
import { Launcher } from "chrome-launcher";
import { PLAIN_HOST } from "../../../tools/sandbox/server/server.ts";

export const CONTEXT_OPTIONS = { viewport: { width: 1366, height: 768 }, colorScheme: "light" } as const;

/** The machine's own Chrome or Chromium (`CHROME_PATH` first), or else the one that Playwright downloaded. */
export function findChromium(): string | undefined {
  try {
    const installed = Launcher.getFirstInstallation();
    if (installed) return installed;
  } catch {
    // On Linux, finding none is an error.
  }
  return existsSync(chromium.executablePath()) ? chromium.executablePath() : undefined;
}

/** No name resolves but the sandbox's own, so a test cannot reach the network. */
export function launchOptions(): LaunchOptions {
  return {
    executablePath: findChromium(),
    args: [
      `--host-resolver-rules=MAP ${PLAIN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      "--no-proxy-server",
      "--disable-background-networking",
    ],
  };
}

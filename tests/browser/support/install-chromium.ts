import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { findChromium, HEADLESS_SHELL } from "./chromium.ts";

function run(command: string): void {
  console.log(`No Chromium was found for the browser tests. Running: ${command}`);
  spawnSync(command, { shell: true, stdio: "inherit" });
}

// Debian's package brings the libraries that the browser needs. Playwright's download does not.
if (!findChromium() && process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
  run(`apt-get update && apt-get install --yes --no-install-recommends ${HEADLESS_SHELL}`);
}
if (!findChromium()) run("npx playwright install --no-shell chromium");
if (!findChromium()) {
  console.error("Install Chrome or Chromium, or set CHROME_PATH to one.");
  process.exitCode = 1;
}

import { defineConfig } from "@playwright/test";
import { CONTEXT_OPTIONS, launchOptions } from "./tests/browser/support/chromium.ts";

export default defineConfig<{ generation: 13 | 14 }>({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: { ...CONTEXT_OPTIONS, launchOptions: launchOptions(), actionTimeout: 15_000 },
  projects: [
    { name: "v13", use: { generation: 13 } },
    { name: "v14", use: { generation: 14 } },
  ],
});

import { defineConfig } from "@playwright/test";
import { CONTEXT_OPTIONS, launchOptions } from "./tests/browser/support/chromium.ts";

/**
 * What `npm test` leaves to `npm run test:slow`: a test tagged `@slow`, and generation 13 of one not tagged `@both`.
 * Playwright matches this against the project's name, the file's and the test's, joined by spaces.
 */
export const SLOW_TESTS = /@slow\b|^\s*v13 (?!.*@both\b)/;

/** A test's tab is closed long before V8's optimising compilers have earned back what they cost. */
const BRIEF_TABS = "--js-flags=--max-opt=1";

export default defineConfig<{ generation: 13 | 14 }>({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: "100%",
  forbidOnly: Boolean(process.env.CI),
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: { ...CONTEXT_OPTIONS, launchOptions: launchOptions(BRIEF_TABS), actionTimeout: 15_000 },
  projects: [
    { name: "v13", use: { generation: 13 } },
    { name: "v14", use: { generation: 14 } },
  ],
});

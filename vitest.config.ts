import { defineConfig } from "vitest/config";

const shared = {
  testTimeout: 60_000,
  unstubGlobals: true,
  // The random games make much short-lived garbage, which a larger young generation collects less often.
  execArgv: ["--min-semi-space-size=32", "--max-semi-space-size=64"],
};

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      // These share their processes, so that the engine is loaded and optimised once in each.
      {
        test: {
          ...shared,
          name: "system",
          include: ["tests/**/*.test.ts"],
          exclude: ["tests/tools/**"],
          isolate: false,
        },
      },
      // One of these mocks Node's own modules, which needs a fresh process.
      { test: { ...shared, name: "tools", include: ["tests/tools/**/*.test.ts"] } },
    ],
  },
});

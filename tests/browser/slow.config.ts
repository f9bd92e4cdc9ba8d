import { defineConfig } from "@playwright/test";
import everything, { SLOW_TESTS } from "../../playwright.config.ts";

export default defineConfig(everything, { testDir: ".", grep: SLOW_TESTS });

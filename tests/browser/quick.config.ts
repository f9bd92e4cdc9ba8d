import { defineConfig } from "@playwright/test";
import everything, { SLOW_TESTS } from "../../playwright.config.ts";

export default defineConfig(everything, { testDir: ".", grepInvert: SLOW_TESTS });

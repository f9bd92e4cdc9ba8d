import { LEVEL, type Range, RESULT, TIER } from "../rules/checks.ts";
import type { AttributeProcedure } from "./terms.ts";

/** The range of an attribute's rating, and of the number that it has to beat. */
export const SCALES = {
  pool: { rating: TIER, difficulty: RESULT },
  lots: { rating: TIER, difficulty: TIER },
  task: { rating: LEVEL, difficulty: LEVEL },
} satisfies Record<AttributeProcedure, { rating: Range; difficulty: Range }>;

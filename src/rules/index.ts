export * as grit from "./grit.ts";
export * as lots from "./lots.ts";
export * as pool from "./pool.ts";
export * as task from "./task.ts";

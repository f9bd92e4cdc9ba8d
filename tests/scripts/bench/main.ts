import { cpus } from "node:os";
import { clickRows } from "./clicks.ts";
import { logRows, sizeRows } from "./growth.ts";
import { oddsRows } from "./odds.ts";

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const measure of [clickRows, oddsRows, logRows, sizeRows]) {
  for (const { what, measured, budget = "", met } of await measure()) {
    console.log(
      `${what.padEnd(54)}${measured.padEnd(36)}${budget.padEnd(15)}${met === false ? "MISSED" : met ? "ok" : ""}`,
    );
    if (met === false) process.exitCode = 1;
  }
}

import { parseArgs } from "node:util";
import { runCommand } from "../build/command.ts";
import { release } from "./release.ts";

await runCommand(async () => {
  const { positionals } = parseArgs({ allowPositionals: true });
  if (positionals.length > 1) throw new Error(`A release takes one URL, not ${positionals.length}.`);
  return release(".", positionals[0], process.env);
});

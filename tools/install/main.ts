#!/usr/bin/env node
import { homedir } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { runCommand } from "../build/command.ts";
import { readManifest } from "../build/manifest.ts";
import { findDataFolder } from "./data-folder.ts";
import { explain } from "./explain.ts";
import { install, type Installed } from "./install.ts";

// This file runs as bin/fourfold.js.
const BUILD = fileURLToPath(new URL("../dist", import.meta.url));

const USAGE = `Usage: fourfold install [--data DIR]

Puts the Fourfold game system into Foundry VTT's Data/systems folder.

  --data DIR   Foundry's User Data Path: the folder that holds Config and Data.
               Without this, the usual places are searched.
  --version    Print the version.
  --help       Print this.`;

const OPTIONS = {
  data: { type: "string" },
  version: { type: "boolean", short: "v" },
  help: { type: "boolean", short: "h" },
} as const;

function report({ folder, version, replaced, leftovers }: Installed): string {
  return [
    `Installed Fourfold ${version} in ${folder}${replaced ? `, in place of ${replaced}` : ""}.`,
    ...leftovers.map((leftover) => `An old copy could not be removed. Delete ${leftover} when you can.`),
    replaced
      ? "Next: start Foundry VTT and launch your world."
      : "Next: start Foundry VTT, click Create World, and choose Fourfold as its Game System.",
  ].join("\n");
}

await runCommand(async () => {
  const { values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
  if (values.help) return USAGE;
  if (values.version) return (await readManifest(BUILD)).version;
  const command = positionals.join(" ");
  if (command !== "install") throw new Error(command ? `Unknown command "${command}".\n\n${USAGE}` : USAGE);

  // The copy takes a moment. Letting it end keeps an interrupt from falling between its two renames.
  process.on("SIGINT", () => console.error("Finishing…"));
  const machine = { platform: process.platform, home: homedir(), env: process.env };
  try {
    return report(await install(BUILD, await findDataFolder(values.data, machine)));
  } catch (error) {
    throw new Error(`Fourfold was not installed. ${explain(error)}`);
  }
});

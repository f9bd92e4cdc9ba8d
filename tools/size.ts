import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { runCommand } from "./build/command.ts";
import { readBuild } from "./build/manifest.ts";
import { zipFolder } from "./release/zip.ts";

const BUILD = "dist";

function gzipped(files: string[]): number {
  return files.reduce((bytes, file) => bytes + gzipSync(readFileSync(join(BUILD, file))).length, 0);
}

await runCommand(async () => {
  const { esmodules, styles } = await readBuild(BUILD);
  const sizes = [
    { what: "Script, gzipped", bytes: gzipped(esmodules), budget: 140_000 },
    { what: "Styles, gzipped", bytes: gzipped(styles.map(({ src }) => src)), budget: 12_000 },
    { what: "Release zip", bytes: (await zipFolder(BUILD)).length, budget: 1_500_000 },
  ];
  const rows = sizes.map(({ what, bytes, budget }) => {
    const measured = (bytes / 1000).toFixed(1).padStart(6);
    const verdict = bytes > budget ? `OVER by ${bytes - budget} bytes` : "ok";
    return `${what.padEnd(16)}${measured} kB of ${String(budget / 1000).padStart(4)} kB  ${verdict}`;
  });
  if (sizes.some(({ bytes, budget }) => bytes > budget)) process.exitCode = 1;
  return rows.join("\n");
});

import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { readBuild } from "../build/manifest.ts";
import { addresses } from "./addresses.ts";
import { zipFolder } from "./zip.ts";

/** Turns a project's `dist/` into the manifest and the zip in its `release/`, and says where they must go. */
export async function release(project: string, url: string | undefined, env: NodeJS.ProcessEnv): Promise<string> {
  const [build, out] = [join(project, "dist"), join(project, "release")];
  const built = await readBuild(build);
  const { version } = JSON.parse(await readFile(join(project, "package.json"), "utf8")) as { version: string };
  if (version !== built.version) {
    throw new Error(`package.json has the version ${version} and system.json has ${built.version}. They must agree.`);
  }

  const zipName = `${built.id}-${version}.zip`;
  const places = addresses(url, env, version, zipName);
  // The copy in the zip is the one that gets installed, so it too must say where updates are.
  const manifest = Buffer.from(`${JSON.stringify({ ...built, ...places }, null, 2)}\n`);
  const zip = await zipFolder(build, { "system.json": manifest });

  await rm(out, { recursive: true, force: true });
  await mkdir(out);
  await writeFile(join(out, "system.json"), manifest);
  await writeFile(join(out, zipName), zip);
  return [
    `Made ${built.title} ${version}. Publish its two files:`,
    `  release/${zipName} at ${places.download}`,
    `  release/system.json at ${places.manifest}`,
    "The second address is the Manifest URL for Foundry's Install System dialog.",
  ].join("\n");
}

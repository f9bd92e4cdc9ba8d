import { build, type Rolldown } from "vite";

/** A script and all that it imports, as a macro's command. It is not minified, so a GM can read what they run. */
export async function bundleMacro(entry: string): Promise<string> {
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "warn",
    build: { lib: { entry, formats: ["es"] }, write: false, minify: false, target: "esnext" },
  })) as [Rolldown.RolldownOutput];
  return output[0].code.trim();
}

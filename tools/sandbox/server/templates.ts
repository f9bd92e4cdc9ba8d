import { existsSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import Handlebars from "handlebars";
import { COMPILE_OPTIONS } from "../shared/html.ts";
import type { System } from "./system.ts";

const compiled = new Map<string, string>();

/** The code that `Handlebars.template` takes. Compiling is slow, so it is done once here and not in every tab. */
export function precompile(source: string): string {
  const code = compiled.get(source) ?? (Handlebars.precompile(source, COMPILE_OPTIONS) as string);
  compiled.set(source, code);
  return code;
}

/** A template of the system, by a path such as `systems/fourfold/templates/cards/card.hbs`. */
export function readTemplate({ folder, manifest }: System, path: string): string {
  const prefix = `systems/${manifest.id}/`;
  const file = join(folder, path.slice(prefix.length));
  const isOwn = path.startsWith(prefix) && file.startsWith(join(folder, sep));
  if (!isOwn || !existsSync(file)) throw new Error(`There is no template at ${path}.`);
  return precompile(readFileSync(file, "utf8"));
}

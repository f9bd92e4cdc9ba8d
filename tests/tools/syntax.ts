import { readFileSync } from "node:fs";
import { parseSync } from "vite";
import { filesIn } from "./folders.ts";

/** Every node of a TypeScript or Handlebars syntax tree. */
export function nodesOf(tree) {
  if (!tree || typeof tree !== "object") return [];
  const below = Object.values(tree).flatMap(nodesOf);
  return tree.type ? [tree, ...below] : below;
}

export function parseScript(source) {
  return nodesOf(parseSync("source.ts", source).program);
}

/** The path and the text of each file under `folder` with that ending, declarations apart. */
export function sources(folder, ending) {
  return filesIn(folder)
    .filter((path) => path.endsWith(ending) && !path.endsWith(".d.ts"))
    .map((path) => [`${folder}/${path}`, readFileSync(`${folder}/${path}`, "utf8")]);
}

import { posix } from "node:path";
import { expect, test } from "vitest";
import { parseScript, sources } from "./syntax.ts";

const LAYERS = ["main", "api", "documents", "ui", "table", "dice", "models", "host", "play", "rules"];

/** Imports of every kind, types included. A relative one is given from the project's root. */
function importsUnder(folder) {
  return sources(folder, ".ts").flatMap(([from, text]) =>
    parseScript(text)
      .filter((node) => typeof node.source?.value === "string")
      .map(({ source: { value }, importKind }) => {
        const to = value.startsWith(".") ? posix.join(posix.dirname(from), value) : value;
        return { from, to, onlyTypes: importKind === "type" };
      }),
  );
}

function layer(path) {
  return LAYERS.indexOf(/^src\/([^/.]+)/.exec(path)?.[1]);
}

const imports = importsUnder("src");

test("every file of the system is in a layer", () => {
  expect(sources("src", ".ts").flatMap(([path]) => (layer(path) < 0 ? [path] : []))).toEqual([]);
});

test("a layer imports only from itself and from later ones", () => {
  const inner = imports.filter(({ to }) => to.startsWith("src/"));
  expect(inner.length).toBeGreaterThan(0);
  expect(inner.filter(({ from, to }) => layer(to) < layer(from))).toEqual([]);
});

test("the system imports no library and no tool", () => {
  const allowed = ({ to, onlyTypes }) =>
    /^(src|styles|templates|assets)\//.test(to) || (onlyTypes && to.startsWith("fvtt-types"));
  expect(imports.filter((entry) => !allowed(entry))).toEqual([]);
});

test("the sandbox knows the system only by its build", () => {
  const sandbox = importsUnder("tools").filter(({ from }) => from.startsWith("tools/sandbox/"));
  expect(sandbox.filter(({ to }) => to.startsWith("src/"))).toEqual([]);
});

import { readdirSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { parseScript, sources } from "./syntax.ts";

/** Top first. */
const LAYERS = [
  "main.ts",
  "procedures/",
  "api/",
  "documents/",
  "ui/",
  "session/",
  "models/",
  "host/",
  "engine/view/",
  "engine/record/",
  "engine/text/",
  "engine/",
  "rules/",
];

const PROCEDURES = readdirSync("src/procedures").filter((name) => !name.endsWith(".ts"));

/** Imports of every kind, types included. A relative one is given from the project's root. */
function importsUnder(folder) {
  return sources(folder, ".ts").flatMap(([from, text]) =>
    parseScript(text)
      .filter((node) => typeof node.source?.value === "string")
      .map(({ source: { value } }) => ({
        from,
        to: value.startsWith(".") ? posix.join(posix.dirname(from), value) : value,
      })),
  );
}

function layer(path) {
  return LAYERS.findIndex((start) => path.startsWith(`src/${start}`));
}

/** The files of one import circle, or null if there is none. */
function findCircle(imports) {
  const cleared = new Set();
  const visit = (file, trail) => {
    if (trail.includes(file)) return trail.slice(trail.indexOf(file));
    if (cleared.has(file)) return null;
    for (const { from, to } of imports) {
      const circle = from === file && visit(to, [...trail, file]);
      if (circle) return circle;
    }
    cleared.add(file);
    return null;
  };
  return imports.reduce((found, { from }) => found ?? visit(from, []), null);
}

const inner = importsUnder("src").filter(({ to }) => to.startsWith("src/"));

test("every file of the system is in a layer", () => {
  expect(sources("src", ".ts").flatMap(([path]) => (layer(path) < 0 ? [path] : []))).toEqual([]);
});

test("a layer imports only from itself and from those below", () => {
  expect(inner.length).toBeGreaterThan(0);
  expect(inner.filter(({ from, to }) => layer(to) < layer(from))).toEqual([]);
});

test("no files import each other in a circle, even for a type", () => {
  expect(findCircle(inner)).toBeNull();
  const planted = { from: "src/engine/limits.ts", to: "src/engine/text/typed.ts" };
  expect(findCircle([...inner, planted])?.toSorted()).toEqual([planted.from, planted.to]);
});

test("shared code names no procedure, and probes for no field", () => {
  const shared = sources("src", ".ts").filter(([path]) => layer(path) > 1 && !path.startsWith("src/rules/"));
  const faults = shared.flatMap(([path, text]) =>
    parseScript(text).flatMap((node) => {
      if (node.type === "Literal" && [...PROCEDURES, "trial"].includes(node.value)) return `${path}: "${node.value}"`;
      return node.operator === "in" && node.left.type === "Literal" ? `${path}: "${node.left.value}" in` : [];
    }),
  );
  expect(shared.length).toBeGreaterThan(50);
  expect(faults).toEqual([]);
});

test("the system imports no tool and no test", () => {
  expect(importsUnder("src").filter(({ to }) => /^(tools|tests)\//.test(to))).toEqual([]);
});

test("the sandbox knows the system only by its build", () => {
  const sandbox = importsUnder("tools").filter(({ from }) => from.startsWith("tools/sandbox/"));
  expect(sandbox.filter(({ to }) => to.startsWith("src/"))).toEqual([]);
});

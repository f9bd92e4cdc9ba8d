/**
 * Finds the language keys that code and templates mention. A mention is `{ key, asked, given }`:
 * - `key` has a `*` for each part that is worked out at run time;
 * - `asked` is true where the text is certainly a key. Any other text may be one on its way to `t`;
 * - `given` names the gaps that are filled, where the source shows them all.
 */
import Handlebars from "handlebars";
import { nodesOf, parseScript } from "./syntax.ts";

const PREFIX = "FOURFOLD.";
const ASKERS = ["t", "worldText", "phrase", "refuse", "Problem"];

function joinings(parts) {
  return parts.reduce((starts, ends) => starts.flatMap((start) => ends.map((end) => start + end)), [""]);
}

/** The texts that an expression may come to. */
function texts(node) {
  switch (node?.type) {
    case "Literal":
    case "StringLiteral":
      return typeof node.value === "string" ? [node.value] : ["*"];
    case "TemplateLiteral":
      return joinings(
        node.quasis.flatMap(({ value, tail }, i) => [[value.raw], tail ? [""] : texts(node.expressions[i])]),
      );
    case "ConditionalExpression":
      return [node.consequent, node.alternate].flatMap(texts);
    case "LogicalExpression":
      return [node.left, node.right].flatMap(texts);
    case "SubExpression":
      if (node.path.original === "ifThen") return node.params.slice(1).flatMap(texts);
      return node.path.original === "concat" ? joinings(node.params.map(texts)) : ["*"];
    default:
      return ["*"];
  }
}

function gapsGiven(data) {
  if (!data) return [];
  const names = data.properties?.map(({ key, computed }) => !computed && (key?.name ?? key?.value));
  return names?.every(Boolean) ? names : undefined;
}

function askedFor(node) {
  const ask = (words, given) => texts(words).map((key) => ({ key, asked: true, given }));
  if (ASKERS.includes(node.callee?.name)) return ask(node.arguments[0], gapsGiven(node.arguments[1]));
  // `optionsUnder(topic, values)` labels each value with the key under the topic that has its name.
  if (node.callee?.name === "optionsUnder")
    return texts(node.arguments[0]).map((topic) => ({ key: `${topic}.*`, asked: true }));
  if (["ffText", "ffTerms", "ffMeanings"].includes(node.path?.original))
    return ask(node.params[0], node.hash?.pairs.map(({ key }) => key) ?? []);
  return [];
}

function mentions(nodes) {
  const loose = nodes.flatMap(texts).map((text) => ({ key: text.replace(PREFIX, ""), asked: text.startsWith(PREFIX) }));
  // A key that is all run-time parts would vouch for every string there is.
  return [...nodes.flatMap(askedFor), ...loose].filter(({ key }) => /^[\w.*-]+$/.test(key) && /\w/.test(key));
}

export function mentionsInScript(source) {
  return mentions(parseScript(source));
}

export function mentionsInTemplate(source) {
  return mentions(nodesOf(Handlebars.parse(source)));
}

/** Nested strings as a list of dotted keys and their words. */
export function flatten(strings, prefix = "") {
  return Object.entries(strings).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );
}

/** Sets mentions against the strings under FOURFOLD. */
export function audit(mentioned, strings) {
  const words = new Map(flatten(strings));
  const unused = new Set(words.keys());
  const [missing, unfilled] = [new Set(), new Set()];
  for (const { key, asked, given } of mentioned) {
    const pattern = new RegExp(`^${key.replaceAll(".", "\\.").replaceAll("*", "[^.]*")}$`);
    const found = [...words.keys()].filter((defined) => pattern.test(defined));
    for (const defined of found) unused.delete(defined);
    if (asked && !found.length) missing.add(key);
    for (const [gap, name] of words.get(key)?.matchAll(/\{(\w+)\}/g) ?? []) {
      if (given && !given.includes(name)) unfilled.add(`${key} ${gap}`);
    }
  }
  return { missing: [...missing], unused: [...unused], unfilled: [...unfilled] };
}

import { readdirSync, readFileSync } from "node:fs";
import Handlebars from "handlebars";
import { registerTermHelpers } from "../../../src/host/terms.ts";
import { registerTextHelper } from "../../../src/host/text.ts";
import { joinTopics } from "../../../tools/build/topics.ts";

function filesIn(folder) {
  const url = new URL(`../../../${folder}/`, import.meta.url);
  return readdirSync(url).map((name) => [name.split(".")[0], readFileSync(new URL(name, url), "utf8")]);
}

const strings = joinTopics(filesIn("lang/en").map(([, json]) => JSON.parse(json)));

/** Stricter than Foundry's, which shows the key or "undefined" and carries on. */
function format(key, data) {
  const words = key.split(".").reduce((branch, name) => branch?.[name], strings);
  if (typeof words !== "string") throw new Error(`No string for ${key}`);
  return words.replaceAll(/{(\w+)}/g, (_, gap) => {
    if (data[gap] === undefined) throw new Error(`Nothing fills {${gap}} in ${key}`);
    return data[gap];
  });
}

Object.assign(globalThis, { Handlebars, game: { i18n: { format } } });
registerTextHelper();
registerTermHelpers();
Handlebars.registerHelper({
  eq: (a, b) => a === b,
  ne: (a, b) => a !== b,
  or: (...values) => values.slice(0, -1).some(Boolean),
  and: (...values) => values.slice(0, -1).every(Boolean),
  not: (value) => !value,
  concat: (...values) => values.slice(0, -1).join(""),
  ifThen: (test, yes, no) => (test ? yes : no),
});
const procedures = readdirSync(new URL("../../../templates/procedures", import.meta.url));
for (const [owner, folder] of [["card", "cards"], ...procedures.map((id) => [id, `procedures/${id}`])]) {
  for (const [name, source] of filesIn(`templates/${folder}`)) {
    Handlebars.registerPartial(`fourfold.${owner}.${name}`, Handlebars.compile(source, { preventIndent: true }));
  }
}

/** A view through the real templates and strings. */
export function htmlOf(view) {
  const html = Handlebars.partials["fourfold.card.card"]({ view });
  const slip = /.{0,60}(undefined|\bnull\b|NaN|\[object|<script).{0,60}/.exec(html);
  if (slip) throw new Error(`The card shows: ${slip[0]}`);
  return html;
}

export function textOf(html) {
  return html
    .replaceAll(/<[^>]*>/g, " ")
    .replaceAll("&#x27;", "'")
    .replaceAll("&#x3D;", "=")
    .replaceAll(/\s+/g, " ");
}

const FOLDED_LINE =
  /<button[^>]*ff-sentence.*?<\/button>|<li class="ff-is-.*?<\/li>|<p class="ff-waiting.*?<\/p>|<div class="ff-offer.*?<\/p>/gs;

const ENTITIES = { lt: "<", gt: ">", quot: '"', amp: "&" };

/** The sentences of a folded card, and each line that stays in sight under them. */
export function foldedLines(view) {
  const html = htmlOf(view).replaceAll(/<small>.*?<\/small>/g, "");
  const lines = html.match(FOLDED_LINE) ?? [];
  return lines.map((line) =>
    textOf(line)
      .replaceAll(/&(lt|gt|quot|amp);/g, (_, name) => ENTITIES[name])
      .trim(),
  );
}

/** The ids of the buttons that can be pressed. */
export function buttonsIn(html) {
  const enabled = html.match(/<button[^>]*>/g)?.filter((tag) => !/\sdisabled/.test(tag)) ?? [];
  return enabled.flatMap((tag) => /data-act="([^"]*)"/.exec(tag)?.[1] ?? []);
}

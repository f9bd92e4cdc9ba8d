import { describe, expect, test } from "vitest";
import manifest from "../../system.json" with { type: "json" };
import { joinTopics } from "../../tools/build/topics.ts";
import { audit, flatten, mentionsInScript, mentionsInTemplate } from "./lang-keys.ts";
import { sources } from "./syntax.ts";

describe("the English strings", () => {
  const topics = sources("lang/en", ".json").map(([, text]) => JSON.parse(text));
  const joined = (root) => joinTopics(topics)[root];
  const mentioned = [
    ...[...sources("src", ".ts"), ...sources("tools/self-check", ".ts")].flatMap(([, text]) => mentionsInScript(text)),
    ...sources("templates", ".hbs").flatMap(([, text]) => mentionsInTemplate(text)),
  ];
  const { missing, unused, unfilled } = audit(mentioned, joined("FOURFOLD"));

  test("include every key that is asked for", () => expect(missing).toEqual([]));

  test("are all used", () => expect(unused).toEqual([]));

  test("are given a value for every gap", () => expect(unfilled).toEqual([]));

  test("are joined at every depth, and none is defined twice", () => {
    expect(joinTopics([{ a: { b: { c: "C" } } }, { a: { b: { d: "D" } } }])).toEqual({ a: { b: { c: "C", d: "D" } } });
    expect(() => joinTopics([...topics, { FOURFOLD: { card: { undo: "Again" } } }])).toThrow("FOURFOLD.card.undo");
  });

  test("name exactly the types of document in the manifest", () => {
    const types = Object.entries(manifest.documentTypes).flatMap(([name, kinds]) =>
      Object.keys(kinds).map((kind) => `${name}.${kind}`),
    );
    expect(new Set(flatten(joined("TYPES")).map(([key]) => key))).toEqual(new Set(types));
  });
});

describe("the audit of keys", () => {
  const strings = { a: { one: "One", two: "Two for {name}", deep: { x: "X", y: "Y" } } };

  test.each([
    't("a.gone")',
    'phrase(odd ? "a.one" : "a.gone")',
    'refuse(reason ?? "a.gone")',
    'throw new Problem("a.gone", { name })',
    'const title: string = "FOURFOLD.a.gone"',
  ])("finds the missing key in %s", (source) => {
    expect(audit(mentionsInScript(source), strings).missing).toEqual(["a.gone"]);
  });

  test.each([
    ['<b title="{{ffText "a.gone"}}">', "a.gone"],
    ['{{> row label=(ffText (ifThen odd "a.one" "a.gone"))}}', "a.gone"],
    ['{{#if odd}}{{else}}{{ffText (concat "a.gone." id)}}{{/if}}', "a.gone.*"],
  ])("finds the missing key in %s", (source, key) => {
    expect(audit(mentionsInTemplate(source), strings).missing).toEqual([key]);
  });

  test.each([
    ["t(`a.deep.${id}`)", ["a.one", "a.two"]],
    ['optionsUnder("a.deep", ids)', ["a.one", "a.two"]],
    ['t(`a.${odd ? "one" : "deep.x"}`)', ["a.two", "a.deep.y"]],
    ["t(`a.${id}`)", ["a.deep.x", "a.deep.y"]],
    ['const labels = ["a.one", "a.two", "a.deep.x", "a.hbs"]', ["a.deep.y"]],
    ['t(`${topic}.${id}`); format(`FOURFOLD.${id}`); // t("a.one")', ["a.one", "a.two", "a.deep.x", "a.deep.y"]],
  ])("knows what %s leaves unused", (source, unused) => {
    expect(audit(mentionsInScript(source), strings)).toEqual({ missing: [], unused, unfilled: [] });
  });

  test("finds a gap that is left unfilled", () => {
    const unfilled = (mentioned) => audit(mentioned, strings).unfilled;
    expect(unfilled(mentionsInScript('t("a.two", { who })'))).toEqual(["a.two {name}"]);
    expect(unfilled(mentionsInTemplate('{{ffText "a.two"}}'))).toEqual(["a.two {name}"]);
    expect(unfilled(mentionsInScript('t("a.two", { name }); t("a.two", data); t("a.two", { ...data })'))).toEqual([]);
  });
});

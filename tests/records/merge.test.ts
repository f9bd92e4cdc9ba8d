import { expect, test } from "vitest";
import { mergeParagraphs } from "../../src/engine/text/merge.ts";

const merge = (...texts) => mergeParagraphs(...(texts.map((text) => text.split("")) as [[], [], []])).join("");

test.each([
  ["abc", "abcM", "Tabc", "TabcM"],
  ["abc", "aMc", "aTc", "aTMc"],
  ["abc", "Mbc", "abT", "MbT"],
  ["abc", "ac", "abTc", "aTc"],
  ["", "M", "T", "TM"],
  ["a", "aM", "aa", "aaM"],
  ["a", "aM", "aM", "aM"],
])("%j changed to %j and to %j gives %j", (original, mine, theirs, merged) => {
  expect(merge(original, mine, theirs)).toBe(merged);
});

test("one person's changes stand as they are if the other made none, and nobody's new paragraph is lost", () => {
  const texts = ["", "a", "ab", "abc", "aXb", "XaYbc", "bc", "aab", "Z"];
  for (const original of texts) {
    for (const changed of texts) {
      expect(merge(original, changed, original)).toBe(changed);
      expect(merge(original, `${original}M`, `T${changed}`)).toMatch(/T.*M|M.*T/);
    }
  }
});

import { expect, test } from "vitest";
import { carryKeys } from "../../src/engine/text/row-keys.ts";

const rows = (text) => text.split(" ").map((content) => ({ name: content[0], content }));

test.each([
  ["the first is deleted", "H1 R1 S1", "R1 S1", "bc"],
  ["one is deleted while another's Rank changes", "H1 R1 S1", "R1 S4", "bc"],
  ["one is renamed", "H1 R1 S1", "H1 X1 S1", "abc"],
  ["the first of two blanks is named", "_1 _1", "H1 _1", "ab"],
  ["one is added", "H1 R1", "H1 R1 _1", "ab+"],
  ["they change places", "H1 R1", "R1 H1", "ba"],
  ["the twin of the row in use is deleted", "H1 _1 _1", "H1 _1", "ac"],
])("rows keep their keys when %s", (_, before, after, keys) => {
  const keyed = rows(before).map((row, index) => ({ ...row, key: "abc"[index]! }));
  expect(carryKeys(keyed, rows(after), () => "+", "c").map(({ key }) => key)).toEqual(keys.split(""));
});

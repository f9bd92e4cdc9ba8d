import fc from "fast-check";
import { expect, it } from "vitest";
import { BLOCK_END, isStray, linkPattern, readLink, strayPattern, concealedLink } from "../../src/engine/text/link.ts";
import { isAttribute, parse, PROCEDURES } from "./support/commands.ts";

/** All that reaches a player: the text around the links, and what they may know of each. */
function shown(page) {
  const known = (match) => {
    const { command, label } = readLink(match, parse);
    return JSON.stringify([concealedLink(command) ?? command, label]);
  };
  return [...page.matchAll(linkPattern(PROCEDURES))].reduce(
    (text, match) => text.replace(match[0], () => known(match)),
    page,
  );
}

it("two pages that differ only in what was meant as a concealed number look the same to a player", () => {
  const number = fc.oneof(
    fc.integer({ min: -30, max: 30 }).map(String),
    fc.constantFrom(..."five|V|五|５|٥|5.5|DC 5|(5)|vs 7|− 3|Adept|Journyman|very hard|[[1d6]]|2d6".split("|")),
  );
  const page = fc.record({
    before: fc.constantFrom("", "Climb: ", "[[/grit Dig] ", "[[/grit Dig]]{on ", "[[/lots Prowess 2 open "),
    start: fc.constantFrom("[[/lots", "[[ /TASK", "[[\u200b/pool"),
    name: fc.constantFrom(
      "Prowess",
      "prowess:",
      "Prowes",
      "Spell Caster",
      "Lore",
      "Locks or Lore",
      '"Dark Matter"',
      "Sleight of",
    ),
    gap: fc.constantFrom(" ", "\u00a0", "\n", ` ${BLOCK_END}`),
    after: fc.constantFrom("", " opne", " 6", "!"),
    end: fc.constantFrom("]]", "]]{Climb} and on", "]", "", "] ]", "}}"),
  });
  const check = ({ before, start, name, gap, after, end }, ...numbers) => {
    // What stands in a paragraph of its own, with nothing to tie it to the link, is ordinary text.
    fc.pre(!gap.includes(BLOCK_END) || (end.startsWith("]]") && !numbers.includes("[[1d6]]")));
    const [one, other] = numbers.map((meant) => shown(`${before}${start} ${name}${gap}${meant}${after}${end}`));
    expect(one).toBe(other);
  };
  fc.assert(fc.property(page, number, number, check), { seed: 9, numRuns: 2000 });
});

it("a number in the name's place, or joined to it, is not shown either", () => {
  const slips = ["5 Prowess", "five Prowess", "Prowess5", "Prowessfive", "Prowess-5", '"Prowess 5"', "Master", "5"];
  expect(new Set(slips.map((slip) => shown(`[[/task ${slip}]]`))).size).toBe(1);
  expect(shown("[[/task 5]]")).toContain('"names":[]');
});

it("a concealed choice names each of its attributes, whatever is wrong with the rest", () => {
  const labels = ["4", "44", "4 opne", "Master"].map((rest) => shown(`[[/task Locks or Spell Caster ${rest}]]`));
  expect([...new Set(labels)]).toEqual([expect.stringContaining('"names":["Locks","Spell Caster"]')]);
  expect(shown("[[/task Locks or Spell Caster 4 secret]]")).toContain('"names":[]');
});

it("a link that is not closed does not show a mistyped one after it", () => {
  expect(shown("[[/grit Dig] and [[/lot Prowess 5]]")).toBe(shown("[[/grit Dig"));
});

it.each([
  ["[[/lot Prowess 5]]", true],
  ["[/task Lcks 5]", true],
  ["[[\\pool Force 5]]", true],
  ["[[task Spell Caster 5]]", true],
  ["[[/Prowess 5]]", true],
  ["[b]Now[/b] [[/lot Prowess 5]]", true],
  ["[[/r 2d6]]", false],
  ["[[/check dex 15]]", false],
  ["[[Pool of Tears]]", false],
  ["[[Brute Force]]", false],
  ["[task Locks]", false],
])("%s is taken for a mistyped link: %s", (text, expected) => {
  const matches = [...text.matchAll(strayPattern())];
  expect(matches.some((match) => isStray(match, PROCEDURES, isAttribute))).toBe(expected);
});

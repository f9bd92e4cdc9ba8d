import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { commandFor, requestIn } from "../../src/engine/text/link-request.ts";
import { linkPattern, readLink, concealedLink } from "../../src/engine/text/link.ts";
import { writeCommand, writeLink } from "../../src/engine/text/write-command.ts";
import { LANGUAGES, parse, PROCEDURES } from "./support/commands.ts";

const mod = (value, name = "", more = {}) => ({ name, value, ...more });

const harm = { name: "Harm", rank: 2 };

function asked(text) {
  const command = parse(text);
  expect(command.mistake).toBeUndefined();
  return requestIn(command, command.procedure !== "grit");
}

describe("a link's situation", () => {
  it.each([
    ["/task Locks 4 -2", 4, [mod(-2)]],
    ["/task Locks Adept −2 thick fog + 1 good picks stress", 5, [mod(-2, "thick fog"), mod(1, "good picks")]],
    ["/task Locks 4 -2 bonus 1 penalty 3 open", 4, [mod(-2), mod(1), mod(-3)]],
    ['/task Locks 4 -1 "open ground" only Wren', 4, [mod(-1, "open ground", { only: "Wren" })]],
    ["/task Locks 4 -2 only Old Wren", 4, [mod(-2, "", { only: "Old Wren" })]],
    ["/task Locks 4 note it is trapped, -2 darkness", 4, [mod(-2, "darkness")]],
    ["/task Locks, -2", null, [mod(-2)]],
    ["/lots Prowess 4 -2 blind", 4, [mod(-2, "blind")]],
    ["/lots Prowess -2 darkness", null, [mod(-2, "darkness")]],
    ["/lots Prowess modifier -2", null, [mod(-2)]],
    ["/lots Prowess -2, penalty 1", -2, [mod(-1)]],
    ["/pool Force -1 burden 2 mud focus 1", -1, [mod(-2, "mud"), mod(1)]],
    ["/grit Cross the desert, -1 heat", null, [mod(-1, "heat")]],
  ])("reads the modifiers in %j", (text, difficulty, circumstances) => {
    expect(asked(text)).toMatchObject({ difficulty, circumstances });
  });

  it.each([
    ["/lots Intuition 5 secret", { attributes: ["Intuition"], difficulty: 5, conceal: "everything" }],
    ["/lots Prowess 5 no reason whisper", { conceal: "reason", audience: "asked" }],
    ["/task Locks 4 no tools -1, Stress", { choices: { denied: ["stress", "tools"] }, circumstances: [mod(-1)] }],
    ["/task Locks no time", { attributes: ["Locks"], choices: { denied: ["time"] }, conceal: undefined }],
    ["/task Locks 4 “The vault” open", { title: "The vault", conceal: "nothing" }],
    ["/task Locks or spell caster Adept", { attributes: ["Locks", "spell caster"], difficulty: 5 }],
    ["/pool Force stakes Dazed", { stakes: { name: "Dazed", features: [], modifier: 0 }, conceal: "difficulty" }],
    ["/grit Dig, stakes: Cut: Harm 2", { stakes: { name: "Cut", features: [harm], modifier: 0 }, conceal: "nothing" }],
    ['/lots Prowess 4 stakes "Cut: Harm 2, −1"', { stakes: { name: "Cut", features: [harm], modifier: -1 } }],
    ['/lots note "ambush" whisper', { attributes: [], note: "ambush", audience: "asked" }],
    ["/grit Cross the desert, kind: Forced march", { title: "Cross the desert", choices: { kind: "Forced march" } }],
    ['/grit "Dig, dig" kind Labour, note it is deep', { title: "Dig, dig", note: "it is deep" }],
    ["/grit Dig note: deep", { title: "Dig", note: "deep" }],
    ['/grit Sing the "only" kind note', { title: 'Sing the "only" kind note' }],
    ["/task Locks 4 note the stakes are high", { note: "the stakes are high" }],
  ])("reads the options in %j", (text, expected) => {
    expect(asked(text)).toMatchObject(expected);
  });

  it.each([
    ["/lots secret ambush in the open", { secret: true, note: "ambush in the open" }],
    ['/lots secret "3 ghouls" no trace', { secret: true, note: "3 ghouls", choices: { traceless: true } }],
    ['/assess Prowess 6 "The door" qualities: warded', { difficulty: 6, choices: { qualities: "warded" } }],
    ['/assess Prowess "the door"', { names: ["Prowess"], title: "the door", difficulty: null, conceal: "nothing" }],
  ])("reads %j", (text, expected) => {
    expect(parse(text)).toMatchObject(expected);
    expect(parse(text).mistake).toBeUndefined();
  });

  it.each([
    ["/pool Force 3", "focus 1 proof|burden 2|-1|open|whisper|heading The gate|note it is barred"],
    ["/lots Prowess 4", '-2 darkness only Wren|+1|no reason|whisper|"The gate"|note: 3 ghouls wait'],
    ["/task Locks Adept", "-2 deep mud|penalty 1|stress|stakes Cut: Harm 2|no time|no tools|secret|note it is trapped"],
    ["/lots", "-2 fog|conceal everything|whisper|note an ambush"],
    ["/lots secret", "no trace|note an ambush"],
    ["/lots secret an ambush", "no trace"],
    ["/grit Cross the desert", "kind: Forced march|-1 heat|+2|stakes Parched|concealed|whisper|note the well is dry"],
    ["/assess Prowess 6", '"The door"|qualities: old and warded|living|whisper|note it is a mimic'],
  ])("counts each option of %j wherever it stands after a comma", (head, list) => {
    const options = list.split("|");
    const read = (some) => {
      const command = parse([head, ...some].join(", "));
      return { ...command, circumstances: command.circumstances?.toSorted((a, b) => a.value - b.value) };
    };
    const whole = read(options);
    expect(whole.mistake).toBeUndefined();
    for (const option of options) expect(read(options.filter((one) => one !== option))).not.toEqual(whole);
    const shuffled = fc.shuffledSubarray(options, { minLength: options.length });
    fc.assert(
      fc.property(shuffled, (order) => {
        expect(read(order)).toEqual(whole);
      }),
      { seed: 3, numRuns: 40 },
    );
  });

  it.each([
    ["/task Locks 4 -7", "input.number"],
    ["/task Locks - 4", "input.number"],
    ["/task Locks 4 +0", "commands.noModifier"],
    ["/task Locks Journyman -2", "commands.notLevel"],
    ["/task Locks 4 no reason", "commands.notWord"],
    ["/task Locks 4 hidden", "commands.notWord"],
    ["/task Locks 4 open secret", "commands.twoConcealments"],
    ["/task Locks 4 secret, concealed", "commands.twoConcealments"],
    ["/task Locks 4 note one, note two", "commands.twice"],
    ['/task Locks 4 heading One, "Two"', "commands.twice"],
    ['/task Locks 4 note "it is trapped, secret', "commands.unclosedQuote"],
    ["/task Locks or Lcks 4", "choice.unknown"],
    ["/task Locks or Lore Master", "commands.twoWays.attribute"],
    ["/task Locks 4 stakes Harm 2", "stakes.unnamed"],
    ['/task Locks 4 stakes "Cut: Harm, 2"', "stakes.unnamed"],
    ['/task Locks 4 stakes "Cut: Harm 2 +1"', "stakes.unnamed"],
    ["/task Locks 4 only Wren", "commands.onlyWhat"],
    ["/task Locks 4 -2 stress", "commands.twoWays.name"],
    ["/task Locks 4 note the door is open", "commands.twoWays.sentence"],
    ["/task Locks 4 note it is dark -2", "commands.twoWays.sentence"],
    ["/lots Prowess, -2", "commands.twoWays.number"],
    ["/lots secret ambush no trace", "commands.twoWays.sentence"],
    ["/lots secret Prowess 5", "commands.twoWays.casting"],
    ["/lots secret traceless", "commands.twoWays.casting"],
    ["/lots secret ambush, whisper", "commands.castingOnly"],
    ["/pool Force 3 -1 focus", "input.number"],
    ["/pool Force 3 burden two", "input.number"],
    ["/assess Prowess 6", "commands.noThing"],
    ['/assess Prowess 6 "The door", -1', "commands.assessModifier"],
    ["/grit Dig whisper", "commands.twoWays.sentence"],
    ["/grit whisper Dig", "commands.twoWays.sentence"],
    ["/grit Dig note it is a trap", "commands.twoWays.sentence"],
    ["/grit Dig stakes Buried, concealed", "commands.twoWays.sentence"],
    ["/task Locks 4 heading The vault note it is forged", "commands.twoWays.sentence"],
    ["/task Locks 4 open stakes Dazed note it is a trap", "commands.twoWays.sentence"],
    ["/grit Dig, secret", "commands.notWord"],
    ["/grit Dig, note: deep, kind", "commands.noWords"],
    [`/task Locks 4${" -1".repeat(41)}`, "session.tooManyModifiers"],
  ])("names the mistake in case %#", (text, key) => {
    expect(parse(text)).toMatchObject({ difficulty: null, mistake: { phrase: { key } } });
  });
});

const piece = fc.constantFrom(
  ...'open|secret|note:|no tools|"|“|”|""|,|;|-2|5|Master|only|(a)|=|剣|é|{x}|<b>'.split("|"),
);
const text = fc
  .array(fc.tuple(fc.oneof(piece, fc.stringMatching(/^[a-z]{1,5}$/)), fc.constantFrom("", " ")), { minLength: 1 })
  .map((parts) => parts.flat().join("").trim());
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const modifier = fc.record(
  { name: fc.oneof(fc.constant(""), text), value: fc.constantFrom(-6, -2, -1, 1, 3, 6), only: text },
  { requiredKeys: ["name", "value"], noNullPrototype: true },
);
const attribute = fc.oneof(fc.constantFrom("Force", "Lore", "Lore Master", "Secret", "Prowes"), text);
const stakes = fc.record(
  {
    name: text,
    features: fc.subarray([harm, { name: "Deep cold", rank: 1 }]),
    modifier: fc.integer({ min: -5, max: 5 }),
  },
  { noNullPrototype: true },
);
const shared = {
  stakes: maybe(stakes),
  note: maybe(text),
  audience: maybe(fc.constant("asked")),
  circumstances: maybe(fc.array(modifier, { minLength: 1, maxLength: 4 })),
};
const check = (procedure, min, conceals, more = {}) =>
  fc.record({
    ...shared,
    procedure: fc.constant(procedure),
    attributes: fc
      .tuple(attribute, fc.subarray(["Lore", "Lore Master", "K9 Handling"]))
      .map(([first, others]) => [first, ...others]),
    difficulty: fc.option(fc.integer({ min, max: 9 })),
    title: maybe(text),
    conceal: fc.constantFrom("nothing", "difficulty", "everything", ...conceals),
    ...more,
  });
const denied = fc.subarray(["stress", "time", "tools"], { minLength: 1 });
const unrated = { attributes: fc.constant([]), difficulty: fc.constant(null) };
const request = fc.oneof(
  check("pool", -9, []),
  check("lots", -9, ["reason"]),
  check("lots", 0, ["reason"], unrated),
  check("task", 0, [], { choices: maybe(fc.record({ denied })) }),
  check("grit", 0, [], {
    ...unrated,
    title: text,
    conceal: fc.constantFrom("nothing", "difficulty"),
    choices: maybe(fc.record({ kind: text })),
  }),
);

function linkOf(order, usual = "nothing") {
  const link = writeLink(commandFor(order, order.procedure !== "grit", usual), LANGUAGES[order.procedure].options);
  const [match] = `a ${link} b`.matchAll(linkPattern(PROCEDURES));
  return readLink(match, parse);
}

describe("a request that is copied as a link", () => {
  const SEEDED = { seed: 15, numRuns: 500 };

  it("asks for the same", () => {
    const same = (order, chosen) => {
      const usual = order.procedure === "grit" ? "nothing" : chosen;
      const { conceal = usual, unknown: _unknown, ...read } = asked(linkOf(order, usual).text);
      expect({ ...read, conceal }).toEqual({ ...order });
    };
    fc.assert(fc.property(request, fc.constantFrom("nothing", "difficulty"), same), SEEDED);
  });

  it("is written as a GM would, or refused if no link can hold it", () => {
    const order = { procedure: "task", attributes: ["Locks"], difficulty: 4, circumstances: [mod(-2, "Darkness")] };
    expect(linkOf({ ...order, choices: { denied: ["stress"] } }, "difficulty").source).toBe(
      "[[/task Locks 4, -2 Darkness, stress]]",
    );
    expect(() => linkOf({ ...order, note: "a ]] b" })).toThrow("commands.brackets");
  });

  it("shows a player nothing that it conceals, and never its note", () => {
    const seen = (order) => {
      const { command } = linkOf(order);
      return (
        concealedLink(command) ?? writeCommand({ ...command, note: undefined }, LANGUAGES[order.procedure].options)
      );
    };
    const alike = (order, other) => {
      const { note, difficulty, circumstances, title, stakes: costs } = other;
      const numbers = order.difficulty !== null && {
        difficulty: Math.abs(difficulty ?? 0),
        circumstances,
        stakes: costs,
      };
      const reason = order.attributes.length > 0 && { ...numbers, title, attributes: [other.attributes[0] ?? "Lore"] };
      const concealed = { nothing: {}, difficulty: numbers, reason, everything: reason }[order.conceal];
      expect(seen({ ...order, ...concealed, note })).toEqual(seen(order));
    };
    fc.assert(fc.property(request, request, alike), SEEDED);
  });

  it("keeps a secret attribute back even when the link has a slip in it", () => {
    for (const rest of ["5 secret", "55 secret", "5 secert", "five hidden", "5 no reason opne"])
      expect(concealedLink(parse(`/lots Intuition ${rest}`))).toEqual({ procedure: "lots", names: [] });
  });
});

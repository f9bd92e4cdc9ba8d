import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Problem } from "../../src/engine/text/phrase.ts";
import { LOTS_SCALES } from "../../src/procedures/lots/record/types.ts";
import { POOL_SCALES } from "../../src/procedures/pool/record/types.ts";
import { TASK_SCALES } from "../../src/procedures/task/record/types.ts";
import { isAttribute, parse } from "./support/commands.ts";

const SEEDED = { seed: 4, numRuns: 2000 };
const plain = { names: [], unknown: false, difficulty: null };

describe("a command", () => {
  it.each([
    ["/lots Prowess 5", { procedure: "lots", names: ["Prowess"], difficulty: 5 }],
    ["  /LOTS\u00a0 prowess\t+5 ", { procedure: "lots", names: ["prowess"], difficulty: 5 }],
    ["/lots Prowess: ５", { procedure: "lots", names: ["Prowess"], difficulty: 5 }],
    ["/lots Prowess", { procedure: "lots", names: ["Prowess"] }],
    ["/lots", { procedure: "lots" }],
    ["/lots Secret", { procedure: "lots", secret: true }],
    ['/lots "Secret"', { procedure: "lots", names: ["Secret"], unknown: true }],
    ["/lots Secret Doors 2", { procedure: "lots", names: ["Secret Doors"], difficulty: 2 }],
    ["/pool Force 3 OPEN", { procedure: "pool", names: ["Force"], difficulty: 3, conceal: "nothing" }],
    ["/pool Force − 3", { procedure: "pool", names: ["Force"], difficulty: -3 }],
    ["/pool Locks open", { procedure: "pool", names: ["Locks"], conceal: "nothing" }],
    ["/pool Force Open 0", { procedure: "pool", names: ["Force Open"], difficulty: 0 }],
    ["/pool “K9 Handling” 2", { procedure: "pool", names: ["K9 Handling"], difficulty: 2 }],
    ["/task Locks journeyman", { procedure: "task", names: ["Locks"], difficulty: 4 }],
    [
      "/task Épée à deux mains Untrained open",
      { procedure: "task", names: ["Épée à deux mains"], unknown: true, difficulty: 0, conceal: "nothing" },
    ],
    ["/task Master Smith 4", { procedure: "task", names: ["Master Smith"], unknown: true, difficulty: 4 }],
    ['/task "Dark Matter"', { procedure: "task", names: ["Dark Matter"], unknown: true }],
    ["/task Map Maker", { procedure: "task", names: ["Map Maker"], unknown: true }],
    ["/task Journeyman Locks", { procedure: "task", names: ["Journeyman Locks"], unknown: true }],
    ["/task Spell Caster", { procedure: "task", names: ["Spell Caster"] }],
    ["/task Spell Caster Master", { procedure: "task", names: ["Spell Caster"], difficulty: 6 }],
    ['/task "Lore" Master', { procedure: "task", names: ["Lore"], difficulty: 6 }],
    ["/task Lore Master 2", { procedure: "task", names: ["Lore Master"], difficulty: 2 }],
    ['/task "Lore Master"', { procedure: "task", names: ["Lore Master"] }],
    ["/pool K9 Handling 2", { procedure: "pool", names: ["K9 Handling"], difficulty: 2 }],
    ["/lots Prowes 5", { procedure: "lots", names: ["Prowes"], unknown: true, difficulty: 5 }],
    ["\u200b/lots \u200b Prowess \u200e5", { procedure: "lots", names: ["Prowess"], difficulty: 5 }],
    ["/grit Hold door 3 open", { procedure: "grit", names: ["Hold door 3 open"], conceal: "nothing" }],
    ["/grit", { procedure: "grit", conceal: "nothing" }],
  ])("reads %j", (text, expected) => {
    expect({ unknown: false, ...parse(text) }).toEqual({ ...plain, ...expected });
  });

  it("knows the Levels in English and in the user's language", () => {
    const german = "Ungeübt,Neuling,Schüler,Lehrling,Geselle,Adept,Meister,Großer Meister,Koryphäe,Legende".split(",");
    const level = (words) => parse(`/task Locks ${words}`, german).difficulty;
    expect(["SCHU\u0308LER", "großer  meister", "Legendary"].map(level)).toEqual([2, 7, 9]);
  });

  it.each(["", "lots", "/roll 2d4", "/lotsa luck", "/task-list", "/pools", "say /lots"])("leaves %j alone", (text) => {
    expect(parse(text)).toBeNull();
  });

  it.each([
    ["/pool", "commands.noAttribute", ""],
    ["/lots 5", "commands.noAttribute", ""],
    ["/lots Prowess5", "commands.noAttribute", ""],
    ["/lots Prowess five", "commands.notNumber", "Prowess"],
    ["/lots Prowes 21", "input.number", "Prowes"],
    ["/task Lore Master opne", "commands.notLevel", "Lore"],
    ["/task Lore Master", "commands.twoWays.attribute", "Lore"],
    ["/lots Prowess 21", "input.number", "Prowess"],
    ["/task Locks 10", "input.number", "Locks"],
    ["/lots Prowess 5.5", "commands.notNumber", "Prowess"],
    ["/lots Prowess 5 opne", "commands.notWord", "Prowess"],
    ["/lots Prowess 5 6", "commands.notWord", "Prowess"],
    ["/task Locks Journyman", "commands.notLevel", "Locks"],
    ["/task Locks Mastre open", "commands.notLevel", "Locks"],
    ["/task Locks (Adept)", "commands.notLevel", "Locks"],
    ["/task Locks Adept opne", "commands.notWord", "Locks"],
    [`/grit ${"x".repeat(2001)}`, "input.long", ""],
  ])("names the mistake in case %#, and keeps the number out of the name", (text, key, name) => {
    expect(parse(text)).toMatchObject({ names: name ? [name] : [], difficulty: null, mistake: { phrase: { key } } });
  });
});

describe("whatever is typed", () => {
  const procedure = fc.constantFrom("pool", "lots", "task");
  const token = fc.constantFrom(...'open|secret|Master|Locks|"|“|-|+|5|−3|99|1e3|]]|{{x}}|<b>|@|\n| | '.split("|"));
  const noise = fc.array(fc.oneof(token, fc.string({ unit: "binary", maxLength: 4 }))).map((parts) => parts.join(""));
  const name = fc.constantFrom(
    "Prowess",
    "Spell Caster",
    "Sleight of Hand",
    "Épée",
    "剣術",
    "Jack-of-all",
    "K9 Handling",
  );

  it("gives a number in range or a mistake with words, and never throws", () => {
    const check = (id, rest) => {
      const { difficulty, mistake } = parse(`/${id} ${rest}`);
      const { min, max } = { pool: POOL_SCALES, lots: LOTS_SCALES, task: TASK_SCALES }[id].difficulty;
      expect(mistake === undefined || (mistake instanceof Problem && difficulty === null)).toBe(true);
      expect(difficulty === null || (Number.isInteger(difficulty) && difficulty >= min && difficulty <= max)).toBe(
        true,
      );
    };
    fc.assert(fc.property(procedure, noise, check), SEEDED);
  });

  it("gives the same name whatever follows it from the number on", () => {
    const check = (id, words, number, rest) => {
      expect(parse(`/${id} ${words} ${number}${rest}`).names).toEqual([words]);
    };
    fc.assert(fc.property(procedure, name, fc.integer(), noise, check), SEEDED);
  });

  it("ignores letter case and spacing", () => {
    const gap = fc.constantFrom(" ", "  ", "\t", "\u00a0", " \n");
    const check = (id, words, number, space) => {
      const messy = ["", `/${id.toUpperCase()}`, words.replaceAll(" ", space), `+${number}`, "Open", ""].join(space);
      const read = {
        procedure: id,
        names: [words],
        unknown: !isAttribute(words),
        difficulty: number,
        conceal: "nothing",
      };
      expect(parse(messy)).toEqual({ ...plain, ...read });
    };
    fc.assert(fc.property(procedure, name, fc.nat(9), gap, check), { ...SEEDED, numRuns: 200 });
  });
});

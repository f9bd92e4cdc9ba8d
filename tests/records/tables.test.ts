import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readListed } from "../../src/engine/text/attribute-list.ts";
import { explain } from "../../src/host/text.ts";
import { actorTable } from "../../src/ui/tables/actor-table.ts";
import { attributeTable } from "../../src/ui/tables/attribute-table.ts";
import { readTable, writeTable } from "../../src/ui/tables/table.ts";
import "./support/html.ts";

const range = { min: -2, max: 9 };
const gameOf = (procedure, ...names) => ({ procedure, range, list: readListed(names.map((name) => ({ name }))) });
const ranges = { feature: { min: 0, max: 5 }, outAt: { min: 1, max: 99 } };
const npcs = (rows = [], games = [gameOf("lots", "Shooting", "Nerve")]) =>
  actorTable({ type: "npc", games, rows, ranges });
const rowsOf = (text, form = npcs(), meanings = new Map()) => {
  const { rows, faults } = readTable(text, form, meanings);
  expect(faults).toEqual([]);
  return rows.map(({ row }) => row);
};

function faultsOf(text, form = npcs()) {
  try {
    return readTable(text, form).faults;
  } catch (error) {
    return [explain(error)];
  }
}

const effect = (name, features, more = {}) => ({
  name,
  attribute: "",
  self: false,
  features: Object.entries(features).map(([feature, rank]) => ({ name: feature, rank })),
  ...more,
});

const COUGAR = {
  name: "Cougar",
  ratings: { "lots.nerve": -1 },
  fallback: { lots: 2 },
  effects: [effect("Claws", { Harm: 2, Hold: 1 }), effect("Snarl", { Fear: 1 }, { attribute: "Nerve" })],
  outAt: 4,
  notes: "Hungry, and hurt",
};

describe("a table of NPCs", () => {
  test.each([
    "Name\tShooting\tNerve\tEverything else\tEffects\tOut at\tNotes\nCougar\t\t-1\t2\tClaws: Harm 2, Hold 1; Snarl [Nerve]: Fear 1\t4\tHungry, and hurt",
    '\uFEFFBeasts, mostly\r\n\r\nNAME, nerve ,everything else,effects,OUT_AT,notes\r\n,,,,,\r\n Cougar ,−1,+2, "Claws: Harm 2, Hold 1, Snarl (nerve): Fear 1" ,4.0,"Hungry, and hurt"\r\n',
    ';;Nerve;Shooting;Fallback;Effects;Out at;Notes\n;Cougar;– 1;—;2,00;"Claws: Harm: 2; Hold 1\nSnarl [NERVE]: Fear";4;Hungry, and hurt',
    "```md\n| Name | Nerve | Everything else | Effects | Out at | Notes |\n|---|:-:|--|--|--|--|\n| Cougar\0 | -1 | 2 | Claws: Harm 2, Hold 1; Snarl [Nerve]: Fear 1 | 4 | Hungry, and hurt |\n| Total | -1 | 2 |\n```",
  ])("is the same however it was saved: %#", (text) => expect(rowsOf(text)).toEqual([COUGAR]));

  test("keeps the quotation marks and brackets that are part of a name", () => {
    expect(rowsOf('Name\tEffects\n"Doc" Ames\tRifle, old (long): Harm 3\nJo\t')).toMatchObject([
      { name: '"Doc" Ames', effects: [effect("Rifle, old (long)", { Harm: 3 })] },
      { name: "Jo" },
    ]);
  });

  test("names each cell that is wrong, and why", () => {
    expect(faultsOf("Name,Nerv,Shooting,Effects\nJo,1,12,Colt [Shoting]: Harm 2\n\njo,1,1,Colt\n,1,1,,9")).toEqual([
      expect.stringMatching(/^Column “Nerv”: No column/),
      expect.stringMatching(/^Column “5, with no heading”/),
      "Row 2, Shooting: Shooting must be a whole number from −2 to 9.",
      "Row 2, Effects: No attribute is called Shoting.",
      "Row 4, Name: Row 2 has this name too.",
      expect.stringMatching(/^Row 4, Effects: Write “Colt” as a name, a colon/),
      "Row 5, Name: This row needs a name.",
    ]);
    const meanings = new Map([
      ["Town", null],
      ["Guns", "Shooting"],
    ]);
    expect(rowsOf("Name,Town,Guns\nJo,Tucson,3", npcs(), meanings)).toMatchObject([
      { ratings: { "lots.shooting": 3 }, notes: "" },
    ]);
    expect(faultsOf("Jo,1,2")[0]).toMatch(/^No row names the columns/);
    expect(faultsOf('Name,Notes\nJo,"Tall\nAl,Short')[0]).toMatch(/in row 2 opens a cell/);
    expect(faultsOf(`Name${"\nJo".repeat(501)}`)[0]).toMatch(/at most 500 rows/);
    expect(faultsOf("Name\nCougar", npcs([COUGAR, COUGAR]))[0]).toMatch(/several with this name/);
  });

  test("asks which game a shared name means, and gives Everything else to the games in the table", () => {
    const form = npcs([], [gameOf("lots", "Lore", "Nerve"), gameOf("task", "Lore")]);
    expect(faultsOf("Name,Lore\nJo,1", form)[0]).toMatch(/Write Lore \(Cast Lots\) or Lore \(Tasks\)/);
    expect(rowsOf("Name,Nerve,Everything else\nJo,1,3", form)[0].fallback).toEqual({ lots: 3 });
    const [{ fallback }] = rowsOf("Name,Lore (Tasks),Everything else (Tasks),Everything else\nJo,1,5,3", form);
    expect(fallback).toEqual({ lots: 3, task: 5 });
  });

  test("says which rows it takes for a title or a total, and keeps a row that is neither", () => {
    const { rows, notes } = readTable("Beasts\n\nName,Nerve\nJo,1\nTotal,1", npcs());
    expect(rows).toHaveLength(1);
    expect(notes).toEqual([
      expect.stringMatching(/^Everything above row 4, starting with “Beasts”/),
      expect.stringMatching(/^Row 5, “Total”, is taken for a total/),
    ]);
    for (const [text, form, count] of [
      ["Notes,Name\nTall,Jo\nAverage,Al", npcs(), 2],
      ["Name\nJo\nSum", npcs([{ ...COUGAR, name: "Sum" }]), 2],
      ["Name\nTotal\nJo", npcs(), 2],
      ["Name\nTotal", npcs(), 1],
    ] as const)
      expect(readTable(text, form), text).toMatchObject({ notes: [], rows: { length: count } });
  });

  test("changes only the cells that are filled in, and takes no Effect away", () => {
    const [{ status, row }] = readTable("Name,Shooting,Nerve,Effects\ncougar,3,,snarl: Fear 2", npcs([COUGAR])).rows;
    expect(status).toBe("changed");
    expect(row).toEqual({
      ...COUGAR,
      ratings: { "lots.nerve": -1, "lots.shooting": 3 },
      effects: [COUGAR.effects[0], effect("Snarl", { Fear: 2 }, { attribute: "Nerve" })],
    });
  });

  test("reads back what it copied, in which no text starts a formula", () => {
    const words = fc
      .string({ unit: fc.constantFrom(..."=+-@'\",; \t\nab<".split("")), maxLength: 8 })
      .map((text) => `${text}x`.trim());
    const property = fc.property(words, words, (typed, notes) => {
      const row = { ...COUGAR, name: typed.replaceAll(/\s+/g, " "), notes };
      const copied = writeTable(npcs([row]));
      expect(copied.split("\n")[1]).not.toMatch(/^"?[=+\-@]/);
      expect(copied.split("\t4\t")[1]).not.toMatch(/^"?[=+\-@]/);
      expect(copied).toContain("\t-1\t");
      expect(rowsOf(copied)).toEqual([row]);
      expect(readTable(copied, npcs([row])).rows[0].status).toBe("same");
    });
    fc.assert(property, { seed: 25, numRuns: 60 });
  });
});

describe("a table of attributes", () => {
  const form = attributeTable({ rows: [], isKept: false, scale: "Tier", range, canAttack: true });

  test("needs no header, and no more than names", () => {
    expect(rowsOf("Shooting\nAttacks\n", form).map(({ name }) => name)).toEqual(["Shooting", "Attacks"]);
    expect(rowsOf("Shooting\tGuns, mostly\t1\tx", form)).toEqual([
      { name: "Shooting", description: "Guns, mostly", rating: "1", attacks: true, opposedBy: "" },
    ]);
  });

  test("says so if it takes what may be an attribute for the header", () => {
    expect(readTable("Skill\nStamina\nLuck", form).notes).toEqual([expect.stringContaining("“Skill”")]);
    expect(readTable("Luck\nSkill\nStamina", form).notes).toEqual([expect.stringContaining("“Luck”")]);
    expect(readTable("Name\nSkill\nStamina", form)).toMatchObject({ notes: [], rows: { length: 2 } });
  });

  test("is opposed only by what will be in the list", () => {
    expect(rowsOf("Skills\n\nSkill;Opposed by\nBluff;nerve\nNerve;", form)[0].opposedBy).toBe("Nerve");
    expect(faultsOf("Name;Opposed by\nBluff;Wit", form)).toEqual(["Row 2, Opposed by: No attribute is called Wit."]);
  });
});

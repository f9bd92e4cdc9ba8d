import fc from "fast-check";
import { expect, it } from "vitest";
import { nameKey, wholeNumber } from "../../src/engine/text/typed.ts";

const SAME = [
  ["Sailor's Knots", "Sailor’s Knots", "sailor´s  knots", "SAILOR`S\u00a0KNOTS", "Sailorʼs Knots", "Sailor＇s Knots"],
  ['The "Gift"', "The “Gift”", "The „Gift“", "The «Gift»", "The ''Gift''"],
  ["Lore-Arcane", "Lore – Arcane", "Lore—Arcane", "Lore--Arcane", "Lore\u2011Arcane", "Lore−Arcane"],
  ["Prowess", "\ufeffPro\u00adwess\u200b", "\u200e Prowess \u2060", "Ｐｒｏｗｅｓｓ"],
  ["Épée", "E\u0301PE\u0301E", "E\u200d\u0301pée"],
  ["Größe", "GRÖSSE", "GRÖẞE"],
  ["Kılıç", "KILIÇ"],
  ["İrade", "irade", "İRADE"],
  ["Λόγος", "ΛΟΓΟΣ", "λόγοσ"],
  ["Сила", "СИЛА"],
  ["ガード", "ｶﾞｰﾄﾞ"],
  ["Știință", "Ştiinţă"],
  ["\u06a9\u0645\u06cc\u0646", "\u0643\u0645\u0640\u064a\u0646"],
];
const DIFFERENT =
  "Epee|Grosse|Sailors Knots|Lore Arcane|剣術|弓術|カード|ガド|がーど|мой|мои|año|ano|कल|काल|ข้าว|ขาว|C|C+|C#|⚔|🛡|?".split(
    "|",
  );

it.each(SAME)("%s is one name however it is typed", (...spellings) => {
  expect(new Set(spellings.map(nameKey)).size).toBe(1);
});

it("different names stay different, and none is blank", () => {
  const keys = ["", ...SAME.map(([name]) => name), ...DIFFERENT].map(nameKey);
  expect(new Set(keys).size).toBe(keys.length);
});

it("any name matches itself in capitals, decomposed, or with an invisible character", () => {
  const check = (name, invisible) => {
    const spellings = [name.toUpperCase(), name.toLowerCase(), name.normalize("NFD"), Array.from(name).join(invisible)];
    expect(spellings.map(nameKey)).toEqual(spellings.map(() => nameKey(name)));
  };
  const letters = fc.constantFrom(...[...SAME.flat(), ...DIFFERENT].flatMap((name) => Array.from(name)));
  const invisible = fc.constantFrom("\u200b", "\u00ad", "\u200f");
  fc.assert(fc.property(fc.string({ unit: letters }), invisible, check), { seed: 1, numRuns: 2000 });
});

it("a pasted number is read as a typed one", () => {
  const texts = ["\u200e−3", "– 3", "＋３\u200b", "--3", "3-", "1 2"];
  expect(texts.map(wholeNumber)).toEqual([-3, -3, 3, null, null, null]);
});

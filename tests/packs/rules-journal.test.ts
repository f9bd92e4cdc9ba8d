import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { grit, lots, pool, task } from "../../src/rules/index.ts";
import { documents, htmlOf, packs } from "./built-packs.ts";

const percent = (chance) => `${Math.round(chance * 100)}%`;

/** A page as it reads, a table's cells set apart by spaces. */
function page(id) {
  const { text } = documents.get(`Compendium.fourfold.rules.JournalEntry.fourfoldRules000.JournalEntryPage.${id}`);
  return text.content.replaceAll(/(<[^>]+>|\s)+/g, " ");
}

test("the FOCUS/BURDEN example and odds agree with the rules", () => {
  const text = page("pagePool00000000");
  const rolled = { rank: 2, focus: [2, 5, 6], burden: [1, 4], opposition: 3 };
  for (const pick of [
    { focus: 2, burden: 1 },
    { focus: 1, burden: 0 },
    { focus: 0, burden: 0 },
  ]) {
    const { result, outcome, profit, waste } = pool.resolve({ ...rolled, pick });
    const row = [rolled.focus[pick.focus], rolled.burden[pick.burden], result, outcome, profit, waste];
    expect(text.toLowerCase()).toContain(row.join(" "));
  }
  for (const dice of [
    { rank: 0, focus: 1, burden: 1 },
    { rank: 2, focus: 3, burden: 1 },
  ]) {
    const wins = [0, 1, 2, 3, 4].map((opposition) => percent(pool.odds({ ...dice, sides: 6, opposition }).win));
    expect(text).toContain(`Wins ${wins.join(" ")}`);
  }
});

test("the Cast Lots example and odds agree with the rules", () => {
  const text = page("pageLots00000000");
  for (const weal of [1, 3]) {
    const { lot, outcome } = lots.resolve({ attribute: 5, difficulty: 4, weal, woe: 1 });
    expect(text).toContain(`WEAL ${weal} and WOE 1: ${lot.toUpperCase()}, a ${outcome}`);
  }
  const inSixteen = (attribute) => lots.odds({ attribute, difficulty: 4 }).success * 16;
  expect(text).toContain(`succeeds ${inSixteen(4)} times in 16, and one short succeeds ${inSixteen(3)} time in 16`);
});

test("the Assess example agrees with the rules", () => {
  const text = page("pageAssess000000");
  const [careful, probing] = ["inspect", "prod"].map((commitment) =>
    lots.assess({ proficiency: 5, tier: 6, commitment }),
  );
  expect(text).toContain(`carefully, the answer is ${careful.answer}`);
  expect(text).toContain(`the answer is ${probing.answer}, after ${probing.minutes} minutes`);
});

test("the Task example and odds agree with the rules", () => {
  const text = page("pageTask00000000");
  const rolled = { ability: 5, level: 6, dice: [4, 7], circumstances: [2, 1, -1], advantages: [2] };
  const { modifier, effectLevel, outcome } = task.resolve(rolled);
  expect(text).toContain(`is +${modifier}. He rolls 4 and 7, for a total of ${11 + modifier}`);
  expect(text).toContain(`Effect Level ${effectLevel}, a ${outcome}`);
  const [even, up, down] = [4, 5, 3].map((level) => percent(task.odds({ ability: 4, level }).success));
  expect(text).toContain(`succeeds ${even} of the time; one Level up, ${up}; one Level down, ${down}`);
});

test("the Test of Grit example and odds agree with the rules", () => {
  const text = page("pageGrit00000000");
  const chance = (trial) => percent(grit.odds({ dice: [], ...trial }).success);
  expect(text).toContain(`Succeeds ${[6, 8, 10, 12, 14].map((mustered) => chance({ mustered })).join(" ")}`);

  const mustered = grit.muster({ soul: true, healthy: true, fed: true, motivated: true, background: true });
  const risks = [{ faces: [4, 5, 6], after: 1 }];
  const end = grit.resolve({ mustered, risks, dice: [3, 5, 2] });
  expect(text).toContain(`musters ${mustered} Grit. That gives her a ${chance({ mustered })} chance`);
  expect(text).toContain(`for ${end.grit} Grit and a ${chance({ mustered, risks, dice: [3] })} chance`);
  expect(text).toContain(`Pressure ${end.pressure} against Grit ${end.grit}, a ${end.outcome}`);
  expect(end.cameToPass).toEqual([0]);
});

test("the journal marks as ours the very rulings that the docs list", async () => {
  const marked = [...htmlOf(packs.rules[0]).matchAll(/<h2>Our rulings<\/h2>.*?<\/ul>/g)].flatMap(([list]) =>
    [...list.matchAll(/<li><strong>(.*?)\.<\/strong> (.*?)<\/li>/g)].map(([, point, ruling]) => `${point}: ${ruling}`),
  );
  const rows = (await readFile("docs/rulings.md", "utf8")).matchAll(/^\| (?!Point |-)(.*?) +\| (.*?) +\|/gm);
  expect(marked).not.toEqual([]);
  expect(marked.toSorted()).toEqual([...rows].map(([, point, ruling]) => `${point}: ${ruling}`).toSorted());
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { readFeatures, totalFeatures, writeFeatures } from "../../src/engine/text/features.ts";

const RANKS = { min: 0, max: 99 };
const harm = (rank) => ({ name: "Harm", rank });

test("like Features add up however they are spelt, and one that is spent is left out", () => {
  const features = [harm(2), { name: "Hold", rank: 0 }, { name: " HARM", rank: 3 }, { name: "Fever", rank: 1 }];
  expect(totalFeatures(features)).toEqual([harm(5), { name: "Fever", rank: 1 }]);
});

test("a list of Features reads back as it was written", () => {
  const feature = fc.record({ name: fc.constantFrom("Harm", "Deep cold", "傷", "Rank 2"), rank: fc.integer(RANKS) });
  const readsBack = (features) => {
    expect(readFeatures(writeFeatures(features), RANKS)).toEqual(features);
  };
  fc.assert(fc.property(fc.array(feature, { maxLength: 12 }), readsBack), { seed: 1 });
});

test.each(["Harm 2", " Harm2 ,", "Harm: +2", "2 Harm", "+2 Harm", "Harm　２"])("%j is Harm 2", (text) => {
  expect(readFeatures(text, RANKS)).toEqual([harm(2)]);
});

test.each([
  "Harm 2 Deep cold 1",
  "2 Harm 1 Deep cold",
  "Harm2 & Deep cold",
  "2 Harm and 1 Deep cold",
  "Harm 2 and Deep cold 1",
  "2 Harm, Deep cold 1",
])("%j is two Features", (text) => {
  expect(readFeatures(text, RANKS)).toEqual([harm(2), { name: "Deep cold", rank: 1 }]);
});

test("a Feature with no number has Rank 1", () => expect(readFeatures("Harm", RANKS)).toEqual([harm(1)]));

test.each([
  ["Harm −2", "input.number"],
  ["Harm 2.5", "input.number"],
  ["Harm 100", "input.number"],
  ["Harm 2, 3", "conditions.unnamedFeature"],
  ["a,".repeat(13), "conditions.tooMany"],
])("%j is refused", (text, key) => expect(() => readFeatures(text, RANKS)).toThrow(key));

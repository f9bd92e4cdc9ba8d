import { expect, test } from "vitest";
import { call } from "./support.ts";
import cases from "./worked-cases.json" with { type: "json" };

test.each(cases)("$call: $why", ({ call: name, args, expect: expected }) => {
  const answer = call(name, args);
  // A suggestion is judged by what it comes to.
  const result = name === "pool.suggest" ? call("pool.resolve", { ...args, pick: answer }) : answer;
  if (typeof expected === "number") expect(result).toBe(expected);
  else expect(result).toMatchObject(expected);
});

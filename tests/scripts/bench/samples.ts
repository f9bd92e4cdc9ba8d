import type { Table } from "../../browser/support/table.ts";

const attribute = (name: string, procedure: string, more = {}) => ({
  name,
  type: "attribute",
  system: { procedure, rating: 3, ...more },
});

const KINDS = [
  (name: string) => attribute(name, "task"),
  (name: string) => ({ name, type: "advantage", system: { value: 2, situation: "In the dark" } }),
  (name: string) => ({ name, type: "effect", system: { features: [{ name: "Harm", rank: 2 }] } }),
  (name: string) => ({ name, type: "gear", system: { tier: 2, circumstance: 1 } }),
];

/** A character of Player 1's with this many items, of every type, and Portents to spare. */
export function createCharacter(table: Table, name: string, itemCount = 50) {
  const rolled = [
    attribute("Force", "pool", { focus: 2, burden: 1 }),
    attribute("Prowess", "lots"),
    attribute("Locks", "task"),
  ];
  const rest = Array.from({ length: itemCount - rolled.length }, (_, index) => KINDS[index % 4](`Item ${index}`));
  const ledger = { start: { reason: "award", amounts: { portents: 9999 } } };
  return table.createActor({ name, owners: ["Player 1"], items: [...rolled, ...rest], system: { ledger } });
}

import { parseArgs } from "node:util";
import { withTable } from "../support/script.ts";
import { simulate } from "./simulation/simulation.ts";

const { values } = parseArgs({
  options: {
    seed: { type: "string", default: "1" },
    moves: { type: "string", default: "10000" },
    generation: { type: "string", default: "14" },
    system: { type: "string" },
  },
});
const [seed, moves, generation] = [values.seed, values.moves, values.generation].map(Number);
if (![seed, moves].every(Number.isInteger) || ![13, 14].includes(generation)) {
  throw new Error("--seed and --moves take whole numbers, and --generation 13 or 14.");
}

const started = Date.now();
const { faults, landed, kinds, entries, conditions, told } = await withTable(
  { generation, systemFolder: values.system },
  (table) => simulate(table, { seed, moves, lull: Math.min(moves / 40, 150), patience: 1500, progress: console.log }),
);

const listed = (counts: Record<string, number>) => Object.entries(counts).map(([name, count]) => `${count} ${name}`);
console.log(`\nSeed ${seed}, generation ${generation}, ${Math.round((Date.now() - started) / 1000)} s`);
console.log(`${landed} moves landed: ${listed(kinds).join(", ")}`);
console.log(`Ledger entries: ${listed(entries).join(", ")}`);
console.log(`Writes of conditions: ${listed(conditions).join(", ")}`);
console.log(["Users were told:", ...listed(Object.fromEntries(told))].join("\n  "));
console.log([`${faults.length} faults`, ...faults].join("\n  "));
process.exitCode = faults.length > 0 ? 1 : 0;

import { grit, pool } from "../../../dist/rules.js";
import { inTurns, type Row } from "./measure.ts";

/** Enough samples for ±0.1 points, 19 times in 20, at the worst chance of one half. */
const SAMPLES = Math.ceil(((1.96 * 0.5) / 0.001) ** 2);

const die = (sides: number) => 1 + Math.floor(Math.random() * sides);

function highestResult(sides: number) {
  let focus = 0;
  let burden = sides;
  for (let count = 0; count < 6; count++) {
    focus = Math.max(focus, die(sides));
    burden = Math.min(burden, die(sides));
  }
  return focus - burden;
}

function samplePool() {
  let wins = 0;
  for (let sample = 0; sample < SAMPLES; sample++) if (highestResult(12) > highestResult(12)) wins++;
  return wins / SAMPLES;
}

function sampleGrit() {
  let successes = 0;
  for (let sample = 0; sample < SAMPLES; sample++) if (die(6) + die(6) + die(6) <= 13) successes++;
  return successes / SAMPLES;
}

const twelve = { rank: 0, focus: 6, burden: 6 };
const risks = [1, 2, 3, 4, 5, 6].map((face) => ({ faces: [face], after: 0 }));

// The loops find only the chance of success, where the exact call finds every figure.
const CASES = {
  "pool, twelve d12 a side": [() => pool.odds({ ...twelve, sides: 12, opposition: twelve }).win, samplePool],
  "grit, six Risks": [() => grit.odds({ mustered: 7, risks, dice: [] }).success, sampleGrit],
};

function timed(run: () => number, times: number) {
  const start = performance.now();
  for (let count = 0; count < times; count++) run();
  return (performance.now() - start) / times;
}

export async function oddsRows(): Promise<Row[]> {
  const rows = [];
  for (const [name, [exact, sampled]] of Object.entries(CASES)) {
    if (Math.abs(exact() - sampled()) > 0.003) throw new Error(`${name}: the loop does not sample the same thing.`);
    const [fast, slow] = await inTurns([() => timed(exact, 200), () => timed(sampled, 1)], 5);
    const measured = `${Math.round(slow / fast)}× (${(fast * 1000).toFixed(0)} µs against ${slow.toFixed(0)} ms)`;
    rows.push({
      what: `Exact odds against sampling: ${name}`,
      measured,
      budget: "at least 100×",
      met: slow / fast >= 100,
    });
  }
  return rows;
}

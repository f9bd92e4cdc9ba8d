import { setTimeout as sleep } from "node:timers/promises";
import type { Table } from "../../support/table.ts";
import { Archive, tally } from "./archive.ts";
import { disagreements, imbalances, leaks, staleScreens, stuckCards, wrongConsequences } from "./checks.ts";
import { Company } from "./company.ts";
import { MISHAPS, spoilNetwork } from "./mishaps.ts";
import { seeded } from "../../../records/support/random.ts";

interface Plan {
  seed: number;
  /** Play goes on until this many have landed and every mishap has happened. */
  moves: number;
  /** Turns for everyone between two mishaps. */
  lull: number;
  /** In place of the 2.7 seconds that a mover waits for an answer. */
  patience: number;
  progress?: (line: string) => void;
}

async function finishCards(company: Company) {
  for (let steps = 0; steps < 60; steps++) {
    // Whoever was cut off is covered for only after a while.
    await sleep(company.patience);
    const pressed = await company.each(() => bot.finish());
    await company.rest();
    if (!pressed.includes(true)) return;
  }
}

/** The seed fixes the choices, the dice and the mishaps. Who wins each race is up to the machine. */
export async function simulate(table: Table, { seed, moves, lull, patience, progress }: Plan) {
  const company = new Company(table, seeded(seed), patience);
  const archive = new Archive();
  const faults = new Set<string>();
  const note = (lines: string[]) => lines.forEach((line) => faults.add(line));
  /** Cards deleted while those who could refund may have been away. Their payments are the GM's to return. */
  const excused = new Set<string>();
  const mishaps = Object.entries(MISHAPS);
  const landed = () => Object.values(archive.landed()).reduce((all, count) => all + count, 0);
  await company.gather();

  for (let round = 0; round < mishaps.length || landed() < moves; round++) {
    const [name, mishap] = mishaps[round % mishaps.length];
    const mend = spoilNetwork(company);
    await company.play(lull);
    archive.read(table.writes);
    await mishap(company);
    await mend();
    if (!(await company.rest())) faults.add(`stuck: a move never ended after ${name}`);
    const deleted = table.writes.filter(({ action }) => action === "delete").flatMap(({ data }) => data);
    if (name === "both GMs drop out") for (const { _id } of deleted) excused.add(_id);
    archive.read(table.writes);
    note([...(await disagreements(company)), ...imbalances(company, archive, excused)]);
    progress?.([`${landed()} moves: ${name}`, ...faults].join("\n  "));
  }

  await finishCards(company);
  await company.play(0);
  archive.read(table.writes);
  note([...stuckCards(company), ...imbalances(company, archive, excused), ...leaks(company, archive)]);
  note([...wrongConsequences(company, archive), ...(await disagreements(company)), ...(await staleScreens(company))]);
  return {
    faults: [...faults, ...table.errors.splice(0)],
    landed: landed(),
    kinds: archive.landed(),
    entries: tally([...archive.entries.values()].map(({ reason }) => reason)),
    conditions: archive.conditions,
    told: company.told,
  };
}

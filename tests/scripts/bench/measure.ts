import type { Page } from "@playwright/test";

export interface Row {
  what: string;
  measured: string;
  budget?: string;
  met?: boolean;
}

export function median(values: number[]) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** Takes turns between the cases, so that a busy moment falls on all of them. Returns each one's median. */
export async function inTurns(cases: (() => number | Promise<number>)[], rounds: number) {
  const times = cases.map((): number[] => []);
  const warmUp = 3;
  for (let round = 0; round < warmUp + rounds; round++) {
    for (const [index, run] of cases.entries()) times[index].push(await run());
  }
  return times.map((all) => median(all.slice(warmUp)));
}

/** Returns a function that gives the milliseconds of CPU that these tabs' main threads spend on an action. */
export async function cpuMeter(pages: Page[]) {
  const sessions = await Promise.all(pages.map((page) => page.context().newCDPSession(page)));
  for (const session of sessions) await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const read = async () => {
    const all = await Promise.all(sessions.map((session) => session.send("Performance.getMetrics")));
    return all.reduce((sum, { metrics }) => sum + 1000 * metrics.find(({ name }) => name === "ThreadTime").value, 0);
  };
  return async (action: () => Promise<unknown>) => {
    const start = await read();
    await action();
    return (await read()) - start;
  };
}

/** Returns a function that gives the clicks which this tab has received since it was last asked. */
export async function clickCounter(page: Page) {
  await page.evaluate(() => {
    globalThis.clicks = 0;
    // Enter on a field also makes a click, with no detail.
    document.addEventListener("click", ({ detail }) => (globalThis.clicks += Number(detail > 0)), true);
  });
  return () =>
    page.evaluate(() => {
      const { clicks } = globalThis;
      globalThis.clicks = 0;
      return clicks as number;
    });
}

export function atMost(what: string, value: number, budget: number): Row {
  return { what, measured: String(value), budget: `at most ${budget}`, met: value <= budget };
}

export function ratio(what: string, [small, large]: number[], budget: number): Row {
  const measured = `${(large / small).toFixed(2)}× (${large.toFixed(1)} against ${small.toFixed(1)} ms)`;
  return { what, measured, budget: `at most ${budget}×`, met: large / small <= budget };
}

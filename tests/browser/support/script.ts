import { type BrowserContextOptions, chromium } from "@playwright/test";
import { CONTEXT_OPTIONS, launchOptions } from "./chromium.ts";
import { Table, type TableOptions } from "./table.ts";

/** A table for a plain script. The browser and the server stop when `play` ends, and any browser error is thrown. */
export async function withTable<Result>(
  options: TableOptions & { context?: BrowserContextOptions },
  play: (table: Table) => Promise<Result>,
): Promise<Result> {
  const browser = await chromium.launch(launchOptions());
  let table: Table | undefined;
  try {
    const context = await browser.newContext({ ...CONTEXT_OPTIONS, ...options.context });
    // tsx wraps named functions in this helper, including those sent to the page.
    await context.addInitScript("globalThis.__name = (named) => named;");
    table = await Table.open(context, options);
    const result = await play(table);
    if (table.errors.length > 0) throw new Error(`Errors in the browser:\n${table.errors.join("\n")}`);
    return result;
  } finally {
    await table?.close();
    await browser.close();
  }
}

import { test as base, expect } from "@playwright/test";
import { Table, type TableOptions } from "./table.ts";

export { expect };
export * from "./screen.ts";

export const test = base.extend<{ generation: 13 | 14; world: TableOptions; table: Table }>({
  generation: [14, { option: true }],
  world: [{}, { option: true }],
  table: async ({ context, generation, world }, use) => {
    const table = await Table.open(context, { generation, ...world });
    await use(table);
    const errors = [...table.errors];
    await table.close();
    expect(errors, "errors in the browser").toEqual([]);
  },
});

import type { Page } from "@playwright/test";
import type { Table } from "../../support/table.ts";
import { botScript } from "./bot.ts";
import type { seeded } from "../../../records/support/random.ts";

export const PLAYERS = ["Player 1", "Player 2", "Player 3", "Player 4"];

const ITEMS = [
  { name: "Force", type: "attribute", system: { procedure: "pool", rating: 2, focus: 1, burden: 1 } },
  { name: "Prowess", type: "attribute", system: { procedure: "lots", rating: 2 } },
  { name: "Locks", type: "attribute", system: { procedure: "task", rating: 3 } },
  { name: "Bolt", type: "effect", system: { features: [{ name: "Harm", rank: 2 }], bonuses: ["Stun"] } },
];

interface Tab {
  user: string;
  page: Page;
}

/** Two GMs and four players, each with a bot in their tab. */
export class Company {
  readonly tabs = new Set<Tab>();
  /** How often each notification was shown. */
  readonly told = new Map<string, number>();
  /** Each planted secret that a player was shown without being named in it. */
  readonly seen: { user: string; word: string; card?: string }[] = [];

  constructor(
    readonly table: Table,
    readonly random: ReturnType<typeof seeded>,
    readonly patience: number,
  ) {}

  async gather() {
    for (const name of PLAYERS.slice(2)) await this.table.createUser(name);
    for (const owners of [...PLAYERS.map((name) => [name]), PLAYERS.slice(0, 2)]) await this.addCharacter(owners);
    const prototypeToken = { name: "A stranger", actorLink: true };
    const system = { fallback: { pool: 2, lots: 2 } };
    await this.table.createActor({ name: "NEVER_name", type: "npc", prototypeToken, system });
    const { page } = await this.join("Gamemaster");
    await page.context().addInitScript(botScript(this.patience));
    await page.evaluate(`${botScript(this.patience)} dispatchEvent(new Event("sandboxInit"));`);
    for (const user of ["Assistant", ...PLAYERS]) await this.join(user);
  }

  addCharacter(owners: string[]) {
    const system = { ledger: { start: { reason: "award", amounts: { portents: 8, storyPoints: 2 } } } };
    return this.table.createActor({ name: `Hero of ${owners.join(" and ")}`, owners, system, items: ITEMS });
  }

  async join(user: string) {
    const tab = { user, page: await this.table.join(user) };
    this.tabs.add(tab);
    return tab;
  }

  tabsOf(...users: string[]) {
    return [...this.tabs].filter(({ user }) => users.includes(user));
  }

  each(script, argument?) {
    return Promise.all([...this.tabs].map(({ page }) => page.evaluate(script, argument)));
  }

  /** Everyone takes their turns at once. `meanwhile` happens in the thick of it. */
  async play(turns: number, meanwhile?: () => Promise<unknown>) {
    const playing = [...this.tabs].map(({ page }) =>
      page.evaluate((order) => bot.play(...order), [this.random.whole(0, 2 ** 31), turns]),
    );
    await Promise.all([...playing, meanwhile?.()]);
    for (const { told, seen } of await this.each(() => bot.report())) {
      // Without names and numbers, so that like is counted with like.
      const kinds = told.map((text) => text.replaceAll(/Hero of[^']*|["[]\w{16}["\]]|-?\d+/g, "…"));
      for (const text of kinds) this.told.set(text, (this.told.get(text) ?? 0) + 1);
      this.seen.push(...seen);
    }
  }

  /** Waits until nobody is waiting for an answer. False if someone never stops. */
  async rest() {
    for (let tries = 0; tries < 200; tries++) {
      await this.table.settle();
      if (!(await this.each(() => bot.waits.size)).some(Boolean)) return true;
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    return false;
  }
}

import { setTimeout as sleep } from "node:timers/promises";
import { type Company, PLAYERS } from "./company.ts";

const TURNS = 6;

/** Makes the network slow and unreliable. The function returned mends it, once all that is late has arrived. */
export function spoilNetwork({ table, random, patience }: Company) {
  const users = ["Gamemaster", "Assistant", ...PLAYERS];
  const late = [];
  for (const user of users) table.delay(user, random.pick([0, 0, 0, 5, 25]));
  table.intercept((_, deliver) => {
    const luck = random.next();
    if (luck < 0.04) return;
    // Some come after their sender has given up.
    if (luck < 0.2) late.push(sleep(random.next() ** 3 * 2 * patience).then(deliver));
    if (luck > 0.12) deliver();
    if (luck > 0.95) deliver();
  });
  return async () => {
    table.intercept();
    for (const user of users) table.delay(user, 0);
    await Promise.all(late);
  };
}

async function cutOff(company: Company, tabs) {
  const { table, random } = company;
  await company.play(TURNS, async () => {
    await sleep(random.whole(0, 150));
    for (const { page } of tabs) await table.disconnect(page);
  });
}

/** Cuts these tabs off during play, and reloads them while the others play on. */
async function interrupt(company: Company, tabs) {
  await cutOff(company, tabs);
  for (const tab of tabs) company.tabs.delete(tab);
  await company.play(TURNS, async () => {
    for (const { page } of tabs) await company.table.reload(page);
  });
  for (const tab of tabs) company.tabs.add(tab);
}

async function close(company: Company, tab) {
  await cutOff(company, [tab]);
  company.tabs.delete(tab);
  await tab.page.close();
}

/** Freezes these tabs during play, for long enough that the others pass them over, and wakes them. */
function freeze(company: Company, tabs) {
  const { table, random, patience } = company;
  return company.play(2 * TURNS, async () => {
    await sleep(random.whole(0, 150));
    const wakers = await Promise.all(tabs.map(({ page }) => table.freeze(page)));
    await sleep(4 * patience);
    await Promise.all(wakers.map((wake) => wake()));
  });
}

function remove(company: Company, uuid: string) {
  const [{ page }] = company.tabsOf("Gamemaster");
  return company.play(TURNS, () => page.evaluate(async (of) => (await fromUuidSync(of).delete()).id, uuid));
}

/** Each is one round of play, at the end of which everyone is back. */
export const MISHAPS: Record<string, (company: Company) => Promise<unknown>> = {
  async "the GM opens a second tab"(company) {
    const second = await company.join("Gamemaster");
    await second.page.addInitScript(() => addEventListener("sandboxInit", () => (bot.isSecondTab = true)));
    await second.page.evaluate(() => (bot.isSecondTab = true));
    await company.play(3 * TURNS);
    await freeze(company, [second]);
    await interrupt(company, [second]);
    await company.rest();
    company.tabs.delete(second);
    await company.table.leave(second.page);
  },
  "the GM's tab freezes": (company) => freeze(company, company.tabsOf("Gamemaster")),
  "both GMs' tabs freeze": (company) => freeze(company, company.tabsOf("Gamemaster", "Assistant")),
  "a player's tab freezes": (company) => freeze(company, company.tabsOf(company.random.pick(PLAYERS))),
  "a player reloads": (company) => interrupt(company, company.tabsOf(company.random.pick(PLAYERS))),
  "the assistant takes over": (company) => interrupt(company, company.tabsOf("Gamemaster")),
  "both GMs drop out": (company) => interrupt(company, company.tabsOf("Gamemaster", "Assistant")),
  async "a character is deleted"(company) {
    const { _id, name } = company.random.pick(company.table.stored("Actor").filter(({ type }) => type === "character"));
    await remove(company, `Actor.${_id}`);
    await company.play(TURNS);
    await company.addCharacter(PLAYERS.filter((player) => name.includes(player)));
  },
  async "a player is deleted"(company) {
    const { table, random } = company;
    const user = random.pick(PLAYERS.slice(2));
    const id = table.userId(user);
    await close(company, company.tabsOf(user)[0]);
    await remove(company, `User.${id}`);
    for (const { _id, ownership } of table.stored("Actor")) if (ownership[id]) await remove(company, `Actor.${_id}`);
    await table.createUser(user);
    await company.addCharacter([user]);
    await company.join(user);
  },
};

import type { Locator, Page } from "@playwright/test";
import axe from "axe-core";

type Tokens = { id: string }[];

/** The next dice rolled in this tab show these faces, in order. */
export async function forceDice(page: Page, ...faces: number[]): Promise<void> {
  await page.evaluate((forced) => void (sandbox.faces = forced), faces);
}

/** Sets the mode in the chat bar, under this generation's name for it. */
export async function setChatMode(page: Page, mode: "public" | "gm" | "blind" | "self" | "ic"): Promise<void> {
  await page.locator(`[data-mode="${mode}"], [data-mode="${mode}roll"]`).dispatchEvent("click");
}

/** Foundry keeps the chat log light in either theme. `chat` overrides that, as some modules do. */
export async function setTheme(page: Page, theme: "light" | "dark", { chat = "light" } = {}): Promise<void> {
  await page.evaluate(
    async ([scheme, chatScheme]) => {
      await game.settings.set("core", "uiConfig", { colorScheme: { applications: scheme, interface: scheme } });
      for (const log of document.querySelectorAll(".chat-log")) {
        log.className = log.className.replace(/theme-\w+/, `theme-${chatScheme}`);
      }
    },
    [theme, chat],
  );
}

/** Targets exactly these tokens. */
export async function target(page: Page, ...tokens: Tokens): Promise<void> {
  await page.evaluate((wanted) => {
    for (const token of game.user.targets) token.setTarget(false, { releaseOthers: false });
    for (const { id } of wanted) canvas.tokens.get(id).setTarget(true, { releaseOthers: false });
  }, tokens);
}

/** Selects exactly these tokens. */
export async function select(page: Page, ...tokens: Tokens): Promise<void> {
  await page.evaluate((wanted) => {
    for (const token of canvas.tokens.controlled) token.release();
    for (const { id } of wanted) canvas.tokens.get(id).control({ releaseOthers: false });
  }, tokens);
}

export function button(within: Page | Locator, name: string | RegExp): Locator {
  return within.getByRole("button", { name, exact: true });
}

/** Opens a document's sheet and returns its window. */
export async function openSheet(page: Page, uuid: string): Promise<Locator> {
  const id = await page.evaluate(async (of) => (await (await fromUuid(of)).sheet.render({ force: true })).id, uuid);
  return page.locator(`[id="${id}"]`);
}

/** Generation 14: moves a window into a browser window of its own, and returns that. */
export async function detach(window: Locator): Promise<Page> {
  const [popup] = await Promise.all([
    window.page().waitForEvent("popup"),
    window.evaluate(async ({ id }) => (await foundry.applications.instances.get(id).detachWindow()).id),
  ]);
  return popup;
}

/** A message in the sidebar's log: the one with this id, or the last. */
export function chatMessage(page: Page, id?: string): Locator {
  return page.locator(`#chat .chat-log > .chat-message${id ? `[data-message-id="${id}"]` : ""}`).last();
}

/** Pops a message out and returns the copy. */
export async function popOut(page: Page, id: string): Promise<Locator> {
  await page.evaluate(async (messageId) => {
    const { ChatPopout } = foundry.applications.sidebar.apps;
    await new ChatPopout({ message: game.messages.get(messageId) }).render({ force: true });
  }, id);
  return page.locator(`.chat-popout [data-message-id="${id}"]`);
}

/** From now on new messages also get a notification card, which stays. Returns those cards. */
export async function showNotificationCards(page: Page): Promise<Locator> {
  await page.evaluate(() => void (sandbox.notificationCards = true));
  return page.locator("#chat-notifications .chat-message");
}

/** Right-clicks something and chooses from its menu. */
export async function chooseFromMenu(on: Locator, label: string): Promise<void> {
  await on.click({ button: "right", position: { x: 6, y: 6 } });
  await on.page().locator("#context-menu").getByRole("button", { name: label }).click();
}

export async function say(page: Page, text: string): Promise<void> {
  const box = page.locator("#chat-message");
  await box.fill(text);
  // The box is emptied once the last message is posted, which can be at any moment before Enter.
  await box.evaluate((input: HTMLTextAreaElement, typed) => {
    input.addEventListener("keydown", () => (input.value = typed), { capture: true, once: true });
  }, text);
  await box.press("Enter");
}

/** Drops drag data, such as `{ type: "Item", uuid }`, on an element. */
export async function drop(on: Locator, data: object): Promise<void> {
  await on.evaluate((element, json) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", json);
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, JSON.stringify(data));
}

/** The text of every notification that this tab has shown. */
export function notifications(page: Page): Promise<string[]> {
  return page.evaluate(() => sandbox.notifications.map(({ text }) => text));
}

export function sounds(page: Page): Promise<string[]> {
  return page.evaluate(() => sandbox.sounds);
}

/** The throws that Dice So Nice has shown in this tab, each as its faces. */
export function shownDice(page: Page): Promise<number[][]> {
  return page.evaluate(() => game.dice3d.shown.map(({ dice }) => dice.flatMap(({ results }) => results)));
}

/** What axe finds against WCAG 2.2 AA within an element, one line for each fault. */
export async function accessibilityFaults(within: Locator): Promise<string[]> {
  await within.page().evaluate(axe.source);
  return within.evaluate(async (element) => {
    const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const { violations } = await globalThis.axe.run(element, { runOnly });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  });
}

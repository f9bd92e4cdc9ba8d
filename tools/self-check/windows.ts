import { ATTRIBUTE, newActor } from "./samples.ts";
import { api, type App, type Check, find, made, opened, same, undoings, until, settingOf } from "./probe.ts";

/** They read alike once enriched, and the editor must still be given the second. */
const DESCRIPTIONS = ["<p>[[/lots]]</p>", "<p>[[/lots ]]</p>"];

async function rename(sheet: HTMLElement, document: { name: string }): Promise<void> {
  const field = await find<HTMLInputElement>(sheet, 'input[name="name"]');
  const name = `${document.name} 2`;
  field.value = name;
  field.dispatchEvent(new Event("change", { bubbles: true }));
  await until(`name = ${name}`, () => document.name === name);
}

/** The window that the system opens next, which is closed when the check ends. */
async function nextWindow(className: string, open: () => unknown): Promise<App> {
  const { instances } = foundry.applications;
  const before = new Set(instances.values());
  open();
  const app = await until(className, () =>
    [...instances.values()].find((one) => !before.has(one) && one.rendered && one.classList.contains(className)),
  );
  undoings.push(() => app.close({ animate: false }));
  return app;
}

async function actorSheets(): Promise<void> {
  for (const type of ["character", "npc"] as const) {
    const actor: Actor.Implementation = await newActor(type);
    const sheet = await opened(actor.sheet);
    await rename(sheet, actor);
    // With one game in use the lists are on the first tab.
    sheet.querySelector<HTMLElement>('[data-pane="kit"]')?.click();
    await find(sheet, '.ff-rows [data-item-id][draggable="true"]');
    await (actor.sheet as App).minimize();
    await until(".minimized height < 100", () => sheet.offsetHeight < 100);
  }
}

async function itemSheets(): Promise<void> {
  const actor = await newActor("character");
  const items: Item.Implementation[] = actor.items.contents;
  for (const item of items) {
    const sheet = await opened(item.sheet);
    await rename(sheet, item);
    for (const description of DESCRIPTIONS) {
      await item.update({ system: { description } });
      await until(
        "prose-mirror value",
        () => sheet.querySelector<HTMLInputElement>("prose-mirror")?.value === description,
      );
    }
    (await find(sheet, "prose-mirror > .toggle")).click();
    const editor = await find(sheet, "prose-mirror .ProseMirror");
    await (item.sheet as App).render();
    same(".ProseMirror isConnected", editor.isConnected, true);
    (editor.closest("prose-mirror") as HTMLElement & { open: boolean }).open = false;
    await until("prose-mirror closed", () => !sheet.querySelector("prose-mirror:is([open], .active)"));
  }
}

function rollDialog(procedure: "pool" | "lots" | "task"): Check {
  const run = async (): Promise<void> => {
    const actor = await newActor("character", {
      items: [{ name: ATTRIBUTE, type: "attribute", system: { procedure } }],
    });
    // With quick rolls on, it is Shift that opens the dialog.
    const click = { shiftKey: settingOf("quickRoll") };
    let message: ChatMessage.Stored | undefined;
    const use = async (): Promise<unknown> => (message = await api.use(actor.items.contents[0], click));
    const dialog = await nextWindow("ff-dialog", use);
    (await find(dialog.element, ".ff-dialog-foot .ff-primary")).click();
    same("type", made(await until("ChatMessage", () => message)).type, "card");
  };
  return { name: `selfCheck.dialogs.${procedure}`, needs: procedure, run };
}

async function party(): Promise<void> {
  const { id } = await newActor("character");
  await find(document.body, ".directory-footer .ff-open-table");
  const button = await find(document.body, ".ff-open-party");
  const panel =
    foundry.applications.instances.get("fourfold-party") ?? (await nextWindow("ff-party", () => button.click()));
  await find(panel.element, `[data-actor-id="${id}"]`);
}

async function links(): Promise<void> {
  const page = Object.assign(document.createElement("div"), { hidden: true });
  undoings.push(() => page.remove());
  page.innerHTML = await foundry.applications.ux.TextEditor.implementation.enrichHTML(
    "<p>[[/lots]] [[/lots <b>Probe</b> 5]]{Probe}</p>",
  );
  document.body.append(page);
  const found = [...page.querySelectorAll<HTMLElement>(".ff-link:not([data-at-once])")];
  same(
    ".ff-link onclick",
    found.map(({ onclick }) => typeof onclick),
    ["function", "function"],
  );
  const before = new Set(game.messages);
  await (ui.chat as unknown as { processMessage(text: string): Promise<unknown> }).processMessage("/lots secret");
  made(
    await until("/lots secret", () =>
      game.messages.find((one) => !before.has(one) && one.isAuthor && one.type === "card"),
    ),
  );
}

export const WINDOW_CHECKS: Check[] = [
  { name: "selfCheck.checks.actorSheets", run: actorSheets },
  { name: "selfCheck.checks.itemSheets", run: itemSheets },
  ...(["pool", "lots", "task"] as const).map(rollDialog),
  { name: "selfCheck.checks.party", run: party },
  { name: "selfCheck.checks.links", needs: "lots", run: links },
];

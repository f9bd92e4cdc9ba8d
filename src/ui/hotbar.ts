import { Problem } from "../engine/text/phrase.ts";
import { attempt } from "../host/text.ts";
import { iconOf } from "../models/icons.ts";
import { launchOf, launchRoll } from "./dialogs/launch.ts";
import type { DraggedLink } from "./links/enricher.ts";

interface Shortcut {
  name: string;
  img: string | null;
  command: string;
}

/** The one argument is written as a JSON string, so no user's text can become code. */
function shortcut(name: string, img: string | null, call: "use" | "follow", argument: string): Shortcut {
  return { name, img, command: `game.system.api.${call}(${JSON.stringify(argument)}, event);` };
}

/** Does what a click on the item does on its actor's sheet. */
export function useItem(uuid: string, event?: Event): Promise<unknown> {
  return attempt(async () => {
    const launch = launchOf(await fromUuid(uuid));
    if (!launch) throw new Problem("commands.gone");
    return launchRoll(launch, event);
  });
}

function shortcutFor(data: DraggedLink | { type?: "Item"; uuid?: string }): Shortcut | null {
  if (data.type === "FourfoldLink") {
    return shortcut(data.label, iconOf("fourfold"), "follow", data.command);
  }
  const item: unknown = data.type === "Item" && data.uuid && fromUuidSync(data.uuid, { strict: false });
  if (!launchOf(item)) return null;
  const { name, img, uuid, actor } = item as Item.Implementation;
  return shortcut(`${name} (${actor!.name})`, img, "use", uuid!);
}

async function assign(data: Shortcut, slot: number): Promise<void> {
  if (!game.user.can("MACRO_SCRIPT")) throw new Problem("commands.noScripts");
  const existing = game.macros.find(({ isAuthor, command }) => isAuthor && command === data.command);
  const macro = existing ?? (await Macro.implementation.create({ ...data, type: "script" }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

export function registerHotbar(): void {
  Hooks.on("hotbarDrop", (hotbar, data, slot) => {
    const found = hotbar.locked ? null : shortcutFor(data as DraggedLink);
    if (found) void attempt(() => assign(found, slot));
    // Foundry only heeds a false that comes at once.
    return !found;
  });
}

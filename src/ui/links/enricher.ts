import { isConcealed, linkPattern, readLink } from "../../engine/text/link.ts";
import { explain, t } from "../../host/text.ts";
import { isRepeat } from "../click-guard.ts";
import { chip, describe, errorChip, labelChip, warningChip } from "./chips.ts";
import { commandIds, follow, readCommand } from "./follow.ts";
import { guardPages } from "./pages.ts";

/** What a link carries when it is dragged. */
export interface DraggedLink {
  type: "FourfoldLink";
  command: string;
  label: string;
}

function enrich(match: RegExpMatchArray): HTMLElement {
  const link = readLink(match, readCommand);
  const { source, text, command, label } = link;
  const inert = labelChip(link);
  if (inert) return inert;
  if (command.mistake) return errorChip(`${source} ${explain(command.mistake)}`);
  const words = describe(command);
  const concealed = isConcealed(command);
  const hint = game.user.isGM ? (concealed ? "concealed" : "request") : "roll";
  // Not a button: Foundry disables those on a sheet that the reader cannot edit.
  const control = chip("a", concealed ? "eye-slash" : "dice", label ?? words, {
    role: "button",
    tabindex: "0",
    draggable: "true",
    title: command.secret ? words : t(`commands.hints.${hint}`, { words }),
    "data-command": text,
  });
  if (!command.unknown || !game.user.isGM) return control;
  const both = document.createElement("span");
  both.append(control, " ", warningChip(t("commands.unknown", { name: command.name })));
  return both;
}

/** Called each time the link joins a page, so its handlers are assigned and not added. */
function activate(wrapper: HTMLElement): void {
  const link = wrapper.querySelector<HTMLElement>("[data-command]");
  if (!link) return;
  const command = link.dataset.command!;
  const use = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
    if (!isRepeat(event)) void follow(command, event);
  };
  link.onclick = use;
  link.onkeydown = (event) => {
    if (event.key === "Enter" || event.key === " ") use(event);
  };
  link.ondragstart = (event) => {
    const data: DraggedLink = { type: "FourfoldLink", command, label: link.textContent };
    event.stopPropagation();
    event.dataTransfer?.setData("text/plain", JSON.stringify(data));
  };
}

export function registerLinks(): void {
  const enricher = {
    id: "fourfold-link",
    pattern: linkPattern(commandIds()),
    enricher: (match: RegExpMatchArray) => Promise.resolve(enrich(match)),
    onRender: activate,
  };
  CONFIG.TextEditor.enrichers.push(enricher);
  guardPages();
}

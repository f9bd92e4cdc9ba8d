import { isConcealed, linkPattern, readLink } from "../../engine/text/link.ts";
import { writeCommand } from "../../engine/text/write-command.ts";
import { explain, t } from "../../host/text.ts";
import { requestableIds } from "../../session/procedures.ts";
import { isRepeat } from "../click-guard.ts";
import { linkOptionsOf } from "../procedures.ts";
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
  const { isGM } = game.user;
  const hint = isGM ? (concealed ? "concealed" : "request") : "roll";
  const note = isGM && command.note && t("commands.note", { note: command.note });
  // Not a button: Foundry disables those on a sheet that the reader cannot edit.
  const pressable = {
    role: "button",
    tabindex: "0",
    // A player's is written afresh, to leave the note out.
    "data-command": isGM ? text : writeCommand({ ...command, note: undefined }, linkOptionsOf(command.procedure)),
  };
  const control = chip("a", concealed ? "eye-slash" : "dice", label ?? words, {
    ...pressable,
    draggable: "true",
    title: [command.secret ? words : t(`commands.hints.${hint}`, { words }), note].filter(Boolean).join("\n"),
  });
  if (!isGM) return control;
  const all = document.createElement("span");
  all.append(control);
  const [name] = command.names;
  if (name && requestableIds().includes(command.procedure)) {
    const send = t("commands.send");
    all.append(chip("a", "paper-plane", "", { ...pressable, "data-at-once": "", "aria-label": send, title: send }));
  }
  if (name && command.unknown) all.append(" ", warningChip(t("commands.unknown", { name })));
  return all;
}

/** Called each time the link joins a page, so its handlers are assigned and not added. */
function activate(link: HTMLElement): void {
  const command = link.dataset.command!;
  const use = (event: Event): void => {
    event.preventDefault();
    event.stopPropagation();
    if (!isRepeat(event)) void follow(command, link.hasAttribute("data-at-once") ? "typed" : event);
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
    onRender: (wrapper: HTMLElement) => wrapper.querySelectorAll<HTMLElement>("[data-command]").forEach(activate),
  };
  CONFIG.TextEditor.enrichers.push(enricher);
  guardPages();
}

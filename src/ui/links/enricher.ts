import { type Command, commandStart } from "../../engine/text/command.ts";
import { figure, Problem } from "../../engine/text/phrase.ts";
import { explain, t } from "../../host/text.ts";
import { inUse } from "../../models/procedures.ts";
import { isRepeat } from "../click-guard.ts";
import { attributeUiOf } from "../procedures.ts";
import { commandReaders, follow, readCommand } from "./follow.ts";

/** What a link carries when it is dragged. */
export interface DraggedLink {
  type: "FourfoldLink";
  command: string;
  label: string;
}

/** A link that was never closed runs to the end of its text, or its number would be left on the page. */
function linkPattern(): RegExp {
  const start = commandStart(Object.keys(commandReaders()));
  return new RegExp(`\\[\\[\\s*(${start}.*?)(\\]\\]|$)(?:\\{([^\\}]+)\\})?`, "gisu");
}

function nameOf({ procedure, name, secret }: Command): string {
  if (name) return t(`commands.names.${procedure}`, { name });
  return t(secret ? "commands.secret" : `procedures.${procedure}`);
}

function describe(command: Command): string {
  const { procedure, difficulty } = command;
  if (difficulty === null) return nameOf(command);
  const number = attributeUiOf(procedure).levels?.name(difficulty) ?? figure(difficulty);
  return t("commands.against", { name: nameOf(command), scale: t(`difficulties.${procedure}`), number });
}

function chip(tag: string, icon: string, label: string, attributes: Record<string, string> = {}): HTMLElement {
  const element = document.createElement(tag);
  element.className = "fourfold ff-link";
  element.innerHTML = `<i class="fa-solid fa-${icon}" aria-hidden="true"></i>`;
  element.append(label);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

function enrich([source, text = "", closing, label]: RegExpMatchArray): HTMLElement {
  const command = readCommand(text)!;
  const { isGM } = game.user;
  const mistake = closing ? command.mistake : new Problem("commands.unclosed");
  const concealed = command.secret || (command.difficulty !== null && !command.open);
  // Made from the name alone, so it is the same whatever the number and whatever is wrong with it.
  if (!inUse(command.procedure) || (!isGM && (mistake || concealed)))
    return chip("span", "dice", label ?? nameOf(command));
  if (mistake) {
    const broken = chip("span", "triangle-exclamation", `${source} ${explain(mistake)}`);
    broken.classList.add("ff-error");
    return broken;
  }
  const words = describe(command);
  const hint = isGM ? (concealed ? "concealed" : "request") : "roll";
  // Not a button: Foundry disables those on a sheet that the reader cannot edit.
  return chip("a", concealed ? "eye-slash" : "dice", label ?? words, {
    role: "button",
    tabindex: "0",
    draggable: "true",
    title: command.secret ? words : t(`commands.hints.${hint}`, { words }),
    "data-command": text.trim(),
  });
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
    pattern: linkPattern(),
    enricher: (match: RegExpMatchArray) => Promise.resolve(enrich(match)),
    onRender: activate,
  };
  CONFIG.TextEditor.enrichers.push(enricher);
}

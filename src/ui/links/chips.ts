/** What stands on a page in place of a link. */
import type { Command, LinkCircumstance } from "../../engine/text/command.ts";
import { type Link, concealedLink } from "../../engine/text/link.ts";
import { eitherOf, figure, signed } from "../../engine/text/phrase.ts";
import { t } from "../../host/text.ts";
import { currentNameOf } from "../../models/attribute-lists.ts";
import { inUse } from "../../models/procedures.ts";
import { appearanceOf } from "../../session/actors/names.ts";
import { linkOptionsOf, procedureUis } from "../procedures.ts";
import { actorsCalled } from "./orders.ts";

/** A link that was written before its attribute was renamed shows today's name. */
function nameOf({ procedure, names, secret }: Pick<Command, "procedure" | "names" | "secret">): string {
  if (names.length === 0) return t(secret ? "commands.secret" : `procedures.${procedure}`);
  const current = names.map((name) => currentNameOf(procedure, name));
  return t(`commands.names.${procedure}`, { name: t(eitherOf(current)) });
}

function modifierText({ name, value, only }: LinkCircumstance): string {
  const modifier = `${name || t("commands.unnamed")} ${signed(value)}`;
  if (!only) return modifier;
  const [actor] = actorsCalled(only);
  const { name: bearer = only, unseen = false } = actor ? appearanceOf(actor) : {};
  return t("commands.only", { modifier, name: unseen && !actor?.isOwner ? t("session.unseen") : bearer });
}

function nameAndNumber(command: Command): string {
  const { procedure, difficulty } = command;
  if (difficulty === null) return nameOf(command);
  const number = procedureUis.get(procedure).attributeUi?.levels?.name(difficulty) ?? figure(difficulty);
  return t("commands.against", { name: nameOf(command), scale: t(`difficulties.${procedure}`), number });
}

/** All that a command says, but for its note. */
export function describe(command: Command): string {
  const options = linkOptionsOf(command.procedure).flatMap(
    (option) => (option.write?.(command) && option.describe?.(command)) || [],
  );
  const modifiers = command.circumstances?.map(modifierText) ?? [];
  return [nameAndNumber(command), ...modifiers, ...options.map((words) => t(words))].join(t("input.comma"));
}

export function chip(tag: string, icon: string, label: string, attributes: Record<string, string> = {}): HTMLElement {
  const element = document.createElement(tag);
  element.className = "fourfold ff-link";
  element.innerHTML = `<i class="fa-solid fa-${icon}" aria-hidden="true"></i>`;
  element.append(label);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

export function errorChip(words: string): HTMLElement {
  const element = chip("span", "triangle-exclamation", words);
  element.classList.add("ff-error");
  return element;
}

/** Stands beside a link that still works. */
export function warningChip(words: string): HTMLElement {
  const element = errorChip(words);
  element.classList.replace("ff-link", "ff-link-note");
  return element;
}

/** The words for a link that anyone may read. */
export function publicWords({ command, label }: Link): string {
  return label ?? nameOf(concealedLink(command) ?? command);
}

/** A mere label, unless this user may use the link or be told what is wrong with it. */
export function labelChip(link: Link): HTMLElement | null {
  const usable = inUse(link.command.procedure) && (game.user.isGM || !concealedLink(link.command));
  return usable ? null : chip("span", "dice", publicWords(link));
}

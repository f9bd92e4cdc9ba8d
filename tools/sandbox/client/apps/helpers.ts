import Handlebars from "handlebars";
import { type Data, isEmpty } from "../../shared/objects.ts";
import { escapeHTML } from "../game/dom.ts";
import { game } from "../game/globals.ts";

interface Call {
  hash: Data;
}

function selectOptions(choices: Data | unknown[], { hash }: Call): Handlebars.SafeString {
  const { valueAttr, labelAttr = "label", blank, localize } = hash as Record<string, string | undefined>;
  const selected = (hash.selected instanceof Set ? [...hash.selected] : [hash.selected].flat()).map(String);
  const entries = Object.entries(choices).map(([key, choice]): [unknown, unknown] => {
    if (typeof choice !== "object") return [key, choice];
    return [(choice as Data)[valueAttr ?? "value"] ?? key, (choice as Data)[labelAttr]];
  });
  if (blank !== undefined) entries.unshift(["", blank]);
  const options = entries.map(([value, label]) => {
    const text = escapeHTML(localize ? game.i18n.localize(String(label)) : label);
    return `<option value="${escapeHTML(value)}"${selected.includes(String(value)) ? " selected" : ""}>${text}</option>`;
  });
  return new Handlebars.SafeString(options.join(""));
}

function numberFormat(value: unknown, { hash }: Call): string {
  const text = Number(value).toFixed(Number(hash.decimals ?? 0));
  return hash.sign && Number(value) >= 0 ? `+${text}` : text;
}

/** Coarser than Foundry's, so that a card's HTML does not change while a test compares it. */
function timeSince(timestamp: number): string {
  const hours = Math.floor((Date.now() - timestamp) / 3_600_000);
  if (hours < 1) return "Now";
  return hours < 24 ? `${hours}h ago` : `${Math.floor(hours / 24)}d ago`;
}

export function registerHelpers(): void {
  Handlebars.registerHelper({
    selectOptions,
    numberFormat,
    timeSince,
    localize: (key: unknown, { hash }: Call) =>
      isEmpty(hash) ? game.i18n.localize(String(key)) : game.i18n.format(String(key), hash),
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    // As in Foundry, what `concat` joins is not escaped.
    concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
    ifThen: (test: unknown, ifTrue: unknown, ifFalse: unknown) => (test ? ifTrue : ifFalse),
    object: ({ hash }: Call) => hash,
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    lt: (a: number, b: number) => a < b,
    gt: (a: number, b: number) => a > b,
    lte: (a: number, b: number) => a <= b,
    gte: (a: number, b: number) => a >= b,
    not: (value: unknown) => !value,
    and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
    or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
  });
}

import type { Command, LinkCircumstance } from "./command.ts";
import type { LinkOption } from "./options.ts";
import { Problem } from "./phrase.ts";
import { nameKey, readText } from "./typed.ts";
import { quote } from "./words.ts";

/** Only a single word that is no keyword is sure to be read back whole, whatever attributes a world has. */
function writeName(name: string, options: LinkOption[]): string {
  const keywords = options.flatMap(({ keyword }) => keyword.split(" "));
  return /^\p{L}+$/u.test(name) && !["or", ...keywords].includes(nameKey(name)) ? name : quote(name);
}

function writeModifier({ name, value, only }: LinkCircumstance, options: LinkOption[]): string {
  const words = [value > 0 ? `+${value}` : `${value}`, name && writeName(name, options)];
  return [...words, only && `only ${writeName(only, options)}`].filter(Boolean).join(" ");
}

function writeOption(command: Command, { keyword, write }: LinkOption): string {
  const words = write?.(command);
  if (!words) return "";
  return words === true ? keyword : `${keyword} ${quote(words)}`;
}

/** The words that are read back as this command. */
export function writeCommand(command: Command, options: LinkOption[]): string {
  const { procedure, names, difficulty, circumstances = [] } = command;
  const head = `${names.map((name) => writeName(name, options)).join(" or ")} ${difficulty ?? ""}`.trim();
  const modifiers = circumstances.map((one) => writeModifier(one, options));
  // Without the keyword, the first modifier could be read as the number to beat.
  if (difficulty === null && modifiers.length > 0) modifiers[0] = `modifier ${modifiers[0]}`;
  const parts = [head, ...modifiers, ...options.map((option) => writeOption(command, option))];
  return `/${procedure} ${parts.filter(Boolean).join(", ")}`.trim();
}

/** Throws a Problem if no link can hold it. */
export function writeLink(command: Command, options: LinkOption[]): string {
  const words = readText(writeCommand(command, options).replaceAll(/\s+/g, " "));
  if (/[[\]]/.test(words)) throw new Problem("commands.brackets");
  return `[[${words}]]`;
}

/** Finds links in a text, sound or not, and says how much of one a player may see. */
import { type Command, commandStart, GAP } from "./command.ts";
import { Problem } from "./phrase.ts";

/** Stands between two paragraphs, cells or other blocks of a page. */
export const BLOCK_END = "\u2029";

/** How many words of a stray link are looked at. One that is never closed can be a whole paragraph. */
const MOST_WORDS = 8;

export interface Link {
  source: string;
  /** The words inside the brackets. */
  text: string;
  command: Command;
  /** The author's own words for it. */
  label: string | undefined;
}

/** One that is not closed runs to the next link or the end of its block, or its number would be left on the page. */
function patternFor(opening: string, start: string): RegExp {
  const inlineRoll = String.raw`\[\[[^\[\]${BLOCK_END}]*\]\]`;
  const next = String.raw`(?!\[\[${start})`;
  const piece = `${next}(?:${inlineRoll}|(?!${inlineRoll})[^${BLOCK_END}])`;
  // In its own block, or in a later one if no other bracket opens on the way.
  const closed = String.raw`(?:${piece})*?(?=\]\])|[^\[]*?(?=\]\])`;
  const label = String.raw`\{(?<label>(?:${next}[^\}${BLOCK_END}])+)\}`;
  return new RegExp(String.raw`${opening}(?<rest>${closed}|(?:${piece})*)(?:(?<closing>\]\])(?:${label})?)?`, "giu");
}

export function linkPattern(procedures: string[]): RegExp {
  const start = commandStart(procedures);
  return patternFor(String.raw`\[\[(?<start>${start})`, start);
}

/** `read` parses a command. */
export function readLink({ 0: source, groups = {} }: RegExpMatchArray, read: (text: string) => Command | null): Link {
  const { start, rest, closing, label } = groups;
  const text = `${start}${rest}`.trim();
  // Only its first block is read: the others may be in a secret section.
  const [first = "", ...others] = text.split(BLOCK_END);
  const command = read(first)!;
  if (closing && others.length === 0) return { source, text, command, label };
  // A task's name would run on into whatever follows, which may be another broken link.
  const names = command.names.flatMap((name) => name.replace(/[[\]].*/, "") || []);
  return { source, text, command: { ...command, names, mistake: new Problem("commands.unclosed") }, label };
}

/** Matches what only looks like a link: a bracket or the slash is missing, or the procedure is misspelt. */
export function strayPattern(): RegExp {
  const opening = String.raw`(?=\[\[|\[${GAP}/)\[\[?${GAP}(?:(?<slash>[/\\／])${GAP})?(?=\p{L})`;
  return patternFor(opening, String.raw`${GAP}(?:[/\\／]${GAP})?\p{L}`);
}

/** Other packages' links and a wiki's have brackets too, so two signs are needed: the slash, a procedure, an attribute. */
export function isStray(
  { groups = {} }: RegExpMatchArray,
  procedures: string[],
  isAttribute: (name: string) => boolean,
): boolean {
  const words = groups.rest!.split(/[\s\]]+/, MOST_WORDS);
  const first = words[0]!.toLowerCase();
  const procedure = procedures.find((id) => first.startsWith(id));
  const afterProcedure = [first.slice(procedure?.length), ...words.slice(1)];
  const namesAttribute = [afterProcedure, words.slice(1)].some((left) =>
    left.some((_, index) => isAttribute(left.slice(0, index + 1).join(" "))),
  );
  return [groups.slash, procedure === first, namesAttribute].filter(Boolean).length > 1;
}

/** A modifier or a heading could hold a mistyped number, so players see those only if the link says `open`. */
export function isConcealed(command: Command): boolean {
  const { secret, conceal, audience, difficulty, circumstances, title, stakes, choices } = command;
  if (secret || audience === "asked") return true;
  return conceal ? conceal !== "nothing" : difficulty !== null || !!(circumstances ?? title ?? stakes ?? choices);
}

/**
 * Null if a player may use the link. Otherwise all that they may know of it, which is the same whatever the number and
 * whatever is wrong. A name that nobody has is left out: it may be "Prowes five".
 */
export function concealedLink(command: Command): Pick<Command, "procedure" | "names" | "secret"> | null {
  const { procedure, names, unknown, secret, mistake, difficulty, conceal } = command;
  if (!mistake && !isConcealed(command) && !(unknown && difficulty === null)) return null;
  const unnamed = unknown || conceal === "reason" || conceal === "everything";
  return { procedure, names: unnamed ? [] : names, secret };
}

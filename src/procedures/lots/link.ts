import { attributeLengths, readCheck } from "../../engine/text/check-command.ts";
import type { Command } from "../../engine/text/command.ts";
import { type LinkOption, optionAt, readOptions, takeSentence } from "../../engine/text/options.ts";
import type { LinkLanguage } from "../../engine/text/parse-command.ts";
import { Problem } from "../../engine/text/phrase.ts";
import { CHECK_OPTIONS, concealOption, NOTE_OPTION } from "../../engine/text/request-options.ts";
import { quote, type WordReader } from "../../engine/text/words.ts";
import { LOTS_SCALES } from "./record/types.ts";

/** With no attribute, `secret` is the GM's own casting, so a request says it in full. */
const CONCEAL_EVERYTHING: LinkOption = {
  ...concealOption("conceal everything", "everything"),
  write: ({ names, conceal }) => !names?.length && conceal === "everything",
};

const options = [...CHECK_OPTIONS, concealOption("no reason", "reason"), CONCEAL_EVERYTHING];

const CASTING: LinkOption[] = [
  { keyword: "secret", read: () => ({ secret: true }) },
  { keyword: "no trace", read: () => ({ secret: true, choices: { traceless: true } }) },
  NOTE_OPTION,
];

/** A link that was copied in 0.2.0 may say `conceal difficulty`. */
const BARE = [...CASTING, ...options, concealOption("conceal difficulty", "difficulty")];

/** The words straight after `secret`, which say what the casting is for. */
function takePurpose(reader: WordReader): string | undefined {
  if (!reader.continues() || optionAt(reader, CASTING)) return undefined;
  const { quoted } = reader.peek()!;
  const words = takeSentence(reader, CASTING, "note");
  // They may have been meant as a Check, or to leave no trace.
  if (!quoted && /\p{N}|traceless|no\S?trace/iu.test(words))
    throw new Problem("commands.twoWays.casting", { quoted: quote(words) });
  return words;
}

/** A request with no attribute, or the GM's own casting. */
function readBare(reader: WordReader): Partial<Command> {
  const secret = !!reader.take(reader.lengthOf("secret"));
  const said = readOptions(reader, BARE, secret ? { secret, note: takePurpose(reader) } : {});
  if (said.secret && Object.keys(said).some((key) => !["secret", "note", "choices"].includes(key)))
    throw new Problem("commands.castingOnly");
  return said;
}

export const LOTS_LINK: LinkLanguage = {
  options,
  read(reader, vocabulary) {
    const keyword = optionAt(reader, BARE)?.keyword;
    // An attribute may start with a keyword, as "Secret Lore" does.
    const isAttribute = attributeLengths(reader, vocabulary).some((length) => length > 1 || keyword !== "secret");
    const isBare = !reader.continues() || (keyword && !isAttribute);
    return isBare ? readBare(reader) : readCheck(reader, vocabulary, { range: LOTS_SCALES.difficulty, options });
  },
};

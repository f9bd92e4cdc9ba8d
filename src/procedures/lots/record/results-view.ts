import type { Intent, Option } from "../../../engine/record/rules.ts";
import type { Character } from "../../../engine/record/setup.ts";
import { type Phrase, phrase, verbatim } from "../../../engine/text/phrase.ts";
import { type Field, type FormSpec, numberIn, wordsIn } from "../../../engine/view/controls.ts";
import { lots } from "../../../rules/index.ts";
import { AWARD } from "./moves.ts";
import type { KnownResult, Lots, LotsBuilder, LotsSight } from "./types.ts";
import { lotWord } from "./words.ts";

const PROMPTS = [1, 2, 3];

export interface WrittenView {
  name: string;
  words: string;
  status: Phrase;
  declined: boolean;
}

/** Asks which character, if there are several. There must be at least one. */
export function chooseCharacter<One extends Character>(
  builder: LotsBuilder,
  label: Phrase,
  characters: One[],
  describe: (character: One) => Phrase,
): { fields: Field[]; chosen: One } {
  const options: Option[] = characters.map((one) => ({ value: one.uuid, label: describe(one) }));
  const field = builder.select("character", label, options, builder.sight.actor ?? undefined);
  return { fields: options.length > 1 ? [field] : [], chosen: characters.find(({ uuid }) => uuid === field.value)! };
}

function writeForm(builder: LotsBuilder, lot: lots.Lot): FormSpec {
  const { check = "other" } = builder.sight.facts;
  const words = builder.field("words", phrase("lots.whatHappens"), "", "area");
  const choices = PROMPTS.map((number) => {
    const prompt = phrase(`prompts.${lot}.${check}.${number}`);
    return builder.button(`prompt.${number}`, prompt, { type: "fill", field: words.name, words: prompt });
  });
  const kinds = (["tell", "write"] as const).filter((kind) => builder.can(kind));
  const submit = kinds.map((kind) => {
    const make = (): Intent<Lots> => ({ kind, data: { words: wordsIn(words) } });
    const label = phrase(kind === "tell" ? "lots.tell" : "lots.propose");
    return builder.move(`${kind}.submit`, label, make);
  });
  return { fields: [words], choices, submit };
}

function shareForm(builder: LotsBuilder, sharers: Character[]): FormSpec {
  const named = ({ name }: Character): Phrase => verbatim(name);
  const { fields, chosen } = chooseCharacter(builder, phrase("lots.who"), sharers, named);
  const words = builder.field("words", phrase("lots.howShared"), "", "area");
  const make = (): Intent<Lots> => ({ kind: "share", data: { sharer: chosen, words: wordsIn(words) } });
  return { fields: [...fields, words], submit: [builder.move("share.submit", phrase("lots.propose"), make)] };
}

/** What was written before a Try again belongs to another Lot, so it does not stand under this one. */
function isCurrent({ facts }: LotsSight, { attempt }: KnownResult): boolean {
  return attempt === facts.casting?.attempt;
}

function judgeForm(builder: LotsBuilder, written: KnownResult): FormSpec {
  const { number, name, actor, words, lot } = written;
  const award = builder.field(`award.${number}`, phrase("lots.award", { name }), "1", "number");
  const told = { name, words, lot: lotWord(lot) };
  const verdict = (accepted: boolean) => (): Intent<Lots> => ({
    kind: "judge",
    data: { number, accepted, award: accepted && actor ? numberIn(award, AWARD) : 0 },
  });
  return {
    fields: actor ? [award] : [],
    about: [actor, words],
    // There can be several of these forms at once, so each quotes its result.
    notes: [phrase(isCurrent(builder.sight, written) ? "lots.history.write" : "lots.writtenEarlier", told)],
    submit: [
      builder.move(`accept.${number}`, phrase("lots.accept"), verdict(true), { icon: "check" }),
      builder.move(`decline.${number}`, phrase("lots.decline"), verdict(false), { icon: "xmark" }),
    ],
  };
}

/** What players have written for the Lot, with the buttons to write more and the GM's to judge it. */
export function writtenResults(builder: LotsBuilder, lot: lots.Lot | null): WrittenView[] {
  const { sight } = builder;
  const { written: results = [], sharers = [] } = sight.facts;
  if (lot && (builder.can("write") || builder.can("tell"))) {
    const label = phrase("lots.write", { lot: lotWord(lot) });
    const button = builder.form("write", label, { icon: "feather", primary: !sight.gm }, () => writeForm(builder, lot));
    (sight.gm ? builder.asides : builder.buttons).push(button);
  }
  if (builder.can("share")) {
    const form = (): FormSpec => shareForm(builder, sharers);
    builder.buttons.push(builder.form("share", phrase("lots.share"), { icon: "people-pulling" }, form));
  }
  for (const written of results) {
    if (!written.verdict && builder.can("judge"))
      builder.showForm(phrase("steps.judge"), () => judgeForm(builder, written));
  }
  return results
    .filter((written) => isCurrent(sight, written))
    .map(({ name, words, verdict, shared }) => {
      const accepted = verdict?.told ? "told" : verdict?.award ? "awarded" : "accepted";
      const judged = verdict?.accepted ? accepted : "declined";
      const status = phrase(`lots.status.${verdict ? judged : shared ? "shared" : "proposed"}`, {
        award: verdict?.award ?? 0,
      });
      return { name, words, status, declined: verdict?.accepted === false };
    });
}

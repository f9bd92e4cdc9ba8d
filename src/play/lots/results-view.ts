import type { lots } from "../../rules/index.ts";
import type { Character } from "../concealment.ts";
import { type Phrase, phrase, verbatim } from "../phrase.ts";
import type { Intent, Option } from "../procedure.ts";
import { type Field, type FormSpec, numberIn, type Scene, wordsIn } from "../scene.ts";
import { checkOf, type LotsSeat, type Written } from "./casting.ts";
import { AWARD, sharersAt } from "./moves.ts";

export type LotsScene = Scene<"lots", LotsSeat>;

const PROMPTS = [1, 2, 3];

export interface WrittenView {
  name: string;
  words: string;
  status: Phrase;
  declined: boolean;
}

/** Asks which character, if there are several. */
export function chooseCharacter(
  scene: LotsScene,
  label: Phrase,
  characters: Character[],
  describe: (character: Character) => Phrase,
): { fields: Field[]; chosen: Character | undefined } {
  const options: Option[] = characters.map((one) => ({ value: one.uuid, label: describe(one) }));
  const field = scene.select("character", label, options, scene.at.seat.actor ?? undefined);
  return { fields: options.length > 1 ? [field] : [], chosen: characters.find(({ uuid }) => uuid === field.value) };
}

function writeForm(scene: LotsScene, lot: lots.Lot): FormSpec {
  const check = scene.at.sight.reason ? checkOf(scene.at) : "other";
  const words = scene.field("words", phrase("lots.whatHappens"), "", "area");
  const choices = PROMPTS.map((number) => {
    const prompt = phrase(`prompts.${lot}.${check}.${number}`);
    return scene.button(`prompt.${number}`, prompt, { fill: words.name, words: prompt });
  });
  const make = (): Intent => ({ kind: "write", data: { words: wordsIn(words) } });
  return {
    fields: [words],
    choices,
    submit: [scene.move("write.submit", phrase("lots.propose"), make, { primary: true })],
  };
}

function shareForm(scene: LotsScene): FormSpec {
  const named = ({ name }: Character): Phrase => verbatim(name);
  const { fields, chosen } = chooseCharacter(scene, phrase("lots.who"), sharersAt(scene.at), named);
  const words = scene.field("words", phrase("lots.howShared"), "", "area");
  const make = (): Intent => ({ kind: "share", data: { sharer: chosen, words: wordsIn(words) } });
  return {
    fields: [...fields, words],
    submit: [scene.move("share.submit", phrase("lots.propose"), make, { primary: true })],
  };
}

function judgeForm(scene: LotsScene, { number, name, actor }: Written): FormSpec {
  const award = scene.field(`award.${number}`, phrase("lots.award", { name }), "1", "number");
  const verdict = (accepted: boolean) => (): Intent => ({
    kind: "judge",
    data: { number, accepted, award: accepted && actor ? numberIn(award, AWARD) : 0 },
  });
  return {
    fields: actor ? [award] : [],
    submit: [
      scene.move(`accept.${number}`, phrase("lots.accept"), verdict(true), { primary: true, icon: "check" }),
      scene.move(`decline.${number}`, phrase("lots.decline"), verdict(false), { icon: "xmark" }),
    ],
  };
}

/** What players have written for the Lot, with the buttons to write more and the GM's to judge it. */
export function writtenResults(scene: LotsScene, lot: lots.Lot | null): WrittenView[] {
  const { at } = scene;
  if (lot && scene.can("write")) {
    const label = phrase("lots.write", { lot: phrase(`lots.lot.${lot}`) });
    const button = scene.form("write", label, { icon: "feather", primary: !at.proxy }, () => writeForm(scene, lot));
    (at.proxy ? scene.tools : scene.buttons).push(button);
  }
  if (scene.can("share")) {
    scene.buttons.push(scene.form("share", phrase("lots.share"), { icon: "people-pulling" }, () => shareForm(scene)));
  }
  return at.now.written.map((written) => {
    const { name, words, verdict, shared } = written;
    if (!verdict && scene.can("judge")) scene.pin(phrase("steps.judge"), () => judgeForm(scene, written));
    const judged = verdict?.accepted ? (verdict.award ? "awarded" : "accepted") : "declined";
    const status = phrase(`lots.status.${verdict ? judged : shared ? "shared" : "proposed"}`, {
      award: verdict?.award ?? 0,
    });
    return { name, words, status, declined: verdict?.accepted === false };
  });
}

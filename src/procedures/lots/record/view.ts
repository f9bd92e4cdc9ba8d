import { modifierWords, unnumberedWords } from "../../../engine/record/modifier.ts";
import type { Intent } from "../../../engine/record/rules.ts";
import { type Phrase, phrase, signed } from "../../../engine/text/phrase.ts";
import { type FormSpec, numberIn } from "../../../engine/view/controls.ts";
import { privateNoteButton } from "../../../engine/view/gm-tools.ts";
import { addRollButtons } from "../../../engine/view/roll-buttons.ts";
import { addSubtitle } from "../../../engine/view/subtitle.ts";
import { TIER } from "../../../rules/checks.ts";
import { lots } from "../../../rules/index.ts";
import { assessmentForm, assessmentLines } from "../../assess/record/assessment.ts";
import { chooseCharacter, writtenResults, type WrittenView } from "./results-view.ts";
import { LOT_DICE } from "./state.ts";
import type { Lots, LotsBuilder, Payer } from "./types.ts";
import { lotWord, priceWords } from "./words.ts";

const PORTENT_ICONS = { retell: "rotate", blot: "eraser" };

interface LotsBody {
  sides: number;
  dice: { kind: "weal" | "woe"; face: number | null; replaced: number | null }[];
  blotted: boolean;
  lot: { id: string; word: Phrase; meaning: Phrase | null } | null;
  written: WrittenView[];
}

function addPortents(builder: LotsBuilder): void {
  const { payers = [] } = builder.sight.facts;
  const price = ({ cost }: Payer): Phrase => priceWords(cost);
  const list = builder.sight.standsIn ? builder.tools : builder.asides;
  for (const kind of ["retell", "blot"] as const) {
    const icon = PORTENT_ICONS[kind];
    const [first] = payers;
    if (!first || !builder.can(kind)) continue;
    const label = phrase(`lots.${kind}`);
    const intent = ({ uuid, name }: Payer): Intent<Lots> => {
      const data = { payer: { uuid, name } };
      return kind === "retell" ? { kind, data, diceCounts: LOT_DICE } : { kind, data };
    };
    const form = (): FormSpec => {
      const describe = (payer: Payer): Phrase => phrase("lots.payer", { name: payer.name, price: price(payer) });
      const { fields, chosen } = chooseCharacter(builder, phrase("lots.whoPays"), payers, describe);
      return {
        fields,
        notes: chosen.cost > 1 ? [phrase("lots.confirm", { name: chosen.name, price: price(chosen) })] : undefined,
        submit: [builder.move(`${kind}.submit`, label, intent(chosen), { price: price(chosen) })],
      };
    };
    const style = { icon, price: payers.length > 1 ? phrase("lots.choosePayer") : price(first) };
    // Spending on someone else's casting asks once.
    const asks = payers.length > 1 || first.cost > 1;
    list.push(asks ? builder.form(kind, label, style, form) : builder.move(kind, label, intent(first), style));
  }
}

function addTryAgain(builder: LotsBuilder): void {
  const { reason, player, standsIn } = builder.sight;
  if (reason?.conceal !== "nothing" && player) {
    builder.offer(phrase("lots.offer"), { kind: "offer" }, { icon: "hand-holding" });
  }
  if (!builder.can("again")) return;
  const button = builder.form("again", phrase("lots.again"), { icon: "repeat" }, () => {
    const modifier = builder.field("modifier", phrase("lots.modifier"), "0", "number");
    const make = (): Intent<Lots> => ({
      kind: "again",
      data: { modifier: numberIn(modifier, TIER) },
      diceCounts: LOT_DICE,
    });
    return { fields: [modifier], submit: [builder.move("again.submit", phrase("card.roll.lots"), make)] };
  });
  (standsIn ? builder.tools : builder.buttons).push(button);
}

function addCheckSubtitle(builder: LotsBuilder): void {
  const { sight, subtitle } = builder;
  const { check = "other", tier = 0, casting, assessments, opposing, opposingConditions = [] } = sight.facts;
  // An exact Assessment tells the Difficulty, so it is no longer called concealed.
  const isTold = sight.difficulty === "concealed" && assessments?.at(-1)?.exact;
  const chance = (_: number, difficulty: number): number =>
    lots.odds({ attribute: tier, difficulty, attack: check === "attack" }).success;
  addSubtitle(builder, { chance: casting ? undefined : chance, ...(isTold && { difficulty: null }) });
  if (check !== "other") subtitle.unshift(phrase(`lots.checks.${check}`));
  if (casting?.attempt) subtitle.push(phrase("lots.triedAgain", { modifier: signed(casting.modifier) }));
  const modifiers = opposing?.map(modifierWords) ?? unnumberedWords(opposingConditions);
  const name = sight.reason?.opponent;
  if (name && modifiers.length) subtitle.push(phrase("situation.theirs", { name, modifiers }));
}

export function lotsView(builder: LotsBuilder): LotsBody | null {
  const { sight, remarks } = builder;
  const { sides = 0, casting, replaced, isBlotted = false, bareLot, decidedBy, tier, note } = sight.facts;
  addCheckSubtitle(builder);
  addRollButtons(builder);
  if (typeof note === "string") builder.asides.push(privateNoteButton(builder, note));

  const lot = (!isBlotted && casting?.lot) || null;
  const written = writtenResults(builder, lot);
  addTryAgain(builder);
  addPortents(builder);
  if (isBlotted) builder.headline = phrase("lots.blotted");
  if (casting === undefined) {
    if (bareLot) builder.headline = lotWord(bareLot);
    return null;
  }
  if (decidedBy && !sight.reason?.isOverruled) remarks.push(phrase(`lots.decided.${decidedBy}.${lot}`));
  const assessment = sight.facts.assessments?.at(-1);
  if (assessment) remarks.push(...assessmentLines(assessment));
  if (tier !== undefined && builder.can("assess")) {
    const form = (): FormSpec => assessmentForm(builder, tier, null);
    builder.tools.push(builder.form("assess", phrase("assess.count"), { icon: "magnifying-glass" }, form));
  }
  const isWasteOverruled = lot === "waste" && (sight.outcome ?? "stalled") !== "stalled";
  const meaning = lot && !isWasteOverruled ? phrase(`lots.meaning.${lot}`) : null;
  return {
    sides,
    dice: (["weal", "woe"] as const).map((kind) => ({
      kind,
      face: casting?.[kind] ?? null,
      replaced: replaced?.[kind] ?? null,
    })),
    blotted: isBlotted,
    lot: sight.hasRolled ? { id: lot ?? "none", word: lotWord(lot), meaning } : null,
    written,
  };
}

import { outcomeSeen, overruling } from "../../../engine/record/context.ts";
import { modifierWords } from "../../../engine/record/modifier.ts";
import { byGM } from "../../../engine/record/move-parts.ts";
import type { Intent } from "../../../engine/record/rules.ts";
import type { Character } from "../../../engine/record/setup.ts";
import { expectedModifiers } from "../../../engine/record/situation.ts";
import { type Phrase, phrase, signed } from "../../../engine/text/phrase.ts";
import { type FormSpec, numberIn } from "../../../engine/view/controls.ts";
import { privateNoteButton } from "../../../engine/view/gm-tools.ts";
import { unnumberedWords } from "../../../engine/view/modifiers.ts";
import { addRollButtons, addRolledUnseen } from "../../../engine/view/roll-buttons.ts";
import { addSubtitle } from "../../../engine/view/subtitle.ts";
import { TIER } from "../../../rules/checks.ts";
import { lots } from "../../../rules/index.ts";
import { assessmentForm, assessmentLines } from "../../assess/record/assessment.ts";
import { payersFor, priceWords } from "./moves.ts";
import { chooseCharacter, writtenResults, type WrittenView } from "./results-view.ts";
import { checkOf, LOT_DICE, portentPrice, resolutionOf, tierOf } from "./state.ts";
import type { Lots, LotsBuilder, Telling } from "./types.ts";

const PORTENT_ICONS = { retell: "rotate", blot: "eraser" };

interface LotsBody {
  sides: number;
  dice: { kind: "weal" | "woe"; face: number | null; replaced: number | null }[];
  blotted: boolean;
  lot: { id: string; word: Phrase; meaning: Phrase | null } | null;
  written: WrittenView[];
}

function addPortents(builder: LotsBuilder): void {
  const { context } = builder;
  const payers = payersFor(context);
  const cost = (payer: Character): number => portentPrice(context, payer, context.viewer.id);
  const price = (payer: Character): Phrase => priceWords(cost(payer));
  const list = context.standsIn ? builder.tools : builder.asides;
  for (const kind of ["retell", "blot"] as const) {
    const icon = PORTENT_ICONS[kind];
    const [first] = payers;
    if (!first || !builder.can(kind)) continue;
    const label = phrase(`lots.${kind}`);
    const intent = (payer: Character): Intent<Lots> =>
      kind === "retell" ? { kind, data: { payer }, diceCounts: LOT_DICE } : { kind, data: { payer } };
    const form = (): FormSpec => {
      const describe = (payer: Character): Phrase => phrase("lots.payer", { name: payer.name, price: price(payer) });
      const { fields, chosen } = chooseCharacter(builder, phrase("lots.whoPays"), payers, describe);
      return {
        fields,
        notes: cost(chosen) > 1 ? [phrase("lots.confirm", { name: chosen.name, price: price(chosen) })] : undefined,
        submit: [builder.move(`${kind}.submit`, label, intent(chosen), { primary: true, price: price(chosen) })],
      };
    };
    const style = { icon, price: payers.length > 1 ? phrase("lots.choosePayer") : price(first) };
    // Spending on someone else's casting asks once.
    const asks = payers.length > 1 || cost(first) > 1;
    list.push(asks ? builder.form(kind, label, style, form) : builder.move(kind, label, intent(first), style));
  }
}

function addTryAgain(builder: LotsBuilder): void {
  const { context } = builder;
  if (context.record.rulings.state.conceal !== "nothing" && context.seat.player) {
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
    return {
      fields: [modifier],
      submit: [builder.move("again.submit", phrase("card.roll.lots"), make, { primary: true })],
    };
  });
  (context.standsIn ? builder.tools : builder.buttons).push(button);
}

function addOpposingModifiers({ context, subtitle }: LotsBuilder): void {
  const { setup, rulings } = context.record;
  const { opposing } = context.details;
  // Showing the Difficulty does not open the sheet that it came from.
  const open =
    context.viewer.gm || (setup.conceal === "nothing" && context.knows.difficulty) || rulings.state.revealed === "all";
  const modifiers = open ? opposing.map(modifierWords) : unnumberedWords(opposing);
  if (context.knows.reason && setup.opponent && modifiers.length) {
    subtitle.push(phrase("situation.theirs", { name: setup.opponent.name, modifiers }));
  }
}

export function lotsView(builder: LotsBuilder): LotsBody | null {
  const { context, remarks } = builder;
  const { knows, state, difficulty } = context;
  const attribute = tierOf(context, expectedModifiers(context));
  const attack = checkOf(context) === "attack";
  const chance =
    state.telling || difficulty === null ? null : (): number => lots.odds({ attribute, difficulty, attack }).success;
  // An exact Assessment tells the Difficulty, so it is no longer called concealed.
  const told = state.assessment?.answer === "exact" && knows.dice && !knows.difficulty;
  addSubtitle(builder, chance, told ? { difficulty: null } : {});
  const ruled = knows.reason && overruling(context);
  if (knows.reason && checkOf(context) !== "other") builder.subtitle.unshift(phrase(`lots.checks.${checkOf(context)}`));
  if (knows.dice && state.telling?.attempt)
    builder.subtitle.push(phrase("lots.triedAgain", { modifier: signed(state.telling.modifier) }));
  addOpposingModifiers(builder);
  addRollButtons(builder);
  if (byGM(context) && context.viewer.hidden && !context.record.setup.asked)
    builder.asides.push(privateNoteButton(builder));

  const resolution = resolutionOf(context);
  const lot = resolution?.lot ?? null;
  const written = knows.dice ? writtenResults(builder, lot) : [];
  addTryAgain(builder);
  addPortents(builder);
  if (state.blotted) builder.headline = phrase("lots.blotted");
  if (!knows.dice) {
    if (resolution) addRolledUnseen(builder);
    if (knows.outcome && resolution && !resolution.outcome) builder.headline = phrase(`lots.lot.${lot ?? "none"}`);
    return null;
  }
  if (resolution?.decidedBy && !ruled && knows.difficulty && knows.rating)
    remarks.push(phrase(`lots.decided.${resolution.decidedBy}.${lot}`));
  if (state.assessment) remarks.push(...assessmentLines(state.assessment));
  if (builder.can("assess")) {
    builder.tools.push(
      builder.form("assess", phrase("assess.count"), { icon: "magnifying-glass" }, () =>
        assessmentForm(builder, attribute, null),
      ),
    );
  }
  const isWasteOverruled = lot === "waste" && (outcomeSeen(context) ?? "stalled") !== "stalled";
  const face = (telling: Telling | null, kind: "weal" | "woe"): number | null => telling?.[kind] ?? null;
  return {
    sides: context.details.d12 ? 12 : 4,
    dice: (["weal", "woe"] as const).map((kind) => ({
      kind,
      face: face(state.telling, kind),
      replaced: face(state.replaced, kind),
    })),
    blotted: state.blotted,
    lot: resolution && {
      id: lot ?? "none",
      word: phrase(`lots.lot.${lot ?? "none"}`),
      meaning: lot && !isWasteOverruled ? phrase(`lots.meaning.${lot}`) : null,
    },
    written,
  };
}

import * as v from "valibot";
import { LIMITS } from "../../../engine/limits.ts";
import { always, byGM, byPlayer, diceInData, hasWords } from "../../../engine/record/move-parts.ts";
import { ROLL_MOVE, rollEntries } from "../../../engine/record/roll-move.ts";
import type { MoveRule, MoveRules, ViewerContext } from "../../../engine/record/rules.ts";
import { type Dice, diceSchema, noDataSchema, textSchema, wholeSchema } from "../../../engine/record/schemas.ts";
import { type Character, characterSchema } from "../../../engine/record/setup.ts";
import { type Phrase, phrase, signed } from "../../../engine/text/phrase.ts";
import { TIER } from "../../../rules/checks.ts";
import { assessmentSchema } from "../../assess/record/assessment.ts";
import { hasWritten, lotOf, portentPrice, resolutionOf } from "./state.ts";
import type { Casting, Lots, LotsContext, LotsState, Telling, WrittenResult } from "./types.ts";
import { lotWord, priceWords } from "./words.ts";

export const AWARD = { min: 0, max: 99 };

const lotDice = diceSchema(2, { min: 1, max: 1 }, 4);

function stands(context: LotsContext): boolean {
  return !!resolutionOf(context);
}

function withTelling(
  state: LotsState,
  key: string,
  [weal, woe]: Dice,
  check: Pick<Telling, "attempt" | "modifier">,
): LotsState {
  const telling = { key, attempt: check.attempt, modifier: check.modifier, weal: weal?.[0] ?? 1, woe: woe?.[0] ?? 1 };
  return { ...state, telling, replaced: null, offered: false, assessment: null };
}

/** What was written for an erased telling goes with it. */
function withTellingErased(state: LotsState): LotsState {
  return {
    ...state,
    assessment: null,
    written: state.written.filter(({ attempt }) => attempt !== state.telling?.attempt),
  };
}

function tellingWords(casting: Casting | null | undefined): Phrase {
  if (!casting) return phrase("lots.unseenTelling");
  return phrase("lots.telling", { weal: casting.weal, woe: casting.woe, lot: lotWord(casting.lot) });
}

/** Whose Portents this viewer can spend here. A GM spends only those of the character they are acting for. */
export function payersFor({ viewer, seat, record }: ViewerContext<Lots>): Character[] {
  if (!viewer.reader && record.setup.traceless) return [];
  if (!viewer.gm) return viewer.characters;
  return viewer.reader && seat.player && seat.actor ? [{ uuid: seat.actor, name: seat.name }] : [];
}

export function sharersFor(context: ViewerContext<Lots>): Character[] {
  const { viewer, seat } = context;
  return viewer.characters.filter(({ uuid }) => uuid !== seat.actor && !hasWritten(context, uuid));
}

function isAmong(characters: Character[], one?: Character): boolean {
  return characters.some(({ uuid, name }) => !one || (uuid === one.uuid && name === one.name));
}

function portentRule(
  reason: "retell" | "blot",
): Pick<MoveRule<Lots, { payer: Character }>, "open" | "may" | "points" | "knownWith" | "line"> {
  return {
    open: stands,
    may: (context, data) => isAmong(payersFor(context), data?.payer),
    points: (context, { payer }, by) => ({
      actor: payer.uuid,
      reason,
      amounts: { portents: -portentPrice(context, payer, by) },
    }),
    // The table sees every Portent that is spent.
    knownWith: always,
    line({ data, amounts, before }) {
      const price = priceWords(-(amounts.portents ?? 0));
      return phrase(`lots.history.${reason}`, { name: data.payer.name, price, telling: tellingWords(before.casting) });
    },
  };
}

function withResult(
  state: LotsState,
  result: Pick<WrittenResult, "key" | "actor" | "name" | "words" | "shared">,
  verdict: WrittenResult["verdict"] = null,
): LotsState {
  const entry = {
    ...result,
    number: state.writings,
    attempt: state.telling?.attempt ?? 0,
    lot: state.telling && lotOf(state.telling),
    verdict,
  };
  return { ...state, written: [...state.written, entry], writings: state.writings + 1 };
}

export const LOTS_MOVES: MoveRules<Lots> = {
  roll: {
    ...ROLL_MOVE,
    schema: v.object({ ...rollEntries, dice: lotDice }),
    open: ({ state }) => !state.telling,
    apply: ({ state }, { dice, ...chosen }, key) =>
      withTelling({ ...state, chosen }, key, dice, { attempt: 0, modifier: 0 }),
  },

  retell: {
    schema: v.object({ payer: characterSchema, dice: lotDice }),
    ...portentRule("retell"),
    apply: ({ state }, { dice }, key) => ({
      ...withTelling(withTellingErased(state), key, dice, state.telling!),
      replaced: state.telling,
    }),
    dice: diceInData,
  },

  blot: {
    schema: v.object({ payer: characterSchema }),
    ...portentRule("blot"),
    apply: ({ state }) => ({ ...withTellingErased(state), blotted: true }),
    playerCanUndo: always,
  },

  write: {
    schema: v.object({ words: textSchema }),
    open: (context) => context.seat.player && !!resolutionOf(context)?.lot && !hasWritten(context, context.seat.actor),
    may: byPlayer,
    allows: hasWords,
    apply: ({ state, seat }, { words }, key) =>
      withResult(state, { key, actor: seat.actor, name: seat.name, words, shared: false }),
    knownWith: "dice",
    line: ({ name, data }) => phrase("lots.history.write", { name, words: data.words }),
    playerCanUndo: ({ knows }) => knows.dice,
  },

  tell: {
    schema: v.object({ words: textSchema }),
    open: (context) => !!resolutionOf(context)?.lot && !hasWritten(context, context.seat.actor),
    may: byGM,
    allows: hasWords,
    apply({ state, seat }, { words }, key) {
      const result = { key, actor: seat.actor, name: seat.name, words, shared: false };
      return withResult(state, result, { accepted: true, award: 0, told: true });
    },
    knownWith: "dice",
    line: ({ who, name, data }) => phrase("lots.history.tell", { who, name, words: data.words }),
  },

  share: {
    schema: v.object({ sharer: characterSchema, words: textSchema }),
    open: (context) => context.seat.player && resolutionOf(context)?.lot === "fumble",
    may: (context, data) => isAmong(sharersFor(context), data?.sharer),
    allows: hasWords,
    apply: ({ state }, { sharer, words }, key) =>
      withResult(state, { key, actor: sharer.uuid, name: sharer.name, words, shared: true }),
    knownWith: "dice",
    line: ({ data }) => phrase("lots.history.share", { name: data.sharer.name, words: data.words }),
    playerCanUndo: ({ knows }) => knows.dice,
  },

  judge: {
    schema: v.object({
      number: wholeSchema({ min: 0, max: LIMITS.moves }),
      accepted: v.boolean(),
      award: wholeSchema(AWARD),
    }),
    open: ({ state }) => state.written.some(({ verdict }) => !verdict),
    may: byGM,
    allows: ({ state }, { number, award }) =>
      state.written.some((one) => one.number === number && !one.verdict && (award === 0 || one.actor !== null)),
    apply: ({ state }, { number, accepted, award }) => ({
      ...state,
      written: state.written.map((one) => (one.number === number ? { ...one, verdict: { accepted, award } } : one)),
    }),
    points({ state }, { number, award }) {
      const actor = state.written.find((one) => one.number === number)?.actor;
      return actor && award ? { actor, reason: "result", amounts: { storyPoints: award }, slot: number } : null;
    },
    knownWith: "dice",
    line({ who, data: { number, accepted, award }, before }) {
      const { name = "", lot } = before.written?.find((one) => one.number === number) ?? {};
      const data = { who, name, award, lot: lotWord(lot) };
      return phrase(accepted ? "lots.history.accept" : "lots.history.decline", data);
    },
  },

  offer: {
    schema: noDataSchema,
    open: (context) => !context.state.offered && !!resolutionOf(context)?.tryAgain,
    may: byGM,
    apply: ({ state }) => ({ ...state, offered: true }),
    knownWith: "dice",
    line: "lots.history.offer",
  },

  again: {
    schema: v.object({ modifier: wholeSchema(TIER), dice: lotDice }),
    open: (context) => stands(context) && (context.state.offered || !!resolutionOf(context)?.tryAgain),
    // The button would tell a player that their attribute met a concealed Difficulty, so then the GM must offer it.
    may: ({ plays, knows, state }) => plays && (state.offered || knows.difficulty),
    apply: ({ state }, { modifier, dice }, key) =>
      withTelling({ ...state, earlier: [...state.earlier, state.telling!] }, key, dice, {
        attempt: (state.telling?.attempt ?? 0) + 1,
        modifier,
      }),
    dice: diceInData,
    knownWith: "dice",
    line: ({ name, data, before }) =>
      phrase("lots.history.again", { name, modifier: signed(data.modifier), telling: tellingWords(before.casting) }),
  },

  assess: {
    schema: assessmentSchema,
    open: (context) => !context.state.assessment && !!resolutionOf(context)?.outcome,
    may: byGM,
    apply: ({ state }, assessment) => ({ ...state, assessment }),
    knownWith: "dice",
    line: "assess.history",
  },
};

import * as v from "valibot";
import { LIMITS } from "../../../engine/limits.ts";
import { always, byGM, byPlayer, diceInData } from "../../../engine/record/move-parts.ts";
import type { MoveRule, MoveRules, ViewerContext } from "../../../engine/record/rules.ts";
import { diceSchema, listSchema, type Schema, textSchema, wholeSchema } from "../../../engine/record/schemas.ts";
import { phrase } from "../../../engine/text/phrase.ts";
import { grit } from "../../../rules/index.ts";
import { freeFaces, isOver, mustered } from "./state.ts";
import { BOXES, FACES, type Muster, type Trial, type TrialContext } from "./types.ts";
import { challengeName } from "./words.ts";

export const musterSchema: Schema<Muster> = v.object({
  ticked: listSchema(v.picklist(BOXES), BOXES.length),
  lines: listSchema(v.object({ name: textSchema, value: v.picklist([1, -1]) }), LIMITS.lines),
});

function isRunning(context: TrialContext): boolean {
  return !isOver(context);
}

function allowsMuster({ state }: TrialContext, { muster }: { muster: Muster | null }): boolean {
  return !muster || state.dice.length === 0;
}

function removal(
  kind: "withdraw" | "strike",
  may: (context: ViewerContext) => boolean,
): MoveRule<Trial, { risk: number }> {
  return {
    schema: v.object({ risk: wholeSchema({ min: 0, max: FACES.length - 1 }) }),
    open: isRunning,
    may,
    allows: ({ state }, { risk }) => state.risks[risk]?.after === state.dice.length,
    apply: ({ state }, { risk }) => ({ ...state, risks: state.risks.toSpliced(risk, 1) }),
    knownWith: "reason",
    line: ({ who, data, before }) =>
      phrase(`grit.history.${kind}`, { who, name: before.course?.risks[data.risk]?.name ?? "" }),
  };
}

export const TRIAL_MOVES: MoveRules<Trial> = {
  muster: {
    schema: musterSchema,
    open: ({ state }) => !state.dice.length,
    may: byPlayer,
    apply: ({ state }, muster) => ({ ...state, muster }),
    knownWith: "reason",
    line: ({ who, data, before }) => phrase("grit.history.muster", { who, grit: mustered(data, before.course?.given) }),
  },

  risk: {
    schema: v.object({
      name: textSchema,
      faces: listSchema(v.picklist(FACES), FACES.length, 1),
      muster: v.nullable(musterSchema),
    }),
    open: (context) => isRunning(context) && freeFaces(context.state).length > 0,
    may: byPlayer,
    allows(context, data) {
      const free = freeFaces(context.state).filter((face) => data.faces.includes(face));
      return allowsMuster(context, data) && data.name.trim() !== "" && free.length === data.faces.length;
    },
    apply({ state }, { name, faces, muster }) {
      const risk = { name, faces: faces.toSorted((a, b) => a - b), after: state.dice.length };
      return { ...state, muster: muster ?? state.muster, risks: [...state.risks, risk] };
    },
    knownWith: "reason",
    alert: ({ name, data }) => phrase("situation.riskTaken", { name, risk: data.name, faces: data.faces.join(" ") }),
    line: ({ who, data: { name, faces } }) => phrase("grit.history.risk", { who, name, faces: faces.join(" ") }),
  },

  withdraw: removal("withdraw", byPlayer),

  strike: removal("strike", byGM),

  face: {
    schema: v.object({ dice: diceSchema(1, { min: 1, max: 1 }, FACES.length), muster: v.nullable(musterSchema) }),
    open: isRunning,
    may: byPlayer,
    allows: allowsMuster,
    apply: ({ state }, { dice, muster }, key) => ({
      ...state,
      muster: muster ?? state.muster,
      dice: [...state.dice, ...dice.flat()],
      rollKey: key,
    }),
    dice: diceInData,
    knownWith: "reason",
    line: ({ who, dice, before }) =>
      phrase("grit.history.face", {
        who,
        challenge: challengeName(before.course?.dice.length ?? 0),
        face: dice?.flat().join("") ?? "",
      }),
  },

  note: {
    schema: v.object({ challenge: wholeSchema({ min: 0, max: grit.CHALLENGES.length - 1 }), words: textSchema }),
    open: ({ state }) => state.dice.length > 0,
    may: byPlayer,
    allows: ({ state }, { challenge }) => challenge < state.dice.length,
    apply: ({ state }, { challenge, words }) => ({ ...state, notes: state.notes.with(challenge, words) }),
    knownWith: "reason",
    line: ({ who, data }) => phrase("grit.history.note", { who, challenge: challengeName(data.challenge) }),
    playerCanUndo: always,
  },
};

import { grit } from "../../rules/index.ts";
import { LIMITS } from "../limits.ts";
import { phrase, signed, verbatim } from "../phrase.ts";
import { byGM, byPlayer, type Glance, type MoveRule, type Procedure, ruleMaker } from "../procedure.ts";
import { diceShape } from "../rolling.ts";
import { fields, listOf, oneOf, orNull, text, whole } from "../shape.ts";
import type { Muster } from "../terms.ts";
import { BOXES } from "./muster-view.ts";
import { FACES, freeFaces, isOver, mustered, trialOf, type TrialPlace, type TrialSeat } from "./trial.ts";
import { trialView } from "./view.ts";

const rule = ruleMaker<"trial", TrialSeat>();
const running = (place: TrialPlace): boolean => !isOver(place);
const quiet = (): boolean => true;

const isMuster = fields<Muster>({
  ticked: listOf(oneOf(BOXES), BOXES.length),
  lines: listOf(fields({ name: text, value: oneOf<number>([1, -1]) }), LIMITS.lines),
});

/** A Risk or a die can bring the muster along, until the first die has fixed it. */
function withMuster(now: TrialSeat, muster: Muster | null): TrialSeat | null {
  return !muster ? now : now.dice.length ? null : { ...now, muster };
}

function removal(kind: "withdraw" | "strike", may: (glance: Glance) => boolean): MoveRule<"trial", TrialSeat> {
  return rule(fields({ risk: whole({ min: 0, max: FACES.length - 1 }) }), {
    open: running,
    may,
    apply: ({ now }, { risk }) =>
      now.risks[risk]?.after === now.dice.length ? { ...now, risks: now.risks.toSpliced(risk, 1) } : null,
    line: (_, { risk }, { before, move }) =>
      phrase(`grit.history.${kind}`, { who: move.who, name: before.risks[risk]?.name ?? "" }),
  });
}

/** One Test of Grit. Whoever can see it at all sees all of it. */
export const TRIAL: Procedure<"trial", TrialSeat> = {
  terms: fields({ kind: text, muster: isMuster }),
  moves: {
    muster: rule(isMuster, {
      open: ({ now }) => !now.dice.length,
      may: byPlayer,
      apply: ({ now }, muster) => withMuster(now, muster),
      line: (_, muster, { move }) => phrase("grit.history.muster", { who: move.who, grit: mustered(muster) }),
    }),
    risk: rule(fields({ name: text, faces: listOf(oneOf(FACES), FACES.length, 1), muster: orNull(isMuster) }), {
      open: (place) => running(place) && freeFaces(place).length > 0,
      may: byPlayer,
      apply(place, { name, faces, muster }) {
        const now = withMuster(place.now, muster);
        const free = freeFaces(place).filter((face) => faces.includes(face));
        if (!now || !name.trim() || free.length < faces.length) return null;
        return { ...now, risks: [...now.risks, { name, faces: free, after: now.dice.length }] };
      },
      line: (_, { name, faces }, { move }) =>
        phrase("grit.history.risk", { who: move.who, name, faces: faces.join(" ") }),
    }),
    withdraw: removal("withdraw", byPlayer),
    strike: removal("strike", byGM),
    face: rule(fields({ dice: diceShape(1, { least: 1, most: 1 }, FACES.length), muster: orNull(isMuster) }), {
      open: running,
      may: byPlayer,
      apply(place, { dice, muster }, key) {
        const now = withMuster(place.now, muster);
        return now && { ...now, dice: [...now.dice, ...dice.flat()], thrown: key };
      },
      line: (_, { dice }, { before, move }) =>
        phrase("grit.history.face", {
          who: move.who,
          challenge: phrase(`grit.challenges.${grit.CHALLENGES[before.dice.length]}`),
          face: dice.flat().join(""),
        }),
    }),
    note: rule(fields({ challenge: whole({ min: 0, max: 2 }), words: text }), {
      open: ({ now }) => now.dice.length > 0,
      may: byPlayer,
      apply: ({ now }, { challenge, words }) =>
        now.dice[challenge] ? { ...now, notes: now.notes.with(challenge, words) } : null,
      line: (_, { challenge }, { move }) =>
        phrase("grit.history.note", {
          who: move.who,
          challenge: phrase(`grit.challenges.${grit.CHALLENGES[challenge]}`),
        }),
      quiet,
    }),
  },
  outcomes: ["success", "failure"],
  correction: {
    label: phrase("grit.mustered"),
    options: () =>
      [5, 4, 3, 2, 1, -1, -2, -3, -4, -5].map((by) => ({
        value: String(by),
        label: verbatim(signed(by)),
      })),
  },
  start: ({ muster }) => ({ muster, risks: [], dice: [], thrown: "", notes: ["", "", ""] }),
  thrown: ({ now }) => now.thrown,
  outcome: (place) => grit.resolve(trialOf(place)).outcome,
  // A trial can rest for weeks, and the sheet lists it anyway.
  awaiting: () => null,
  view: trialView,
};

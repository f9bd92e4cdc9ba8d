import { TIER } from "../../rules/checks.ts";
import { isAssessment } from "../assess/assessment.ts";
import type { Character } from "../concealment.ts";
import { LIMITS } from "../limits.ts";
import { type Phrase, phrase, signed } from "../phrase.ts";
import { byGM, byPlayer, type Glance, type MoveRule, ruleMaker } from "../procedure.ts";
import { type Dice, diceShape, rollLine } from "../rolling.ts";
import { fields, flag, nothing, text, whole } from "../shape.ts";
import {
  hasWritten,
  lotOf,
  type LotsPlace,
  type LotsSeat,
  portentPrice,
  resolutionOf,
  type Telling,
} from "./casting.ts";

type LotsGlance = Glance<"lots", LotsSeat>;

export const AWARD = { min: 0, max: 99 };

const rule = ruleMaker<"lots", LotsSeat>();
const dice = diceShape(2, { least: 1, most: 1 }, 4);
const character = fields<Character>({ uuid: text, name: text });
const stands = (place: LotsPlace): boolean => !!resolutionOf(place);

function told(now: LotsSeat, key: string, [weal, woe]: Dice, check: Pick<Telling, "attempt" | "modifier">): LotsSeat {
  const telling = { key, attempt: check.attempt, modifier: check.modifier, weal: weal?.[0] ?? 1, woe: woe?.[0] ?? 1 };
  return { ...now, telling, replaced: null, offered: false, assessment: null };
}

/** What was written for an erased telling goes with it. */
function erased(now: LotsSeat): LotsSeat {
  return { ...now, assessment: null, written: now.written.filter(({ attempt }) => attempt !== now.telling?.attempt) };
}

export function priceWords(cost: number): Phrase {
  return phrase(cost > 1 ? "lots.portents" : "lots.portent", { cost });
}

function tellingWords({ sight }: LotsGlance, { telling }: LotsSeat): Phrase {
  if (!telling || !sight.dice) return phrase("lots.unseenTelling");
  return phrase("lots.telling", {
    weal: telling.weal,
    woe: telling.woe,
    lot: phrase(`lots.lot.${lotOf(telling) ?? "none"}`),
  });
}

/** Whose Portents this viewer can spend here. A GM spends only those of the character they are acting for. */
export function payersAt({ viewer, seat, state }: LotsGlance): Character[] {
  if (!viewer.reader && state.setup.traceless) return [];
  if (!viewer.gm) return viewer.characters;
  return viewer.reader && seat.player && seat.actor ? [{ uuid: seat.actor, name: seat.name }] : [];
}

export function sharersAt(glance: LotsGlance): Character[] {
  const { viewer, seat, sight } = glance;
  return sight.dice ? viewer.characters.filter(({ uuid }) => uuid !== seat.actor && !hasWritten(glance, uuid)) : [];
}

function isAmong(characters: Character[], one?: Character): boolean {
  return characters.some(({ uuid, name }) => !one || (uuid === one.uuid && name === one.name));
}

function portent<Data extends { payer: Character }>(
  reason: "retell" | "blot",
): Pick<MoveRule<"lots", LotsSeat, Data>, "open" | "may" | "stake" | "line"> {
  return {
    open: stands,
    may: (glance, data) => isAmong(payersAt(glance), data?.payer),
    stake: (place, { payer }, by) => ({
      actor: payer.uuid,
      reason,
      amounts: { portents: -portentPrice(place, payer, by) },
    }),
    line(glance, { payer }, { before, move }) {
      const price = priceWords(portentPrice(glance, payer, move.by));
      return phrase(`lots.history.${reason}`, { name: payer.name, price, telling: tellingWords(glance, before) });
    },
  };
}

function write(
  { now }: LotsPlace,
  actor: string | null,
  name: string,
  words: string,
  shared: boolean,
): LotsSeat | null {
  const entry = { number: now.writings, attempt: now.telling?.attempt ?? 0, actor, name, words, shared, verdict: null };
  return words.trim() ? { ...now, written: [...now.written, entry], writings: now.writings + 1 } : null;
}

export const LOTS_MOVES: Record<string, MoveRule<"lots", LotsSeat>> = {
  roll: rule(fields({ dice }), {
    open: ({ now }) => !now.telling,
    may: byPlayer,
    apply: ({ now }, data, key) => told(now, key, data.dice, { attempt: 0, modifier: 0 }),
    line: rollLine,
  }),

  retell: rule(fields({ payer: character, dice }), {
    ...portent<{ payer: Character; dice: Dice }>("retell"),
    apply: ({ now }, data, key) =>
      now.telling && { ...told(erased(now), key, data.dice, now.telling), replaced: now.telling },
  }),

  blot: rule(fields({ payer: character }), {
    ...portent("blot"),
    apply: ({ now }) => ({ ...erased(now), blotted: true }),
    quiet: () => true,
  }),

  write: rule(fields({ words: text }), {
    open: (place) => place.seat.player && !!resolutionOf(place)?.lot && !hasWritten(place, place.seat.actor),
    may: ({ plays, sight }) => plays && sight.dice,
    apply: (place, { words }) => write(place, place.seat.actor, place.seat.name, words, false),
    line: ({ sight, seat }, { words }) =>
      sight.dice ? phrase("lots.history.write", { name: seat.name, words }) : null,
    quiet: ({ sight }) => sight.dice,
  }),

  share: rule(fields({ sharer: character, words: text }), {
    open: (place) => place.seat.player && resolutionOf(place)?.lot === "fumble",
    may: (glance, data) => isAmong(sharersAt(glance), data?.sharer),
    apply: (place, { sharer, words }) => write(place, sharer.uuid, sharer.name, words, true),
    line: ({ sight }, { sharer, words }) =>
      sight.dice ? phrase("lots.history.share", { name: sharer.name, words }) : null,
    quiet: ({ sight }) => sight.dice,
  }),

  judge: rule(fields({ number: whole({ min: 0, max: LIMITS.moves }), accepted: flag, award: whole(AWARD) }), {
    open: ({ now }) => now.written.some(({ verdict }) => !verdict),
    may: byGM,
    apply({ now }, { number, accepted, award }) {
      const entry = now.written.find((one) => one.number === number);
      if (!entry || entry.verdict || (award && !entry.actor)) return null;
      return {
        ...now,
        written: now.written.map((one) => (one === entry ? { ...one, verdict: { accepted, award } } : one)),
      };
    },
    stake({ now }, { number, award }) {
      const actor = now.written.find((one) => one.number === number)?.actor;
      return actor && award ? { actor, reason: "result", amounts: { storyPoints: award } } : null;
    },
    line({ sight }, { number, accepted, award }, { before, move }) {
      const name = before.written.find((one) => one.number === number)?.name ?? "";
      return sight.dice
        ? phrase(accepted ? "lots.history.accept" : "lots.history.decline", { who: move.who, name, award })
        : null;
    },
  }),

  offer: rule(nothing, {
    open: (place) => !place.now.offered && !!resolutionOf(place)?.tryAgain,
    may: byGM,
    apply: ({ now }) => ({ ...now, offered: true }),
    line: ({ sight }, _, { move }) => (sight.dice ? phrase("lots.history.offer", { who: move.who }) : null),
  }),

  again: rule(fields({ modifier: whole(TIER), dice }), {
    open: (place) => stands(place) && (place.now.offered || !!resolutionOf(place)?.tryAgain),
    // Whether the rules allow it says whether the attribute was enough.
    may: ({ plays, sight, now }) => plays && sight.dice && (now.offered || sight.difficulty),
    apply: ({ now }, { modifier, dice }, key) =>
      told(now, key, dice, { attempt: (now.telling?.attempt ?? 0) + 1, modifier }),
    line(glance, { modifier }, { before }) {
      const data = { name: glance.seat.name, modifier: signed(modifier), telling: tellingWords(glance, before) };
      return glance.sight.dice ? phrase("lots.history.again", data) : null;
    },
  }),

  assess: rule(isAssessment, {
    open: (place) => !place.now.assessment && !!resolutionOf(place)?.outcome,
    may: byGM,
    apply: ({ now }, assessment) => ({ ...now, assessment }),
    line: ({ sight }, _, { move }) => (sight.dice ? phrase("assess.history", { who: move.who }) : null),
  }),
};

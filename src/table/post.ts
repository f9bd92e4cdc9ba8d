import { throwDice } from "../dice/rolls.ts";
import { t } from "../host/text.ts";
import { createMessage } from "../host/visibility.ts";
import { inUse } from "../models/settings.ts";
import { STRANGER } from "../play/concealment.ts";
import { phrase, Problem } from "../play/phrase.ts";
import { glanceAt, placeOf } from "../play/place.ts";
import type { State } from "../play/procedure.ts";
import type { PlayRecord, Setup } from "../play/record.ts";
import { advance, begin, isWellFormed, replay } from "../play/replay.ts";
import type { Choices, Kind, ProcedureId, Visibility } from "../play/terms.ts";
import { actorAt } from "./cast.ts";
import { requireKnownFormat } from "./format.ts";
import { newKey } from "./points.ts";
import { viewerAs } from "./viewer.ts";

export interface Posting {
  setup: Setup;
  /** By seat: what the seats that roll at once have chosen. */
  openings?: (Choices[ProcedureId] | null)[];
  visibility: Visibility;
  /** With visibility "gm": who reads it, in place of the GMs alone. */
  whisper?: string[];
}

export function requireInUse(procedure: ProcedureId): void {
  requireKnownFormat();
  if (!inUse(procedure)) throw new Problem("table.notInUse", { procedure: phrase(`procedures.${procedure}`) });
}

/** Whether a seat's first dice go in the message's `rolls`, which every reader, present or future, can see. */
export function isRolledOpenly(state: State, seat: number): boolean {
  return !state.setup.traceless && glanceAt(placeOf(state, seat), STRANGER).sight.dice;
}

/** Foundry enriches `content` and evaluates the rolls it finds there, so nothing of a user's goes in. */
export function contentFor(kind: Kind): string {
  return `<p>${foundry.utils.escapeHTML(t(`procedures.${kind}`))}</p>`;
}

export function speakerFor({ seats: [seat], asked }: Setup): ChatMessage.CreateData["speaker"] {
  if (asked || !seat) return { alias: game.user.name };
  // Modules look a speaker's actor up for its portrait, which would see through a disguise.
  return { alias: seat.name, actor: seat.player ? actorAt(seat.actor)?.id : null };
}

/** Rolls the opening dice and posts the card, in one write. */
export async function post({
  setup,
  openings = [],
  visibility,
  whisper = [],
}: Posting): Promise<ChatMessage.Implementation> {
  const state = begin(setup);
  const record: PlayRecord = { setup, moves: {} };
  const viewer = { ...viewerAs(game.user, null), reader: visibility !== "blind" || game.user.isGM };
  const rolls: Roll[] = [];
  for (const [seat, choices] of openings.entries()) {
    const place = placeOf(state, seat);
    const intent = choices && state.procedure.opening?.(place, choices);
    if (!intent) continue;
    const roll = intent.throws && (await throwDice(setup, intent.throws, glanceAt(place, viewer).sight.dice));
    const data = { ...intent.data, ...(roll && { dice: roll.faces }) };
    const move = { seat, parent: "", kind: intent.kind, data, by: viewer.id, who: game.user.name };
    const key = newKey();
    if (isWellFormed(state, move)) advance(state, key, move);
    if (!state.steps.has(key)) throw new Problem("table.cannotRoll");
    record.moves[key] = move;
    if (roll && isRolledOpenly(state, seat)) rolls.push(roll);
  }
  if (!replay(record)) throw new Problem("table.cannotRoll");
  const sound = rolls.length ? CONFIG.sounds.dice : null;
  const content = contentFor(setup.kind);
  return createMessage(
    { type: "card", system: record, rolls, sound, content, speaker: speakerFor(setup), whisper },
    visibility,
  );
}

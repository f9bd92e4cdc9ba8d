import { seatContext, viewerContext } from "../../engine/record/context.ts";
import { inThisFormat, type StoredRecord } from "../../engine/record/format.ts";
import { fitsRules, storedMoveOf } from "../../engine/record/judge.ts";
import { advance } from "../../engine/record/replay.ts";
import type { RecordState } from "../../engine/record/rules.ts";
import type { Setup } from "../../engine/record/setup.ts";
import { openingOf } from "../../engine/record/situation.ts";
import { STRANGER } from "../../engine/record/viewer.ts";
import { phrase, Problem } from "../../engine/text/phrase.ts";
import { createMessage, type Visibility } from "../../host/visibility.ts";
import { gameOf, inUse } from "../../models/procedures.ts";
import { replayOrWarn } from "../../models/records.ts";
import { worldText } from "../../models/world-words.ts";
import { rollIntent } from "./dice.ts";
import { requireKnownFormat } from "../format.ts";
import { speakerFor } from "../actors/names.ts";
import { newKey } from "../actors/points.ts";
import { asShownToPlayers } from "./unseen.ts";
import { viewerAs } from "../screen/viewer.ts";

export interface Posting {
  setup: Setup;
  /** By seat: what the seats that roll at once have chosen. */
  openings?: (object | null)[];
  visibility: Visibility;
  /** With visibility "gm": who reads it, in place of the GMs alone. */
  whisper?: string[];
}

export function viewedSceneId(): string {
  return game.scenes.viewed?.id ?? "";
}

export function requireInUse(procedure: string): void {
  requireKnownFormat();
  if (!inUse(procedure))
    throw new Problem("session.notInUse", { procedure: phrase(`procedures.${gameOf(procedure)}`) });
}

/** Whether a seat's first dice go in the message's `rolls`, which every reader, present or future, can see. */
export function isRolledOpenly(record: RecordState, seat: number): boolean {
  return !record.setup.traceless && viewerContext(seatContext(record, seat), STRANGER).knows.dice;
}

/** Foundry enriches `content` and evaluates the rolls it finds there, so nothing of a user's goes in. */
export function contentFor(kind: string): string {
  return `<p>${foundry.utils.escapeHTML(worldText(`procedures.${kind}`))}</p>`;
}

/** Rolls the opening dice and posts the card, in one write. */
export async function post({
  setup: given,
  openings = [],
  visibility,
  whisper = [],
}: Posting): Promise<ChatMessage.Implementation> {
  // Players read it if it is public, whispered to them, or posted by one of them.
  const setup = visibility === "public" || whisper.length || !game.user.isGM ? asShownToPlayers(given) : given;
  const stored: StoredRecord = { setup: inThisFormat({ ...setup, scene: viewedSceneId() }), moves: {} };
  const record = replayOrWarn(stored);
  if (!record) throw new Problem("session.cannotRoll");
  const viewer = { ...viewerAs(game.user), reader: visibility !== "blind" || game.user.isGM };
  const rolls: Roll[] = [];
  for (const [seat, choices] of openings.entries()) {
    const context = viewerContext(seatContext(record, seat), viewer);
    const intent = choices && openingOf(context, choices);
    if (!intent) continue;
    const { data, roll } = await rollIntent(context, intent);
    const move = storedMoveOf(record, { seat, parent: "", kind: intent.kind, data }, game.user);
    if (!fitsRules(record, move)) throw new Problem("session.cannotRoll");
    const key = newKey();
    advance(record, key, move);
    stored.moves[key] = move;
    if (roll && isRolledOpenly(record, seat)) rolls.push(roll);
  }
  const sound = rolls.length ? CONFIG.sounds.dice : null;
  const content = contentFor(setup.kind);
  return createMessage(
    { type: "card", system: stored, rolls, sound, content, speaker: speakerFor(setup, visibility), whisper },
    visibility,
  );
}
